import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from db import characters
from pipeline.models.choice import SMALL
from pipeline.sample.install import install
from pipeline.workspace import Workspace
from studio.cli.main import main
from tests.fake_endpoint import FakeEndpoint

REAL_DATA = Path(__file__).parents[2] / "shared" / "data"


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path / "workspace")


@pytest.fixture
def character(workspace):
    return characters.add(workspace.db, "Ludwig van Beethoven", "Beethoven")


@pytest.fixture
def real_data():
    """Other people's files, which are not ours to ship."""
    if not REAL_DATA.is_dir():
        pytest.skip("needs ../shared/data")
    return REAL_DATA


@pytest.fixture
def cli(workspace, monkeypatch, capsys):
    """Runs `charstudio` with the given arguments in the test's workspace."""

    def run(*arguments):
        monkeypatch.setenv("CHARSTUDIO_WORKSPACE", str(workspace.root))
        monkeypatch.setattr("sys.argv", ["charstudio", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        return Outcome(ending.value.code or 0, *capsys.readouterr())

    return run


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    """The folder of a two-layer Llama with random weights and SmolLM2's tokenizer."""
    import torch
    from transformers import AutoTokenizer, LlamaConfig, LlamaForCausalLM

    from pipeline.models.download import fetch

    folder = tmp_path_factory.mktemp("tiny-model")
    tokenizer = AutoTokenizer.from_pretrained(fetch(SMALL, lambda *_: None))
    config = LlamaConfig(
        vocab_size=len(tokenizer),
        hidden_size=32,
        intermediate_size=64,
        num_hidden_layers=2,
        num_attention_heads=4,
        num_key_value_heads=2,
        tie_word_embeddings=True,
        bos_token_id=tokenizer.bos_token_id,
        eos_token_id=tokenizer.eos_token_id,
    )
    torch.manual_seed(0)
    LlamaForCausalLM(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


@pytest.fixture
def endpoint():
    with FakeEndpoint() as fake:
        yield fake


@pytest.fixture
def sample(workspace):
    return install(workspace)
