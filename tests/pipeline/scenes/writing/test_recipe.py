"""Matched pairs and recall scenes, from their plans to the tokens that they train."""

import re
from collections import Counter
from dataclasses import replace
from itertools import cycle, islice

import pytest

from db import jobs, scenes
from db.jobs import JobKind
from db.questions import Question, QuestionKind, Topic
from db.records import Action, Chunk, Kind, Script, Status, Turn
from pipeline.chat.memory.life import Life
from pipeline.jobs.context import JobContext
from pipeline.scenes import rehearsal
from pipeline.scenes.review.verdicts import set_status
from pipeline.scenes.writing import job
from pipeline.scenes.writing.order import Order, Recipe, usual_recipe
from pipeline.scenes.writing.pairs import PAIRS_IN_A_SCENE, Pairs
from pipeline.scenes.writing.plan import Footing, plan_of
from pipeline.scenes.writing.recall import WAYS, borne_out, keeps_to, recall_outlines
from pipeline.scenes.writing.retelling import retold
from pipeline.scenes.writing.subjects import Subjects
from pipeline.settings import ModelChoice
from pipeline.training.draft import Options, draw_up
from pipeline.training.folder import RunFolder
from pipeline.training.template import Template
from pipeline.training.trainer.loss import pack


@pytest.fixture
def life(workspace, sample):
    return Life.of(workspace, sample)


@pytest.fixture
def write(workspace, sample):
    def run(writer, **amounts):
        before = scenes.count(workspace.db, sample.id)
        order = Order(writer=writer, recipe=Recipe.STUDIO, **amounts)
        job_id = jobs.add(workspace.db, sample.id, JobKind.GENERATE, order.model_dump())
        summary = job.run(JobContext(workspace, jobs.get(workspace.db, job_id)))
        return summary, list(scenes.every(workspace.db, sample.id))[before:]

    return run


def obedient(prompt):
    """Follows a prompt for an interview to the letter, adding nothing."""
    turns = []
    for said, note in re.findall(r"^- (.*) \[(.*)]$", prompt, re.MULTILINE):
        if "these facts" in prompt:
            turns += [f"{note} was it, {len(said)}?", said]
        elif note.startswith("cannot"):
            turns += [said, f"I do not know what you mean, {'sir' if len(turns) % 4 else 'madam'}."]
        else:
            turns += [said, note.removeprefix("knows this: ") + "."]
    speakers = ("Visitor", "Beethoven")
    return "\n\n".join(f"{speakers[n % 2]} (speaking): {text}" for n, text in enumerate(turns))


def sides(life, reserved=""):
    subjects = Subjects(life, [], reserved)
    return [
        {subject.key for listed in side.values() for subject in listed}
        for side in (subjects.familiar, subjects.beyond)
    ]


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("In 1792 Beethoven (aged 21) left for Vienna.", ["In 1792 I left for Vienna."]),
        ("Neefe taught Beethoven for years.", ["Neefe taught me for years."]),
        (
            "Beethoven's father sang tenor. He drank his pay.",
            ["My father sang tenor."],
        ),
        ("Beethoven walks a lot. He lost his hat.", ["I walk a lot.", "I lost my hat."]),
        ("Beethoven's aunt sang. She drank a lot.\nHe hid.", ["My aunt drank a lot."]),
        ("Beethoven met Pierre Beethoven there.", []),
        ("Historians say Beethoven liked fish.", []),
    ],
)
def test_retelling_leaves_out_what_is_in_doubt(character, source, said):
    assert [each.text for each in retold(Life(character, [Chunk(1, 1, (), source)]))] == said


def test_a_small_word_of_a_name_is_not_the_character(character):
    who = replace(character, name="Joan of Arc", label="Joan", aliases=())
    life = Life(who, [Chunk(1, 1, (), "Joan led the army of the king of France.")])
    assert [each.text for each in retold(life)] == ["I led the army of the king of France."]


@pytest.mark.parametrize("text", ["I wrote my 9th symphony in the 1820s.", "我的父亲是一位商人。"])
def test_an_answer_in_its_chunks_words_keeps_to_it(text):
    assert keeps_to(text, f"李白{text[1:]} {text[:1]}", 0.4)


