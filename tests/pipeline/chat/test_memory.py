from dataclasses import replace

import numpy as np
import pytest

from db.records import Chunk, Exchange
from pipeline.chat.memory.life import Life
from pipeline.chat.memory.search import Memory
from pipeline.chat.memory.status import remembrance
from pipeline.models.local import encoders
from pipeline.sources import library


@pytest.fixture
def life(workspace, sample):
    return Life.of(workspace, sample)


def recalled(memory, question, history=()):
    return " ".join(passage.text for passage in memory.recall(question, history))


def test_nothing_after_the_death_is_remembered(life):
    assert "Trouser Button" in life.text
    assert not any(word in life.text for word in ("thunderstorm", "Voyager", "funeral, where"))


def test_what_follows_the_death_in_its_section_is_forgotten(sample):
    text = "He fell ill in the winter. Beethoven died in March 1827. Schubert carried a torch."
    life = Life(sample, [Chunk(1, 1, ("Last years",), text)])
    assert life.text == "He fell ill in the winter."


def test_a_character_of_fiction_remembers_nothing_of_being_one(character):
    text = (
        "Wren Alder is a fictional character in Ida Marsh's River novels. Wren keeps the ferry at "
        "Tollen. Marsh named her after a bird. She is portrayed by a child."
    )
    life = Life(replace(character, name="Wren Alder", label="Alder"), [Chunk(1, 1, (), text)])
    assert life.horizon.is_fiction
    assert life.text == "Wren keeps the ferry at Tollen."
    assert recalled(Memory(life), "Who are you?") == "She is Wren Alder."


def test_a_name_that_no_source_has_is_noted(life):
    memory = Memory(life)
    assert recalled(memory, "Did Neefe know Elvis Presley?") == "Nothing about Elvis Presley."
    assert "Nothing about" not in recalled(memory, "Tell me, Beethoven, did I mention Neefe?")


def test_a_follow_up_leans_on_the_question_before(life):
    history = [Exchange("Who was Albrechtsberger?", "A teacher.", True, "")]
    assert "Albrechtsberger" in recalled(Memory(life), "And after him?", history)


def test_another_death_is_remembered(life):
    assert "Kaspar died" in recalled(Memory(life), "How did Kaspar meet his death in November?")


def test_memory_says_when_it_has_nothing(life):
    memory = Memory(life)
    assert recalled(memory, "Do you own a vacuum cleaner?") == "Nothing about vacuum cleaner."
    assert recalled(memory, "Are you an AI?") == "Nothing about AI."
    assert recalled(memory, "HOW DO YOU DO? OK?") == "Nothing in particular."
    assert recalled(memory, "Where did you die?").startswith("Nothing yet")
    assert recalled(memory, "Hello, how are you?") == "Nothing in particular."


def test_a_character_knows_who_it_is_and_not_when_it_dies(life):
    assert life.text.startswith("Ludwig van Beethoven (born 1770) was")
    assert recalled(Memory(life), "Who are you?").startswith("He is Ludwig van Beethoven. He was a")


def test_a_pronoun_for_a_relative_is_spelled_out(life):
    assert "Beethoven's mother bore Johann seven children" in life.text
    assert "The father wanted a second Mozart. He drilled the boy" in life.text


def test_the_status_is_one_line_and_empty_without_memories():
    assert remembrance("Ada", []) == ""
    assert remembrance("Ada", ["One.", "Two."]) == "Ada remembers: One. | Two."


class Topics:
    """Stands in for both models: a text means the first of these topics that it touches."""

    words = (("coffee", "drink"), ("trumpets", "deaf"), ("",), ("spaceship",))

    def __init__(self):
        self.read = 0

    def embed(self, texts):
        self.read += len(texts)
        topics = [
            3 if "spaceship" in text else [any(w in text for w in ws) for ws in self.words].index(1)
            for text in texts
        ]
        return np.eye(len(self.words), dtype=np.float32)[topics]

    def is_common(self, text):
        return "spaceship" not in text

    def rank(self, question, passages):
        return np.array([10.0 * ("sixty" in passage) for passage in passages])


@pytest.fixture
def topics(monkeypatch):
    fake = Topics()
    for kind in (encoders.Embedder, encoders.Ranker):
        monkeypatch.setattr(kind, "open", lambda *_: fake)
    return fake


def test_meaning_finds_what_words_miss_and_the_ranker_chooses(workspace, sample, topics):
    memory = Memory.open(workspace, sample, lambda *_: None)
    [passage] = memory.recall("Favourite drink?")
    assert "sixty beans" in passage.text
    assert recalled(memory, "A spaceship?") == "Nothing about spaceship."


def test_a_rare_word_or_a_name_that_the_sources_lack_asks_more_of_a_passage(
    workspace, sample, topics, monkeypatch
):
    memory = Memory.open(workspace, sample, lambda *_: None)
    monkeypatch.setattr(memory, "_scores", lambda _: {0: 95})
    questions = ("What was your job?", "Had you a job?", "What spaceship?", "What of Elvis?")
    assert ["Nothing" in recalled(memory, each) for each in questions] == [False, True, True, True]


def test_sources_are_embedded_again_only_when_they_change(workspace, sample, topics):
    Memory.open(workspace, sample, lambda *_: None)
    once = topics.read
    Memory.open(workspace, sample, lambda *_: None)
    assert topics.read == once
    library.add_text(workspace, sample, "He kept a tame crow.", title="More", origin="", licence="")
    Memory.open(workspace, sample, lambda *_: None)
    assert topics.read == 2 * once + 1
