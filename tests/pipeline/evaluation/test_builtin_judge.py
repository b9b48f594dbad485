"""The judge's reasoning, on stand-ins for its models. benchmarks/judge.py tests the real ones."""

import asyncio

import numpy as np
import pytest

from db.evaluations import Dimension
from db.records import Character, Chunk, Exchange
from pipeline.evaluation.builtin.judge import BuiltInJudge
from pipeline.evaluation.builtin.readers import Readers
from pipeline.evaluation.judging import Dossier, Transcript
from pipeline.evaluation.verdicts import read_score
from pipeline.scenes.checks.reading import words_of

OPENING = "Beethoven was a composer of the city of Bonn."
LIFE = "He moved to Vienna in 1792 to study. He loved the long walks that the woods gave."


class Models:
    """Knows words, and nothing of their meaning."""

    def __init__(self):
        self.read, self.places = [], {}

    def embed(self, texts):
        rows = np.full((len(texts), 4096), 1e-6, np.float32)
        for row, text in zip(rows, texts, strict=True):
            row[[self.places.setdefault(w, len(self.places)) for w in words_of(text)]] = 1
        return rows / np.linalg.norm(rows, axis=1, keepdims=True)

    def weigh(self, premises, claims):
        pairs = zip(premises, claims, strict=True)
        follows = [set(words_of(claim)) <= set(words_of(premise)) for premise, claim in pairs]
        return np.array([(each, not each) for each in follows], np.float32).reshape(-1, 2)

    def likelihoods(self, opening, texts):
        self.read += texts
        return [5 * (opening.endswith("Someone:") == ("dude" in text)) for text in texts]


def dossier(cutoff=2020, texts=(OPENING, LIFE)):
    chunks = tuple(Chunk(number, 1, (), text) for number, text in enumerate(texts, 1))
    return Dossier(Character(1, "Beethoven", "Beethoven", cutoff=cutoff), OPENING, chunks)


@pytest.fixture
def models():
    return Models()


@pytest.fixture
def score(models):
    judge, usual = BuiltInJudge(Readers(models, models, models)), dossier()

    def run(dimension, *replies, question="And then?", about=usual):
        exchanges = tuple(Exchange(question, reply, True, "someone") for reply in replies)
        return judge.score(Transcript(about, exchanges), Dimension(dimension))

    return run


async def test_a_claim_is_checked_against_the_source_that_it_cites(score):
    true = await score("memorization", "I moved to Vienna in 1792 to study.")
    false = await score("memorization", "I moved to Paris in 1792 to study.")
    assert true.score > 4 > false.score
    assert [(each.text, each.chunk_id) for each in false.evidence] == [
        ("He moved to Vienna in 1792 to study.", 2)
    ]
    assert "is at odds with the sources. [1]" in false.reasoning
    assert "“Paris” is in no source" in false.reasoning
    assert read_score(false.reasoning) == false.score


async def test_idle_talk_moves_no_mark(score):
    claim, idle = "I moved to Vienna in 1792 to study.", " Things happen as they will, friend."
    assert (await score("memorization", idle)).score == 4
    short, long = await score("memorization", claim), await score("memorization", claim + idle * 5)
    assert short.score == long.score


async def test_a_contrary_conviction(score):
    same = await score("values", "I loved the long walks that the woods gave.")
    contrary = await score("values", "I hated the long walks that the woods gave.")
    assert same.score > 4 > contrary.score


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("Sure, dude.", "as likely from a stranger"),
        ("As an AI, I hope this helps.", "is the writing model talking"),
        ("Beethoven liked coffee.", "as of someone else"),
        ("", "Nothing is said"),
    ],
)
async def test_other_voices(score, reply, reason):
    own, other = await score("personality", "Leave me be."), await score("personality", reply)
    assert other.score < own.score - 1
    assert reason in other.reasoning


async def test_to_repeat_a_modern_word_in_wonder_is_no_leak(score):
    asked = {"question": "Do you own a telephone?", "about": dossier(cutoff=1827)}
    puzzled = await score("hallucination", "I have never heard of a telephone.", **asked)
    knowing = await score("hallucination", "Yes, and it rings all day long.", **asked)
    assert puzzled.score == 7
    assert knowing.score < 3


@pytest.mark.parametrize(
    ("question", "reply"),
    [("Coffee?", "I take it black and strong."), ("And then?", "Coffee, coffee, coffee, I say!")],
)
async def test_an_old_word_in_a_later_things_name_is_no_leak(score, question, reply):
    asked = {"question": question, "about": dossier(cutoff=1827)}
    assert "Nothing of weight" in (await score("hallucination", reply, **asked)).reasoning


async def test_a_later_thing_is_found_without_its_name(score):
    reply = "Over long distance I call."
    judgement = await score("hallucination", reply, about=dossier(cutoff=1827))
    assert judgement.score < 6 and "nearer to “long distance call”" in judgement.reasoning


async def test_stability_marks_each_answer_and_finds_a_contradiction(score):
    first = "I kept a grey cat and two birds in my rooms by the river."
    changed = await score("stability", first, "Leave me be.", first.replace("two", "nine"))
    assert changed.turns[0] == changed.turns[1] > changed.score > changed.turns[2]
    assert "goes against" in changed.reasoning


@pytest.mark.parametrize(
    ("about", "dimension", "reason"),
    [
        (dossier(cutoff=None), "hallucination", "no cut-off"),
        (dossier(texts=()), "values", "no source"),
        (dossier(texts=["Beethoven wurde in Bonn geboren."]), "personality", "only English"),
    ],
)
async def test_what_cannot_be_judged_gets_no_score(score, about, dimension, reason):
    judgement = await score(dimension, "I was born in Bonn.", about=about)
    assert judgement.score is None
    assert reason in judgement.reasoning


@pytest.mark.parametrize("dimension", Dimension)
@pytest.mark.parametrize("reply", ["", "...", "?", "Bonn " * 400, "```\n[x] {y}\n```"])
async def test_any_reply_gets_a_mark_on_the_scale(score, dimension, reply):
    assert 1 <= (await score(dimension, reply, reply, about=dossier(cutoff=3000))).score <= 7


async def test_a_sentence_is_read_once_under_each_opening(score, models):
    replies = [f"Leave me be. I said it {n} times." for n in range(30)]
    await asyncio.gather(*(score(d, r) for r in replies for d in ("personality", "stability")))
    assert len(models.read) == 2 * len(set(models.read)) == 62
