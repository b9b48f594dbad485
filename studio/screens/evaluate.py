"""The dialog that starts an evaluation."""

from pipeline.evaluation.plan import Plan, Size, usual_size
from pipeline.models.choice import choose
from pipeline.settings import Role
from studio.screens.form import Answers, Field
from studio.screens.quoted import Offer, QuotedForm


class EvaluateDialog(QuotedForm):
    def __init__(self) -> None:
        self._judge = choose(self.workspace.settings, Role.JUDGE)
        self._interviewer = choose(self.workspace.settings, Role.INTERVIEWER)
        size = usual_size(self._judge)
        fields = [
            Field("questions", "Single questions", str(size.questions)),
            Field("topics", "Multi-turn ones", str(size.topics)),
            Field("rounds", "Rounds in each", str(size.rounds)),
        ]
        if not (self._judge.is_local and self._interviewer.is_local):
            fields.append(Field("max_cost", "Cost cap ($)", hint="none"))
        plan = Plan(self.workspace, self.character, self._judge, self._interviewer, size)
        note = "\n".join(f"• {contender.description}" for contender in plan.contenders)
        super().__init__("Interview and judge", fields, note)

    def submit(self, answers: Answers) -> Offer:
        size = Size(*(answers.count(name) or 0 for name in ("questions", "topics", "rounds")))
        cap = answers.number("max_cost") if "max_cost" in answers else None
        plan = Plan(self.workspace, self.character, self._judge, self._interviewer, size, cap)
        return Offer(plan.quotes(), plan.start)
