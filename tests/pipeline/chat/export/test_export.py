import asyncio
import json
import shutil
from dataclasses import replace

import pytest
import torch
import yaml
from peft import PeftModel
from safetensors.torch import load_file, save_file
from transformers import AutoModelForCausalLM, AutoTokenizer

from db import characters, sources
from pipeline.chat import contender
from pipeline.chat.actor import open_actor
from pipeline.chat.export import launch, weights
from pipeline.chat.setting import Setting
from pipeline.errors import StudioError
from pipeline.jobs.context import Stopped
from pipeline.models.interface import Sampling
from tests.pipeline.chat.trained import add_checkpoint

QUESTION = "Who are you, then?"


def in_studio(workspace, character, player):
    async def ask():
        async with open_actor(workspace, character, player, lambda *_: None, exact=True) as actor:
            setting = Setting.default(character)
            said = await actor.answer(setting, [], QUESTION, Sampling(12, temperature=0))
            return actor.prompt_ids(setting, [], QUESTION), said.reply

    return asyncio.run(ask())


@pytest.mark.parametrize("tied", [True, False], ids=["tied", "untied"])
@pytest.mark.parametrize(("lora", "format"), [(True, "model"), (True, "adapter"), (False, "model")])
def test_the_files_alone_give_the_studios_tokens_and_reply(
    export, workspace, character, tmp_path, lora, format, tied
):
    checkpoint = add_checkpoint(workspace, character, lora=lora, tied=tied)
    ids, reply = in_studio(workspace, character, contender.trained(checkpoint))
    folder = export(checkpoint, format).rename(tmp_path / "sent")
    shutil.rmtree(checkpoint.folder)
    shutil.rmtree(checkpoint.base)

    tokenizer = AutoTokenizer.from_pretrained(folder)
    if format == "adapter":
        base = AutoModelForCausalLM.from_pretrained(folder / "base")
        network = PeftModel.from_pretrained(base, folder)
    else:
        network = AutoModelForCausalLM.from_pretrained(folder)
    prompt = tokenizer.apply_chat_template(
        [{"role": "user", "content": QUESTION}], add_generation_prompt=True, return_tensors="pt"
    )
    output = network.generate(**prompt, do_sample=False, repetition_penalty=1.0, max_new_tokens=12)
    assert prompt["input_ids"][0].tolist() == ids
    assert tokenizer.decode(output[0, len(ids) :], skip_special_tokens=True).strip() == reply != ""
    assert in_studio(workspace, *contender.from_folder(folder)) == (ids, reply)
    for file in filter(lambda each: each.is_file(), folder.rglob("*")):
        assert str(tmp_path).encode() not in file.read_bytes()
        assert file.stat().st_mode == (folder / "README.md").stat().st_mode


def test_an_export_that_answers_otherwise_is_not_put_in_place(
    export, workspace, character, monkeypatch
):
    checkpoint = add_checkpoint(workspace, character)
    earlier = export(checkpoint)
    intact = (earlier / "model.safetensors").read_bytes()
    write_model = weights.write_model

    def forget_the_adapter(folder, checkpoint, source):
        write_model(folder, checkpoint, source)
        save_file(load_file(source / "model.safetensors"), folder / "model.safetensors")

    monkeypatch.setattr(weights, "write_model", forget_the_adapter)
    with pytest.raises(StudioError, match="but the studio says"):
        export(checkpoint, replace=True)
    monkeypatch.setattr(weights, "jinja", lambda _: "{{ messages[0].content }}")
    with pytest.raises(StudioError, match="does not give the studio's tokens"):
        export(checkpoint, "adapter", replace=True)
    with pytest.raises(Stopped):
        export(checkpoint, replace=True, stop=True)
    assert list(earlier.parent.iterdir()) == [earlier]
    assert (earlier / "model.safetensors").read_bytes() == intact