def test_the_cut_off_divides_the_subjects(life):
    def at(cutoff):
        return sides(Life(replace(life.character, cutoff=cutoff), []))

    assert "a telescope" in at(-399)[1] & at(1827)[0]
    assert "a telephone" in at(1827)[1] & at(1968)[0] & at(None)[0]
    assert {"Python", "your funeral", "a pirate"} <= at(None)[1]
    assert "Plato's dialogues" not in at(-30)[1] and "Dante" not in at(1400)[1]
    assert not any(known & beyond for known, beyond in map(at, (-399, 1827, None)))


def test_the_boundary_of_a_character_of_fiction_is_its_world(character):
    text = "Beethoven is a fictional character in a saga. Beethoven is a friend of Gandalf."
    known, beyond = sides(Life(character, [Chunk(1, 1, (), text)]))
    assert {"Batman", "your author", "Winston Churchill"} <= beyond
    assert "Gandalf" not in beyond and "a telephone" not in known | beyond


def test_a_pair_differs_in_its_subject_and_keeps_off_the_bank(life):
    asked = ("Do you enjoy jazz?", "Do you like bread?")
    bank = [Question(QuestionKind.SINGLE, Topic.OTHER, text) for text in asked]
    pairs = Pairs(life, retold(life), bank, seed=0)
    plans = [plan_of(pairs.outline(1)) for _ in range(300)]
    for plan in plans:
        beyond = {each.question.split()[0] for each in plan if each.footing is Footing.BEYOND}
        known = [each.question.split()[0] for each in plan if each.footing is not Footing.BEYOND]
        assert len(known) == PAIRS_IN_A_SCENE and beyond >= set(known)
    questions = "\n".join(each.question for plan in plans for each in plan)
    assert "jazz" not in questions and asked[1] not in questions and "{" not in questions


@pytest.mark.parametrize("cutoff", [-2000, None])
def test_pairs_need_nothing_of_the_sources(character, cutoff):
    life = Life(replace(character, cutoff=cutoff), [Chunk(1, 1, (), "베토벤은 본에서 태어났다.")])
    pairs = Pairs(life, [], [], seed=0)
    planned = [each for _ in range(60) for each in plan_of(pairs.outline(1))]
    footings = {each.footing for each in planned}
    assert footings == set(Footing)
    assert {each.reply for each in planned if each.footing is Footing.FACT} == {
        f"I am {character.name}."
    }


def test_each_fact_is_asked_for_in_several_ways_and_then_no_more(life):
    facts = retold(life)
    outlines = list(recall_outlines(life, facts, life.chunks, []))
    ways = {p.question for o in outlines for p in plan_of(o) if p.reply == facts[2].text}
    assert len(ways) == WAYS
    assert list(recall_outlines(life, facts, life.chunks, outlines[:5])) == outlines[5:]
    assert len({outline.chunk_id for outline in islice(outlines, 8)}) == 8


def test_an_answer_that_strays_from_its_chunk_is_dropped(character):
    chunk = Chunk(1, 1, (), "Neefe taught him the organ in 1782.")
    answers = ("Neefe taught me.", "Old Salieri taught me.", "Taught in 1799.", "I loved sailing.")
    turns = [
        Turn(speaker, Action.SPEAKING, text)
        for answer in answers
        for speaker, text in (("Visitor", "Who?"), ("Beethoven", answer))
    ]
    assert borne_out(Script("", "", tuple(turns)), chunk, character).turns == tuple(turns[:2])


def test_an_endpoint_writes_both_kinds_and_tops_them_up(write, endpoint):
    endpoint.respond = obedient
    summary, _ = write(endpoint.choice(), protective=11 + 6, recall=4)
    assert "10 scenes (6 protective, 4 recall)" in summary
    _, more = write(endpoint.choice(), recall=6)
    assert [(scene.kind, scene.status) for scene in more] == [(Kind.RECALL, Status.PENDING)] * 2
    assert len(set(endpoint.prompts)) == len(endpoint.prompts) == 12


