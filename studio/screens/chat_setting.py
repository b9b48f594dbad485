"""Setting the scene for a new conversation."""

from pipeline.chat.setting import Setting
from pipeline.errors import StudioError
from studio.screens.form import Answers, Field, Form


class SettingForm(Form[Setting]):
    def __init__(self, setting: Setting) -> None:
        fields = [
            Field("visitor", "You are", setting.visitor),
            Field("location", "Location", setting.location),
            Field("status", "Situation", setting.status),
        ]
        super().__init__("Set the scene", fields, "This starts a new conversation.")

    def submit(self, answers: Answers) -> Setting:
        if not answers["visitor"]:
            raise StudioError("Say who you are: a name, or a role such as Visitor.")
        return Setting(**answers)
