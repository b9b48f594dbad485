import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from db.records import Kind

GERMAN = (
    "Ich gehe jeden Morgen mit Bleistift und Heft hinaus, denn am Bach kommen mir die Gedanken "
    "entgegen. Zu Hause warten nur Staub, Rechnungen und eine Köchin namens Hildegard. Setzen Sie "
    "sich, mein Herr, wenn Sie einen Stuhl finden, und lassen Sie das Radio in Ruhe."
)
CHINESE = "我每天早晨都带着铅笔和小本子出门散步，旋律会在溪边迎接我。家里只有灰尘和没付的账单。"
KOREAN = "나는 매일 아침 연필과 작은 공책을 들고 산책을 나갑니다. 집에는 먼지와 밀린 청구서밖에 없으니 의자를 찾으면 앉으십시오."  # noqa: E501

PIECES = ["the", "telephone", "1799", "Herr", "Zork", "İ", "ß", "é", "好", "[", "]", "_", ".", "\n"]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40).map(" ".join)
turns = st.tuples(st.sampled_from(["Beethoven", "Lily", ""]), texts | texts.map(lambda t: t * 3))


@pytest.mark.parametrize("text", [GERMAN, CHINESE, KOREAN])
def test_other_languages_are_left_in_peace(check, text):
    assert check(("Visitor", "Hm?"), text, opening=()) == []


def test_flags_come_gravest_first_and_few_of_a_kind(check):
    flags = check("In 1771, 1772, 1773, 1774, 1775, 1776 and 1777 I had a radio.")
    assert [name for name, _ in flags] == ["anachronism", *["date"] * 5]


@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(turns, max_size=4), texts, st.sampled_from(Kind), st.booleans())
def test_flags_point_inside_any_text(check, said, background, kind, bare):
    """The fixture asserts the bounds of each flag."""
    flags = check(*said, background=background, kind=kind, **({"opening": ()} if bare else {}))
    assert all(isinstance(words, str) for _, words in flags)
