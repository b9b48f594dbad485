"""What a heading says about its section, in the languages of the larger Wikipedias."""

import re
from collections.abc import Sequence

_BACK_MATTER = re.compile(
    r"references|notes|footnotes|endnotes|citations|sources|bibliography|see also|"
    r"further reading|external links|works cited|cited sources|explanatory notes|contents|"
    r"notes and references|references and notes|table of contents|navigation|gallery|"
    r"einzelnachweise|anmerkungen|literatur|weblinks|siehe auch|quellen|belege|"
    r"notes et références|références|bibliographie|voir aussi|liens externes|annexes|"
    r"referencias|notas|bibliografía|véase también|enlaces externos|note|bibliografia|"
    r"voci correlate|altri progetti|collegamenti esterni|referências|ver também|"
    r"ligações externas|zie ook|externe links|noten|bronnen|przypisy|zobacz też|"
    r"linki zewnętrzne|примечания|литература|ссылки|см\. также|脚注|注釈|出典|参考文献|関連項目|"
    r"外部リンク|注释|註釋|参考资料|參考資料|參考文獻|参见|參見|外部链接|外部連結|각주|"
    r"참고 문헌|같이 보기|외부 링크|مراجع|انظر أيضًا|وصلات خارجية"
)

# "Influence" is what a life left behind, and "Influences" what shaped it; a hero's "Reception
# at court" happened to him. So some words count anywhere in a heading and others only alone.
_LEGACY = re.compile(
    r"\b(?:legacy(?! of the)|posthumous|historiography|commemorations?"
    r"|memorials|portrayals?|depictions"
    r"|adaptations|(?:popular|pop|modern) culture|cultural (?:references|impact|influence)"
    r"|(?:critical|later|modern|historical) (?:reception|reputation|assessments?|views)"
    r"|behind the scenes|nachleben|nachwirkung|rezeption|postérité|legado|eredità"
    r"|cultura (?:popular|di massa)|culture populaire|наследие|память|в культуре)\b"
    r"|(?:^|\band )(?:reception|influence|reputation|tributes|monuments|namesakes|eponyms)"
    r"(?:$| and\b)"
    r"|^in (?:other media|(?:the )?(?:arts?|fiction|film|literature|media|culture))\b"
    r"|後世|后世|評価|评价|評價|紀念|纪念|登場する作品|평가|대중 ?문화"
)


def is_back_matter(heading: str) -> bool:
    return _BACK_MATTER.fullmatch(heading.casefold().rstrip(":")) is not None


def is_legacy(headings: Sequence[str]) -> bool:
    """Whether a section tells how the world remembers its subject, which they cannot know."""
    return any(_LEGACY.search(heading.casefold()) for heading in headings)
