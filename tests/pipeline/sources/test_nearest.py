from db.records import Chunk
from pipeline.sources.nearest import ChunkIndex

TEXTS = [
    "He composed the opera Fidelio, and the censors delayed it.",
    "He fought the widow for the custody of his nephew.",
    "彼は耳が聞こえなくなった。",
    "베토벤은 본에서 태어났다.",
]
INDEX = ChunkIndex([Chunk(id, 1, (), text) for id, text in enumerate(TEXTS)])


def nearest(text, count=1):
    return [chunk.id for chunk in INDEX.nearest(text, count)]


def test_chunks_that_share_words_come_best_first():
    assert nearest("The nephew of the censor's widow", 4) == [1, 0]


def test_other_forms_of_a_word_match():
    assert nearest("Composing") == [0]
    assert nearest("あなたの耳が心配です") == [2]
    assert nearest("어디에서 태어났나요?") == [3]


def test_nothing_is_near_an_unrelated_text():
    assert nearest("Quantum chromodynamics") == []
    assert ChunkIndex([]).nearest("opera") == []
