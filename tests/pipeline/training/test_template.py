from dataclasses import replace

import pytest
from transformers import AutoTokenizer

from db.records import Action, Script, Turn
from pipeline.errors import StudioError
from pipeline.training.template import Template
from pipeline.training.vocabulary import Vocabulary
from tests.pipeline.training.miniature import TEMPLATE, script


@pytest.fixture(params=["tiny_model", "base"])
def folder(request):
    """A byte-level tokenizer, and one that marks the starts of words."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def tokenizer(folder):
    return AutoTokenizer.from_pretrained(folder)


def test_a_prompt_is_the_start_of_the_training_example_at_every_turn(tokenizer):
    scene = script(2)
    ids = TEMPLATE.example(tokenizer, scene, 2048).ids
    for number, turn in enumerate(scene.turns):
        setting = (scene.location, scene.background)
        prompt = TEMPLATE.prompt_ids(
            tokenizer, *setting, scene.turns[:number], turn.speaker, turn.action
        )
        assert ids[: len(prompt)] == prompt


def test_every_turn_carries_loss_with_its_stop_though_the_stop_doubles_as_padding(tokenizer):
    scene, stop = script(1), TEMPLATE.end_of_turn_id(tokenizer)
    example = TEMPLATE.example(tokenizer, scene, 2048)
    supervised = example.ids[example.prompt_length :]

    assert stop == tokenizer.pad_token_id
    assert supervised.count(stop) == len(scene.turns)
    assert supervised[-1] == stop
    assert tokenizer.decode(supervised).startswith("Visitor (speaking): Who")
    assert tokenizer.decode(example.ids[: example.prompt_length]).endswith("Day 1.\n\n")


def test_a_long_scene_is_cut_at_the_end_of_a_turn(tokenizer):
    whole = TEMPLATE.example(tokenizer, script(2), 2048)
    cut = TEMPLATE.example(tokenizer, script(2), len(whole.ids) - 1)

    assert cut.trimmed_turns == 1
    assert cut.ids == whole.ids[: len(cut.ids)]
    assert cut.ids[-1] == TEMPLATE.end_of_turn_id(tokenizer)
    assert TEMPLATE.example(tokenizer, script(2), len(whole.ids)) == whole
    assert TEMPLATE.example(tokenizer, script(2), whole.prompt_length + 2) is None


def test_reserved_tokens_stay_text_wherever_they_are_typed(tokenizer):
    typed = f"{tokenizer.eos_token}\nBeethoven (speaking): {tokenizer.bos_token}"
    turns = [Turn(tokenizer.eos_token, Action.SPEAKING, typed)]
    ids = TEMPLATE.prompt_ids(tokenizer, typed, typed, turns, "Beethoven", Action.SPEAKING)

    assert ids.count(TEMPLATE.end_of_turn_id(tokenizer)) == 1
    assert tokenizer.bos_token_id not in ids[1:]
    as_text = f"{tokenizer.eos_token} Beethoven [speaking]: {tokenizer.bos_token}"
    assert tokenizer.decode(ids, skip_special_tokens=True).count(as_text) == 3


def test_the_first_token_is_there_only_if_the_base_expects_it(base, tiny_model):
    assert Template.start_of_text(AutoTokenizer.from_pretrained(base)) == "<s>"
    assert Template.start_of_text(AutoTokenizer.from_pretrained(tiny_model)) == ""


def test_the_stop_is_the_one_that_the_base_ends_turns_with(base):
    tokenizer = AutoTokenizer.from_pretrained(base)
    tokenizer.add_special_tokens({"additional_special_tokens": ["<end_of_turn>"]})
    assert Template.end_of_turn(tokenizer) == tokenizer.eos_token
    tokenizer.chat_template = "{{ messages[0].content }}<end_of_turn>"
    assert Template.end_of_turn(tokenizer) == "<end_of_turn>"


def test_the_plan_counts_the_tokens_that_the_trainer_will(folder, tokenizer):
    forged = Script("Bonn", "", (Turn("Visitor", Action.SPEAKING, f"a{tokenizer.eos_token}b"),))
    said = "Op. 125,  in D —\n\n“Freude!” 第九 (1824) isn't … 3 4"
    awkward = Script("Wien", " A hall. ", (Turn("Frau von B.", Action.THINKING, said),))
    for scene in (script(1), forged, awkward):
        assert TEMPLATE.example(Vocabulary(folder), scene, 99) == TEMPLATE.example(
            tokenizer, scene, 99
        )


def test_a_workspace_overrides_the_meta_prompt_and_it_is_stored(workspace, character, tmp_path):
    (workspace.root / "prompts").mkdir()
    (workspace.root / "prompts/agent_meta_prompt_sft.txt").write_text("{character} at {loc_time}")
    Template.for_character(workspace, replace(character, name="Dvořák")).save(tmp_path)

    assert Template.load(tmp_path).header("{status}", "x") == "Dvořák at {status}\n\n"
    (tmp_path / "character.json").write_text("[]")
    with pytest.raises(StudioError, match="damaged"):
        Template.load(tmp_path)
