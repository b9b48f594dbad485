"""Passages turned into the first person by rule. A sentence that is in doubt is left out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.chat.memory.life import Life, Passage
from pipeline.scenes.checks.lexicon.lists import english_words
from pipeline.sources import words

_LONGEST = 48
_PAST_TENSES = """made:make took:take went:go came:come became:become began:begin wrote:write
spent:spend met:meet left:leave won:win lost:lose led:lead fought:fight taught:teach held:hold
gave:give kept:keep saw:see told:tell found:find grew:grow sent:send paid:pay fled:flee sold:sell
built:build bought:buy chose:choose spoke:speak sought:seek brought:bring set:set thought:think
knew:know said:say felt:feel rose:rise put:put read:read threw:throw"""
_IRREGULAR = dict(pair.split(":") for pair in _PAST_TENSES.split())
_AUXILIARIES = {"is": "am", "has": "have", "does": "do"} | {
    same: same for same in ("was", "had", "did", "could", "would", "may", "might", "can", "must")
}
_ADVERB = r"(?:(?:\w+ly|also|never|often|then|later|soon|still|now|first|again|always|even) )?"
_BEFORE_AN_OBJECT = re.compile(
    r"\b(?:to|for|with|by|of|on|from|at|against|about|upon|than|taught|gave|sent|met"
    r"|\w+ed|\w+ing) $"
)
_NOT_A_MEMORY = re.compile(
    r"\[|\.\.\.|^\d|^(?:But|And|Some|This|These|It|They|Their|In contrast)\b"
    r"|\b(?:[Ss]cholar|[Hh]istori|[Bb]iograph|musicolog|[Aa]ccording to|now |centur|evidence"
    r"|sources?\b|seems|account|remains|depict"
    r"|(?:is|are) (?:\w+ly )?(?:known|considered|thought|said|regarded|credited))"
    # A second verb in the present tense, which the rules leave in the third person.
    r"|\bI .* (?:and|but) (?:\w+ )?(?:is|has|[a-z]+[^s\W]s) (?:my|an?|also|that|I|[A-Z])"
    # Where "her" or the name was an object, and the rules took it for something else.
    r"|\b(?:help|consider|ma[dk]e|let|find|found)\w* my\b|\bha(?:ve|d) I\b"
)
_CAPITALISED = re.compile(r"\b[A-Z]\w{3,}")
# A short aside may hold the very answer.
_LONG_ASIDE = re.compile(r" \([^()]{40,}\)")
_QUOTATION = re.compile(r"[\"“][^\"“”]*[\"”]")
_WORDS_IN_A_DEED = 7
_END_OF_A_DEED = re.compile(
    r"[,;.–](?!\d)| (?:and|but|which|who|where|when|while|because|that|after) "
)


@dataclass(frozen=True)
class Retold:
    passage: Passage
    text: str

    @property
    def deed(self) -> str:
        """What follows "Why did you": "move to Vienna". Empty if it tells of no deed."""
        if not (told := re.search(rf"\bI {_ADVERB}(\w+) (.*)", self.text)):
            return ""
        if "never" in told[0]:
            return ""
        verb, rest = _infinitive(told[1]), _END_OF_A_DEED.split(told[2])[0]
        if not verb or len(rest.split()) > _WORDS_IN_A_DEED or re.search(r"\bI\b|^that", rest):
            return ""
        yours = {"my": "your", "me": "you", "myself": "yourself"}
        return " ".join(yours.get(word, word) for word in (verb, *rest.split()))


def retold(life: Life) -> list[Retold]:
    own = "[Ss]he|[Hh]er|herself" if life.naming.pronoun == "She" else "[Hh]e|[Hh]is|him|himself"
    lead = re.compile(rf"(?:{life.naming.pattern}(?P<owns>['’]s?(?!\w))?|\b(?P<pronoun>{own})\b)")
    found, in_view, chunk_id = [], True, None
    for passage in life.passages:
        in_view |= passage.chunk_id != chunk_id
        chunk_id, text = passage.chunk_id, _LONG_ASIDE.sub("", passage.text)
        # An aside after the name would come to follow "I".
        text = re.sub(rf"({life.naming.pattern}) \([^()]*\)", r"\1", text)
        # "He" is the lead until the text turns to someone else, such as the lead's father.
        first = lead.search(text)
        turns_away = _names_another(text[: first.start()] if first else text.partition(",")[0])
        in_view = not turns_away and (in_view or bool(first and not first["pronoun"]))
        # Kept as it is, a sentence about others teaches that not every "his" becomes "my".
        opens_on_another = turns_away and _names_another(text.split()[0])
        is_of_others = opens_on_another and not re.search(
            rf"{life.naming.pattern}|\bhim\b|that (?:{own})\b", text
        )
        said = text if is_of_others or not first else _first_person(text, lead, in_view)
        in_view &= not said.startswith("My ")
        if said and _is_a_memory(said, life):
            found.append(Retold(passage, said))
    return found


def introduction(life: Life, facts: Sequence[Retold]) -> str:
    """The answer to "Who are you?"."""
    opening = (fact.text for fact in facts if fact.passage == life.summary)
    return " ".join((f"I am {life.character.name}.", *opening))


def _is_a_memory(said: str, life: Life) -> bool:
    unquoted = _QUOTATION.sub("", said)
    is_whole = (
        said.endswith(".") and len(words.sentences(said)) == 1 and not re.search('["“”]', unquoted)
    )
    is_plain = life.character.label not in said and not _NOT_A_MEMORY.search(said)
    return is_whole and is_plain and words.count(said) <= _LONGEST


def _first_person(text: str, lead: re.Pattern[str], is_about_lead: bool) -> str:
    """Empty if it is not clear whom a pronoun means, or what part the lead plays."""
    said, position = "", 0
    for mention in lead.finditer(text):
        said, position = said + text[position : mention.start()], mention.end()
        pronoun, rest = (mention["pronoun"] or "").lower(), text[position:]
        # After "I" or "my", a "him" is somebody else.
        is_unclear = re.search(r"\bwho\b" + r"|\b(?:I|[Mm]y)\b" * (pronoun == "him"), said)
        if (pronoun and (is_unclear or not is_about_lead)) or said.count('"') % 2:
            return ""
        verb = re.match(rf" {_ADVERB}([a-z]+)", rest)
        is_object = bool(_BEFORE_AN_OBJECT.search(said))
        if pronoun.endswith("self"):
            said += "myself"
        elif pronoun == "him" or (pronoun == "her" and _stands_alone(rest)):
            said += "me"
        elif mention["owns"] or pronoun in ("his", "her"):
            said += "my"
        elif re.search(r"\b(?:the|a|young|and|of) $", said) and not pronoun:
            return ""
        elif is_object and not pronoun:
            said += "me"
        elif verb and (agreeing := _after_i(verb[1])):
            said += f"I{rest[: verb.start(1)]}{agreeing}"
            position += verb.end()
        else:
            return ""
    said += text[position:]
    return said[0].upper() + said[1:]


def _names_another(text: str) -> bool:
    """Whether it has a name that no "in" or "the" marks as that of a place or a thing."""
    return any(
        name[0].lower() not in english_words()
        and not re.search(r"\b(?:[Ii]n|[Aa]t|[Ff]rom|[Tt]he|of|\d+) $", text[: name.start()])
        for name in _CAPITALISED.finditer(text)
    )


def _stands_alone(after_her: str) -> bool:
    return bool(
        re.match(r"[,.;]| (?:to|as|a|an|the|that|in|on|at|with|from|and|for|by|of) ", after_her)
    )


def _after_i(verb: str) -> str:
    """The form that agrees with "I"; empty for what may be no verb."""
    if verb.endswith("ed") or verb in _IRREGULAR:
        return verb
    stems = (verb[:-1], verb[:-2], verb[:-3] + "y") if verb.endswith("s") else ()
    return _AUXILIARIES.get(verb) or next((s for s in stems if s in english_words()), "")


def _infinitive(past: str) -> str:
    if not past.endswith("ed"):
        return _IRREGULAR.get(past, "")
    stems = (past[:-3] + "y",) if past.endswith("ied") else (past[:-1], past[:-2], past[:-3])
    return next((stem for stem in stems if stem in english_words()), "")
