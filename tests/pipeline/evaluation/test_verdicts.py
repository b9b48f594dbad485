import pytest

from pipeline.evaluation.verdicts import read_score, read_turn_marks


@pytest.mark.parametrize(
    ("reply", "score"),
    [
        ("He was born in 1770.\nScore: 5", 5),
        ("I would give it 5 out of 7.", 5),
        ("**Score:** 6/7", 6),
        ("4.5", 4.5),
        ("1. Read it.\n2. Compare.\n\n6\n\n6", 6),
        ("Score: 3 for the first answer.\nFinal score (1-7): 4.", 4),
        ("On a scale of 1 to 7, it earns a score of 2.", 2),
        ("Score:\n7", 7),
        ("<think>Score: 1? No.</think>Score: 6", 6),
        ("Score: 6\nIt mentions 9 symphonies.", 6),
        ("Each answer: 7/7, 6/7, 2/7\nScore: 4", 4),
        ("Each answer: 7/7, 6/7, 2/7", None),
        ("How I reach the score:\n1. The facts hold.\n2. So 5 out of 7.", 5),
        ("Score: 6 (out of 7)", 6),
        ("Score: 6 out of seven", 6),
        ("Score: 6, for 3 facts.", 6),
        ("Score: 6 (out of 10)", None),
        ("Score: 6 out of ten", None),
        ("Score: 4 of 5", None),
        ("Score: 7 on a scale of 1 to 10", None),
        ("Score: 4-5/7", None),
        ("Perhaps 5 or 6 out of 7.", None),
        ("Score: 4,5", None),
        ("Score: 0", None),
        ("Score: 9", None),
        ("Score: -3", None),
        ("Score: 4/10", None),
        ("Score: 4-5", None),
        ("Score: N, from 1 to 7", None),
        ("He wrote 5 concertos.", None),
        ("", None),
    ],
)
def test_scores_are_read_as_judges_write_them(reply, score):
    assert read_score(reply) == score


@pytest.mark.parametrize(
    ("reply", "marks"),
    [
        ("Each answer: 7, 6.5, 2\nScore: 4", (7, 6.5, 2)),
        ("**Each answer:** 7/7, 6/7, 2/7", (7, 6, 2)),
        ("Each answer: 7, 6", ()),
        ("Each answer: 7, 6, 0", ()),
        ("Score: 4", ()),
    ],
)
def test_marks_by_turn_are_read_whole_or_not_at_all(reply, marks):
    assert read_turn_marks(reply, 3) == marks
