"""Drawing a sample, and reading what it says of the rest."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from db.records import Kind, Status
from db.search import Filter
from pipeline.scenes.review import sampling
from pipeline.scenes.review.sampling import CONFIDENCE, DEFAULT_SIZE, Estimate
from pipeline.wording import counted
from studio.dialogs.dialog import Dialog
from studio.dialogs.form import Answers, Field, Form
from studio.screens.scenes.desk import Desk
from studio.widgets.badge import badge
from studio.widgets.content import content

_SCALE_WIDTH = 60


def review_sample(desk: Desk) -> None:
    """Take up the sample review of the desk's view wherever it stands."""
    workspace, character, kind = desk.workspace, desk.character, desk.kind

    def go_on(choice: str | None) -> None:
        if choice == "judge":
            desk.list_scenes(Filter(sampled=True))
        elif choice == "approve":
            with desk.reporting_errors():
                approved = sampling.approve_rest(workspace, character, kind)
                desk.list_scenes(Filter())
                desk.show(badge(Status.APPROVED, f"{counted(approved, 'scene')} now approved."))
        elif choice == "draw" and (unflagged := sampling.unflagged(workspace, character, kind)):
            desk.app.push_screen(SampleForm(kind, len(unflagged)), go_on)
        elif choice == "draw":
            desk.show("There is nothing to draw from: no pending scene is without a flag.")

    estimate = sampling.estimate(workspace, character, kind)
    rest = len(sampling.rest(workspace, character, kind))
    if estimate and (rest or not estimate.is_complete or desk.queue.wanted.sampled):
        desk.app.push_screen(SampleResult(estimate, rest), go_on)
    else:
        go_on("draw")


class SampleForm(Form[str]):
    def __init__(self, kind: Kind, unflagged: int) -> None:
        self._kind = kind
        size = min(DEFAULT_SIZE, unflagged)
        _, high = Estimate(size, size, faulty=0).interval
        note = (
            f"Judge a few of the {counted(unflagged, 'pending scene')} with no flag, drawn at "
            "random, to estimate how many of the rest are faulty. A scene counts as faulty if you "
            f"reject or edit it. No fault in {size} would put the rate under {high:.0%}."
        )
        super().__init__("Sample review", [Field("size", "Scenes to draw", str(size))], note)

    def submit(self, answers: Answers) -> str:
        sampling.draw(self.workspace, self.character, self._kind, answers.count("size") or 0)
        return "judge"


class SampleResult(Dialog[str]):
    """Dismissed with the next thing to do: "approve", "judge" or "draw"."""

    BINDINGS = [
        Binding("y", "choose('approve')", "Approve the rest", tooltip="One undo takes it back"),
        Binding("enter", "choose('judge')", "Go to the sample", tooltip="List the drawn scenes"),
        Binding("n", "choose('draw')", "New sample", tooltip="Draw another in this one's place"),
    ]

    def __init__(self, estimate: Estimate, rest: int) -> None:
        super().__init__("Sample review")
        self._estimate, self._rest = estimate, rest

    def compose_body(self) -> ComposeResult:
        estimate, rest = self._estimate, self._rest
        low, high = estimate.interval
        judged = (
            f"{estimate.judged} of {estimate.size} judged, {estimate.faulty} rejected or edited."
        )
        lines = [content(judged)]
        if estimate.judged:
            lines += [
                Content(),
                Content.assemble(
                    (f"Fault rate {estimate.rate:.1%}", "bold"),
                    f"   {CONFIDENCE:.0%} interval {low:.1%} to {high:.1%}",
                ),
                _scale(estimate),
                Content(),
                content(
                    f"Of the {counted(rest, 'scene')} not drawn and still pending, expect "
                    f"{low * rest:,.0f} to {high * rest:,.0f} to be faulty."
                ),
            ]
        if not estimate.is_complete:
            lines.append(content("Judge the whole sample before approving the rest.", "$warning"))
        yield Static(Content("\n").join(lines))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return parameters != ("approve",) or (self._estimate.is_complete and self._rest > 0)

    def action_choose(self, choice: str) -> None:
        self.dismiss(choice)


def _scale(estimate: Estimate) -> Content:
    low, high = (round(end * (_SCALE_WIDTH - 1)) for end in estimate.interval)
    point = round(estimate.rate * (_SCALE_WIDTH - 1))
    return Content.assemble(
        ("0% " + "─" * low, "$text-muted"),
        ("━" * (point - low) + "●" + "━" * (high - point), "$warning"),
        ("─" * (_SCALE_WIDTH - 1 - high) + " 100%", "$text-muted"),
    )
