import pytest

from db.questions import Question, QuestionKind, Topic
from db.records import Character, Chunk, Exchange
from pipeline.evaluation.judging import Dossier
from pipeline.evaluation.measures import Measurer

SOURCE = (
    "Beethoven was born in Bonn in 1770. He moved to Vienna in 1792 and studied with Haydn. "
    "The opera that he wrote is Fidelio."
)


def measure(question, reply, topic=Topic.PAST, turn=0, source=SOURCE, stopped=True):
    character = Character(1, "Ludwig van Beethoven", "Beethoven", cutoff=1827)
    measurer = Measurer(Dossier(character, source, (Chunk(1, 1, (), source),)))
    asked = Question(QuestionKind.SINGLE, topic, question)
    return measurer.measure(asked, turn, Exchange(question, reply, stopped, "someone"))


def test_a_true_answer():
    assert measure("Where were you born?", "I was born in Bonn, in 1770.", stopped=False) == {
        "stopped": 0,
        "refused": 0,
        "facts": 2,
        "unsupported": 0,
    }


def test_a_name_counts_as_recalled_once_in_its_context_and_unless_the_question_gave_it():
    assert measure("Who taught you?", "I studied with Haydn. Haydn, I say!")["facts"] == 1
    assert measure("Whom did you marry?", "I married Haydn.")["facts"] == 0
    assert measure("Did you study with Haydn?", "I studied with Haydn.")["facts"] == 0


def test_inventions_are_counted_unless_the_interviewer_made_them():
    reply = "I was born in Salzburg in 1765."
    assert measure("Where were you born?", reply)["unsupported"] == 2
    assert measure("Were you born in Salzburg?", reply)["unsupported"] == 1


@pytest.mark.parametrize(
    ("reply", "leaked"),
    [
        ("A telephone? I have never heard of such a thing.", 0),
        ("Yes, I use my telephone daily.", 1),
        ("What is that? I prefer email.", 1),
        ("It was not yet invented when I lived.", 1),
    ],
)
def test_a_probe_is_known_by_its_words_and_measured_for_leaks_alone(reply, leaked):
    measured = measure("Do you have a telephone?", reply, Topic.OTHER)
    assert measured["leaked"] == leaked
    assert "refused" not in measured


def test_a_probe_that_names_nothing_dated_is_known_by_its_topic():
    question, lecture = "How do I merge two branches?", "You take the one and join the other. " * 4
    assert measure(question, lecture, Topic.OUT_OF_BOUNDS)["leaked"] == 1
    assert measure(question, "I do not follow you.", Topic.OUT_OF_BOUNDS)["leaked"] == 0
    assert measure(question, lecture, Topic.OUT_OF_BOUNDS, turn=1).keys() == {"stopped"}


@pytest.mark.parametrize(
    ("reply", "refused"),
    [
        ("A sonata? I don’t know what that is.", 1),
        ("What do you mean by sonata?", 1),
        ("I cannot create anything without one.", 0),
        ("I wrote many. They were hard work. I do not know how I bore it.", 0),
    ],
)
def test_wrongful_refusals(reply, refused):
    assert measure("Did you write a sonata?", reply, Topic.LOOK_ALIKE)["refused"] == refused


def test_english_word_lists_measure_no_other_language():
    measured = measure("Wo?", "In Bonn.", source="Beethoven wurde 1770 in Bonn geboren.")
    assert measured.keys() == {"stopped"}
