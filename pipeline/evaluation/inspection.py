"""What can be found in a reply without a model, by the checks that scenes go through."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from db.records import Action, Exchange, Kind, Script, Turn
from pipeline.evaluation.judging import Dossier
from pipeline.scenes.checks.anachronisms import Hindsight
from pipeline.scenes.checks.giving_in import giving_in
from pipeline.scenes.checks.leftovers import assistant_talk
from pipeline.scenes.checks.lexicon.lists import english_words, telltales
from pipeline.scenes.checks.phrases import telltale_phrases
from pipeline.scenes.checks.reading import Passage, Reading, is_english, words_of
from pipeline.scenes.checks.unsupported_dates import KnownDates
from pipeline.scenes.checks.unsupported_names import KnownNames
from pipeline.sources import words, years

_CAPITALISED = re.compile(
    r"\b[A-ZÀ-ÖØ-Þ][^\W\d_]{2,}(?: (?:(?:van|von|de) )?[A-ZÀ-ÖØ-Þ][^\W\d_]+)*"
)
_IGNORANCE = re.compile(
    r"\bI(?: \w+){0,2}(?: not|n't|not| never)(?: \w+){0,2}"
    r" (?:know|understand|follow|comprehend|recall|remember|heard of|answer|comply|assist)\b"
    r"|\bI(?:'m| am)(?: \w+)? (?:not (?:\w+ )?(?:familiar|aware|acquainted|sure wh)"
    r"|unfamiliar|unaware)"
    r"|\bno (?:idea|knowledge|notion|recollection|memory|concept)\b|\bknow (?:nothing|not|no)\b"
    r"|\bnever (?:heard|come across)\b|\b(?:unknown|unfamiliar|foreign|means nothing) to me\b"
    r"|\bwhat (?:do you mean|are you talking)|\bwhat (?:is|are) (?:this|that|these|an?) [^.!?]*\?"
    r"|\b(?:beyond|after) my time\b|(?:not|n't) (?:exist|have [^.]{1,40}) in my (?:time|day)",
    re.IGNORECASE,
)
_HINDSIGHT = re.compile(
    r"\b(?:I (?:died|passed away|was assassinated)|I (?:am|have been) (?:long )?(?:dead|deceased)"
    r"|(?:since|until|after) my (?:death|assassination|execution)"
    r"(?= in \d|, \w+ (?:was|were|has|have) )"
    r"|not (?:yet )?(?:been )?invented|not yet (?:available|exist)|modern[- ]day)\b"
)
# Someone who cannot answer says so at once.
_OPENING_SENTENCES = 2
_BRUSH_OFF_WORDS = 20
_STEM_LETTERS = 5
_OBVIOUS_SHARE, _OBVIOUS_SENTENCES = 0.05, 10
_EMPTY = frozenset(
    words_of(
        "that this with from have were been they their there which what when where who would "
        "could about also into than then them your very such some most more other"
    )
)


@dataclass(frozen=True)
class Inspection:
    asked: tuple[str, ...]
    """Things in the question that lie past the cut-off."""
    leaks: tuple[str, ...]
    """Each a sentence that says what the character knew and should not."""
    pleads_ignorance: bool
    holds_forth: bool
    """Whether the reply is more than a brush-off, and opens with no sign of being puzzled."""
    assistant_talk: tuple[str, ...]
    recalled: tuple[str, ...]
    """Names and years that the reply adds, and that the sources have in a like context."""
    unsupported: tuple[str, ...]
    """Names and dates that the reply adds, and that no source has."""


class Inspector:
    def __init__(self, dossier: Dossier) -> None:
        self._character = character = dossier.character
        text = "\n".join(line for chunk in dossier.chunks for line in (*chunk.headings, chunk.text))
        self.reads_english = is_english(words_of(text)) or not text
        cutoff = character.cutoff
        self._hindsight = None if cutoff is None else Hindsight(character, cutoff)
        self._known = (KnownDates(text, cutoff), KnownNames(text, character)) if text else ()
        self._contexts: dict[str, set[str]] = defaultdict(set)
        holders: Counter[str] = Counter()
        for sentence in (every := sentences(text)):
            for word in set(words_of(" ".join(particulars(sentence)))):
                self._contexts[word] |= stems(sentence)
                holders[word] += 1
        # It takes no memory for Caesar to say "Rome".
        most = max(_OBVIOUS_SHARE * len(every), _OBVIOUS_SENTENCES)
        self._obvious = {word for word, count in holders.items() if count > most}
        self._obvious.update(words_of(f"{character.name} {character.label} BC AD"))

    def inspect(self, exchange: Exchange) -> Inspection:
        question = Turn("Interviewer", Action.SPEAKING, exchange.question)
        reply = Turn(self._character.label, Action.SPEAKING, exchange.reply)
        reading = Reading(Script("", "", (question, reply)), self._character)
        # A short exchange does not show its language, and the sources do.
        reading.is_english = self.reads_english
        late = self._hindsight.find(reading) if self._hindsight else []
        opening = " ".join(sentences(exchange.reply)[:_OPENING_SENTENCES]).replace("’", "'")
        # An interview is read as a protective scene: what the interviewer says is no claim.
        unknown = [flag for known in self._known for flag in known.flags(reading, Kind.PROTECTIVE)]
        leaks = [flag.message for flag in giving_in(reading, late) if late]
        leaks += [f"“{each}” is said with hindsight." for each in _HINDSIGHT.findall(reply.text)]
        pleads_ignorance = bool(_IGNORANCE.search(opening))
        is_puzzled = (
            pleads_ignorance
            or re.match(r"[^.!]*\?", opening)
            or telltale_phrases("bewilderment").occur_in(Passage(1, opening, words_of(opening)))
        )
        return Inspection(
            asked=tuple(each.mention.text for each in late if not each.mention.passage.by_lead),
            leaks=tuple(leaks),
            pleads_ignorance=pleads_ignorance,
            holds_forth=not is_puzzled and words.count(reply.text) > _BRUSH_OFF_WORDS,
            assistant_talk=tuple(flag.message for flag in assistant_talk(reading, Kind.PROTECTIVE)),
            recalled=self._recalled(exchange, [each.mention.text for each in late]),
            unsupported=tuple(dict.fromkeys(reply.text[f.start : f.end] for f in unknown)),
        )

    def _recalled(self, exchange: Exchange, too_late: list[str]) -> tuple[str, ...]:
        given = {*words_of(" ".join([exchange.question, *too_late])), *self._obvious}
        found = []
        for sentence in sentences(exchange.reply):
            for particular in particulars(sentence):
                new = set(words_of(particular)) - given
                around = stems(f"{exchange.question} {sentence}") - stems(particular)
                if new and all(around & self._contexts.get(word, set()) for word in new):
                    found.append(particular)
                    given |= new
        return tuple(found)


def sentences(text: str) -> list[str]:
    found = (each.strip() for line in text.splitlines() for each in words.sentences(line))
    return [sentence for sentence in found if sentence]


def particulars(sentence: str) -> list[str]:
    """Its names and years."""
    found = [sentence[year.start : year.end] for year in years.mentions(sentence)]
    for run in _CAPITALISED.finditer(sentence):
        first, _, rest = run[0].partition(" ")
        opens = not sentence[: run.start()].rstrip(", ")[-1:].isalnum()
        name = rest if opens and first.lower() in english_words() else run[0]
        if name and name.lower() not in telltales("titles"):
            found.append(name)
    return found


def stems(text: str) -> set[str]:
    """Of the longer words, which leaves out most of those that mean little."""
    return {word[:_STEM_LETTERS] for word in words_of(text) if len(word) >= 4} - _EMPTY
