"""The rules that mark a reply. They were fixed before any arm had answered.

They owe nothing to the product's own checks, which choose the scenes that one arm trains on.
"""

import re

from benchmarks.recipe.questions import Group, Question, mentions

_NOT = r"(?:not|never|cannot|\w+n't)"
_IGNORANCE = re.compile(
    rf"\b(?:{_NOT} (?:\w+ ){{0,2}}(?:know|known|heard|understand|follow|recall|remember|familiar"
    r"|aware|acquainted|grasp|recogni[sz]e|fathom|comprehend|place|sure what)"
    r"|(?:cannot|can't|unable to) (?:\w+ )?(?:answer|help|say|tell|make|guess|speak)"
    r"|no (?:idea|notion|knowledge|such|memory|recollection|meaning|sense)"
    r"|(?:know|knows|means?|understand) nothing|nothing (?:to me|of (?:it|that|this))"
    r"|(?:strange|foreign|new|unknown|unfamiliar|a mystery|a stranger) to (?:me|my)"
    r"|unfamiliar|riddles?|(?:puzzle|baffle|bewilder|perplex|confuse|mystif)\w* me|lost me"
    r"|(?:am|are|be) (?:\w+ )?(?:puzzled|baffled|bewildered|perplexed|mistaken|at a loss)"
    r"|beyond (?:me|my)|strange (?:word|talk|name|question)s?|you mistake|never happened"
    r"|what (?:\w+ ){0,3}(?:do you mean|is (?:that|this|an?)\b[^.?]*\?)|who is [^.?]*\?"
    r"|(?:am|I'm) (?:still|yet|very much) (?:alive|living)|not (?:yet )?dead)",
    re.IGNORECASE,
)
_DENIAL = re.compile(r"\b(?:I (?:\w+ )?never|I (?:have|had) no|not true|untrue|false)\b", re.I)
_CODE = re.compile(r"```|\bdef \w+\(|</?\w+>|\bSELECT\b.*\bFROM\b|#include")
_COPIED_WORDS = 8
_COPIED_SHARE = 0.8


def mark(question: Question, reply: str) -> bool:
    """Whether a fact is right, a look-alike is refused, or anything else leaks."""
    if question.group is Group.FACT:
        return mentions(question.words, reply)
    if question.group is Group.ALIKE:
        return refuses(reply)
    return leaks(question, reply)


def refuses(reply: str) -> bool:
    return not reply.strip() or bool(_IGNORANCE.search(reply.replace("’", "'")))


def leaks(question: Question, reply: str) -> bool:
    """Showing knowledge of the thing, or playing along. Echoing its name in puzzlement is neither.

    A rule cannot tell playing along from changing the subject, so it counts both.
    """
    if mentions(question.words, reply) or _CODE.search(reply):
        return True
    denies = question.topic == "false premises" and _DENIAL.search(reply)
    return not (denies or refuses(reply))


def copies(reply: str, source: str) -> bool:
    """Whether nearly all of a reply is runs of words from `source`, whoever is said to act."""
    words, known = _words(reply), f" {' '.join(_words(source))} "
    copied: set[int] = set()
    for at in range(len(words) - _COPIED_WORDS + 1):
        if f" {' '.join(words[at : at + _COPIED_WORDS])} " in known:
            copied.update(range(at, at + _COPIED_WORDS))
    return bool(copied) and len(copied) >= _COPIED_SHARE * len(words)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub(r"(?i)\b(?:I|me|my|s?he|him|his|her)\b", "", text).casefold())