def test_an_invented_recall_scene_is_set_aside_and_asked_for_again(write, endpoint):
    endpoint.respond = obedient
    endpoint.script = ["Visitor (speaking): Where?\n\nBeethoven (speaking): I was in Peru."]
    summary, [scene] = write(endpoint.choice(), recall=1)
    assert "1 unsupported" in summary and "Peru" not in str(scene.script)


def test_the_local_writer_keeps_to_the_plan_and_raises_no_flag(write, tiny_model):
    _, written = write(ModelChoice(model=str(tiny_model)), protective=11 + 4, recall=2)
    assert [scene.kind for scene in written].count(Kind.RECALL) == 2
    assert [flag for scene in written for flag in scene.flags if flag.check != "short"] == []


def test_a_prompt_of_the_workspace_keeps_the_papers_recipe(workspace, sample):
    assert usual_recipe(workspace) is Recipe.STUDIO
    (workspace.root / "prompts").mkdir()
    (workspace.root / "prompts" / "prompt_agent_dialogue_adv.txt").write_text("Press {subject}.")
    assert usual_recipe(workspace) is Recipe.PAPER


def test_the_words_at_which_a_reply_commits_itself_count_most(workspace, sample, tiny_model):
    from transformers import AutoTokenizer

    tokenizer, template = (
        AutoTokenizer.from_pretrained(tiny_model),
        Template.for_character(workspace, sample),
    )
    said = ("A lamp?", "A lamp? Why, yes.", "Born where?", "In Bonn. And you? Tell me.")
    turns = (
        Turn(who, Action.SPEAKING, text) for who, text in zip(cycle(("Visitor", "Beethoven")), said)
    )
    script = Script("Home", "Night.", tuple(turns))

    example = template.example(tokenizer, script, 2048, {2: "Beethoven remembers: Bonn."})

    counts = Counter(example.scored)
    stressed = [tokenizer.decode(example.ids[at:]) for at in counts if counts[at] > 1]
    assert [rest.split()[0] for rest in stressed] == ["A", "?", "Why,", "In"]
    assert not template.example(tokenizer, script, 2048).stressed


def test_who_are_you_recalls_the_introduction_however_it_is_answered(workspace, sample, life):
    turns = (
        Turn("Visitor", Action.SPEAKING, "And who are you?"),
        Turn("Beethoven", Action.SPEAKING, "They call me Beethoven, and I write music."),
    )
    scene = replace(scenes.get(workspace.db, 1), kind=Kind.RECALL, script=Script("", "", turns))
    assert life.introduction.text in rehearsal.statuses(life, [scene])[scene.id][0]


def test_training_meets_memory_as_chat_shows_it(workspace, sample, write, endpoint, tiny_model):
    from transformers import AutoTokenizer

    options = Options(preset="quick", base=str(tiny_model))
    assert {scene.statuses for scene in draw_up(workspace, sample, options).scenes} == {None}
    endpoint.respond = obedient
    _, written = write(endpoint.choice(), recall=6)
    set_status(workspace, sample, [scene.id for scene in written], Status.APPROVED)
    draft, folder = draw_up(workspace, sample, options), RunFolder(workspace.root / "run")
    folder.create(draft.spec, draft.template, draft.scenes)
    assert folder.scenes() == list(draft.scenes)

    scene = next(each for each in draft.scenes[-6:] if {0, 2} <= each.statuses.keys())
    script, tokenizer = scene.script, AutoTokenizer.from_pretrained(tiny_model)
    assert script.turns[3].text in scene.statuses[2]
    example = draft.template.example(tokenizer, script, 2048, scene.statuses)
    in_chat = draft.template.prompt_ids(
        *(tokenizer, script.location, scene.statuses[0], script.turns[:3]),
        *("Beethoven", Action.SPEAKING, {2: scene.statuses[2]}),
    )
    assert example.ids[: len(in_chat)] == in_chat
    ids, _, places = pack([example])
    learnt = tokenizer.decode([ids[place] for place in places])
    assert len(set(places)) == example.supervised
    assert script.turns[3].text in learnt and "remembers" not in learnt and "Visitor" not in learnt