def test_the_card_names_base_data_sources_and_licence_as_text(export, workspace, character):
    checkpoint = add_checkpoint(workspace, character)
    (workspace.root.parent / "my-base" / "README.md").write_text("---\nlicense: mit\n---\n")
    characters.update(workspace.db, replace(character, name="L <script> {{ 7*7 }}"))
    for title, origin in [
        ("Life\n---\nlicense: none | [a](b)", "https://me:secret@wiki.example/Life?key=secret"),
        ("Notes", "file:///home/me/secret/notes.html"),
    ]:
        fields = {"title": title, "origin": origin, "revision": "12", "licence": "CC BY-SA"}
        sources.add(workspace.db, character.id, **fields)
    card = (export(checkpoint) / "README.md").read_text()
    _, front_matter, body = card.split("---\n")
    assert yaml.safe_load(front_matter)["license"] == "mit"
    assert r"# L \<script\> {{ 7\*7 }}" in body
    assert r"none \| \[a\](b) | https://wiki.example/Life | 12 | CC BY-SA |" in body
    assert "| my-base, a local copy |" in body and "7 in all" in body and "notes.html" in body
    assert "holds no passages" in body
    assert "secret" not in card


def test_ollama_is_told_what_it_would_otherwise_guess(export, workspace, character):
    folder = export(add_checkpoint(workspace, character), "ollama")
    modelfile = (folder / "Modelfile").read_text()
    assert modelfile.startswith("FROM .\n") and 'PARAMETER stop "<|end|>"' in modelfile
    assert json.loads((folder / "tokenizer_config.json").read_text())["add_bos_token"] is True
    assert json.loads((folder / "config.json").read_text())["rope_theta"] == 10000


@pytest.mark.parametrize(
    ("base", "name"),
    [
        ("owner/model", "owner/model"),
        ("/home/me/.cache/huggingface/hub/models--owner--model-1/snapshots/1f", "owner/model-1"),
        ("/home/me/model", None),
    ],
)
def test_a_base_goes_by_its_name_on_the_hub(base, name):
    assert weights.hub_name(base) == name


def test_what_cannot_be_exported_says_why(export, workspace, character):
    with pytest.raises(StudioError, match="no checkpoint to export"):
        launch.checkpoint_for(workspace, character, launch.Format.MODEL)
    adapter = add_checkpoint(workspace, character)
    add_checkpoint(workspace, character, lora=False)
    with pytest.raises(StudioError, match="has no adapter"):
        launch.checkpoint_for(workspace, character, launch.Format.ADAPTER)
    assert launch.checkpoint_for(workspace, character, launch.Format.ADAPTER, run=1) == adapter
    (adapter.folder / "adapter_model.safetensors").unlink()
    for format in ("model", "adapter"):
        with pytest.raises(StudioError, match=r"has no adapter_model\.safetensors"):
            export(adapter, format)


def test_a_gguf_file_holds_the_same_network(tmp_path):
    from tokenizers import ByteLevelBPETokenizer

    from pipeline.chat.export import gguf_file
    from pipeline.chat.export.chat_template import Wording
    from tests.pipeline.training.miniature import TEMPLATE, make_model

    tokenizer = ByteLevelBPETokenizer()
    tokenizer.train_from_iterator(["Who are you, you?"] * 2, special_tokens=["<|end|>"])
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    network = make_model(vocab_size=288, rope_parameters={"rope_theta": 500.0})
    for weight in network.parameters():
        weight.data = weight.data.half().float()
    network.save_pretrained(tmp_path)
    weights.amend(tmp_path / "config.json", rope_theta=500.0)
    wording = Wording(TEMPLATE, Setting("", "", "Visitor"), "", "<|end|>", [])
    assert gguf_file.splitter_unknown_to_ollama(tmp_path) == "gpt-2"
    gguf_file.write(tmp_path, "gpt-2", wording)

    read = AutoModelForCausalLM.from_pretrained(tmp_path, gguf_file="model.gguf", dtype="float32")
    ids = torch.arange(20, 40)[None]
    torch.testing.assert_close(read(ids).logits, network.eval()(ids).logits)
