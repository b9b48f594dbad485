import pytest

from pipeline import hardware
from pipeline.errors import StudioError
from pipeline.hardware import Gpu, Hardware
from pipeline.models.choice import LARGE, MEDIUM, SMALL, base_model, choose
from pipeline.settings import ModelChoice, Role, Settings

HOSTED = ModelChoice(
    model="big", base_url="https://api.example/v1", key_env="MY_KEY", input_price=1, output_price=2
)
SETTINGS = Settings(writer=HOSTED)


def test_a_key_in_the_environment_starts_no_spending(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-something")
    assert all(choose(Settings(), role).is_local for role in Role)


def test_a_key_and_prices_stay_with_their_endpoint():
    other = choose(SETTINGS, Role.WRITER, "big", "http://localhost:1234/v1")
    assert other == ModelChoice(model="big", base_url="http://localhost:1234/v1")
    assert choose(SETTINGS, Role.WRITER, base_url=f"{HOSTED.base_url}/") == HOSTED


def test_another_model_does_not_inherit_prices():
    other = choose(SETTINGS, Role.WRITER, "bigger")
    assert (other.key_env, other.cost(1, 1)) == ("MY_KEY", None)


@pytest.mark.parametrize(
    "flags",
    [
        {"base_url": "localhost:11434"},
        {"base_url": "http://me:secret@api.example/v1"},
        {"base_url": "http://api.example/v1?key=secret"},
        {"key_env": "sk-secret"},
        {"input_price": -1},
    ],
)
def test_bad_flags_are_refused_without_echoing_a_secret(flags):
    with pytest.raises(StudioError) as failure:
        choose(SETTINGS, Role.WRITER, **flags)
    assert "secret" not in str(failure.value)


@pytest.mark.parametrize(
    ("machine", "writer", "base"),
    [
        (Hardware(2, 8, ()), MEDIUM, SMALL),
        (Hardware(16, 64, ()), LARGE, MEDIUM),
        (Hardware(4, 16, (Gpu(0, "GPU-0", "A100", 80),)), LARGE, LARGE),
    ],
)
def test_defaults_follow_the_hardware(monkeypatch, machine, writer, base):
    monkeypatch.setattr(hardware, "detect", lambda: machine)
    assert (choose(Settings(), Role.WRITER).model, base_model(Settings())) == (writer, base)
