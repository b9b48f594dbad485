"""Starting a run: the form, then the plan to agree to."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, Select

from db import scenes
from db.records import Character, Status
from pipeline import hardware
from pipeline.training import adoption, launch
from pipeline.training.draft import Options, preset_for
from pipeline.training.plan import Plan, make_plan
from pipeline.training.recipe import PRESETS, SETTINGS, read_settings
from pipeline.wording import counted
from pipeline.workspace import Workspace
from studio.dialogs.dialog import Dialog
from studio.dialogs.form import Answers, Field, Form
from studio.widgets.content import content
from studio.widgets.page import Block, Page

_OWN_FIELDS = {
    "epochs": "Epochs",
    "max_steps": "Steps",
    "batch_size": "Batch size",
    "learning_rate": "Learning rate",
    "lora_rank": "LoRA rank",
}
_PRESETS = {
    "quick": "quick: a small LoRA, in minutes on a CPU",
    "lora": "lora: the paper's ten epochs, for one GPU",
    "paper": "paper: every weight, with the paper's settings",
}
assert _PRESETS.keys() == PRESETS.keys()


class LaunchForm(Form[Plan]):
    """Dismissed with the plan once its run is started or prepared."""

    AUTO_FOCUS = "#base"
    BINDINGS = [Binding("enter,ctrl+s", "submit", "See the plan", tooltip="Nothing starts yet")]

    def __init__(self, approved: int, preset: str, base: str) -> None:
        machine = hardware.detect()
        self._approved = approved
        gpus = ", ".join(f"{gpu.index} ({gpu.memory_gb:.0f} GB)" for gpu in machine.gpus)
        fields = [
            Field("preset", "Preset", _PRESETS[preset], choices=list(_PRESETS.values())),
            Field("base", "Base model", hint=base),
            Field("devices", "Devices", hint=f"a free GPU; or cpu, all, {gpus}" if gpus else "cpu"),
            Field("processes", "Processes", hint="one for each GPU" if gpus else "1"),
            *(Field(name, label) for name, label in _OWN_FIELDS.items()),
            Field("more", "More settings", hint="as in: max_tokens=1024 checkpoints=4"),
        ]
        note = f"{counted(approved, 'approved scene')}, on {machine.title}."
        if pending := scenes.count(self.workspace.db, self.character.id, status=Status.PENDING):
            note += f"\nLeft out: {counted(pending, 'scene')} still pending on screen 2."
        super().__init__("New run", fields, note)

    def on_select_changed(self, event: Select.Changed) -> None:
        recipe = preset_for(_name(str(event.value)), self._approved)
        for name in _OWN_FIELDS:
            value, about = getattr(recipe, name), SETTINGS[name].metadata["about"]
            self.query_one(f"#{name}", Input).placeholder = f"{value:<8g}{about}"

    def submit(self, answers: Answers) -> Plan:
        settings = {name: answers[name] for name in _OWN_FIELDS if answers[name]}
        options = Options(
            preset=_name(answers["preset"]),
            base=answers["base"] or None,
            processes=answers.count("processes"),
            devices=answers["devices"] or None,
            settings=settings | read_settings(answers["more"].replace(",", " ").split()),
        )
        return make_plan(self.workspace, self.character, options)

    def submitted(self, result: Plan) -> None:
        def close_if_agreed(agreed: bool | None) -> None:
            if agreed:
                self.dismiss(result)

        self.app.push_screen(PlanDialog(result), close_if_agreed)


class PlanDialog(Dialog[bool]):
    DEFAULT_CSS = """
    PlanDialog > .frame { width: 100; height: 40; padding: 1 1 0 1; }
    PlanDialog Page { height: 1fr; background: $surface; }
    """
    BINDINGS = [
        Binding("enter", "start", "Start", tooltip="Start training; it carries on if you quit"),
        Binding("p", "prepare", "Prepare only", tooltip="Write the folder, to train it elsewhere"),
        Binding("escape", "cancel", "Back", tooltip="Go back to the form"),
    ]

    def __init__(self, plan: Plan) -> None:
        super().__init__("The plan")
        self._plan = plan

    def compose_body(self) -> ComposeResult:
        yield Page()

    def on_mount(self) -> None:
        plan, gap = self._plan, Content("  ")
        blocks = [Block(content(f"✗ {plan.refusal}", "$error")), Block()] if plan.refusal else []
        for heading, fact in plan.facts.items():
            blocks.append(Block(content(fact), content(heading, "$text-muted"), 8, gap))
        if plan.supervised:
            key = Content.assemble(("│ no loss  ", "$text-muted"), ("┃ carries loss", "$success"))
            blocks += [Block(), Block(key, content("Example", "$text-muted"), 8, gap), Block()]
            parts = ((plan.prompt[:-1], "│ ", "$text-muted"), (plan.supervised, "┃ ", "$success"))
            for text, rule, style in parts:
                blocks.append(Block(content(text, style), rule=content(rule, style)))
        self.query_one(Page).show(blocks)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "start" and self._plan.refusal)

    def action_start(self) -> None:
        self._carry_out(launch.start_planned)

    def action_prepare(self) -> None:
        self._carry_out(launch.prepare)

    def _carry_out(self, step: Callable[[Workspace, Character, Plan], object]) -> None:
        self.work(partial(step, self.workspace, self.character, self._plan), self._succeeded)

    def _succeeded(self, _: object) -> None:
        self.dismiss(True)


class AdoptForm(Form[int]):
    def __init__(self) -> None:
        field = Field("folder", "Run folder", hint="the folder that holds run.json", is_path=True)
        super().__init__("Adopt a run", [field], "It is listed here, and stays where it is.")

    def submit(self, answers: Answers) -> int:
        return adoption.adopt(self.workspace, self.character, Path(answers["folder"])).id


def _name(preset: str) -> str:
    return preset.partition(":")[0]
