"""Checks on the shape of a script: who speaks and thinks, how long it is, how it ends."""

from collections.abc import Iterator
from string import ascii_uppercase

from db.records import Action, Flag, Kind
from pipeline.scenes.checks.reading import Reading
from pipeline.scenes.parsing.tidying import stops_short

TRAINING_WINDOW = 2048
FEWEST_WORDS = 50
FEWEST_WORDS_OF_A_LONE_TURN = 250
FEWEST_WORDS_OF_A_RECALL = 12
LEAST_LEAD_SHARE = 0.1
_QUOTED_WORDS = 6
_META_PROMPT_TOKENS = 44
_LABEL_TOKENS = 3.2


def lead_missing(reading: Reading) -> Iterator[Flag]:
    own = [turn for turn in reading.turns if turn.by_lead]
    if not own:
        yield Flag("lead", f"{reading.lead} has no turn. Relabel a speaker, or add an alias.")
    elif sum(len(turn.words) for turn in own) < LEAST_LEAD_SHARE * len(reading.words):
        yield own[0].flag("lead", f"{reading.lead} has under a tenth of the words.")
    elif reading.speakers and all(
        turn.action is Action.THINKING
        for turn in reading.script.turns
        if turn.speaker not in reading.speakers
    ):
        yield own[0].flag("lead", f"{reading.lead} only thinks while others speak.")


def others_thinking(reading: Reading) -> Iterator[Flag]:
    for turn, passage in zip(reading.script.turns, reading.turns, strict=True):
        if turn.action is Action.THINKING and not passage.by_lead:
            message = f"{turn.speaker} thinks, and only {reading.lead} should. Cut it or say it."
            yield passage.flag("thinking", message)


def cut_off(reading: Reading) -> Iterator[Flag]:
    if not reading.turns:
        return
    *earlier, last = reading.turns
    text = last.text.rstrip()
    if not stops_short(text):
        return
    # Some writers, and some languages, do not mark the end of a sentence.
    if text and 2 * sum(stops_short(turn.text.rstrip()) for turn in earlier) > len(earlier):
        return
    ending = " ".join(text.split(" ")[-_QUOTED_WORDS:])
    message = "The last turn stops mid-sentence. Finish it or trim it."
    yield last.flag("cut-off", message, (len(text) - len(ending), len(text)))


def too_short(reading: Reading, kind: Kind) -> Iterator[Flag]:
    fewest = FEWEST_WORDS if len(reading.turns) > 1 else FEWEST_WORDS_OF_A_LONE_TURN
    if kind is Kind.RECALL and len(reading.turns) > 1:
        fewest = FEWEST_WORDS_OF_A_RECALL
    if not (reading.is_english or reading.text.isascii()):
        fewest //= 3  # Korean or Finnish says in one word what English says in two or three.
    if len(reading.words) < fewest:
        yield Flag("short", f"Under {fewest} words: too little to learn from.")


def too_long(reading: Reading) -> Iterator[Flag]:
    script = reading.script
    tokens = _META_PROMPT_TOKENS + estimated_tokens(f"{script.location} {script.background}")
    for turn, passage in zip(script.turns, reading.turns, strict=True):
        tokens += _LABEL_TOKENS + estimated_tokens(f"{turn.speaker} {turn.text}")
        if tokens > TRAINING_WINDOW:
            message = f"Training stops about here, at {TRAINING_WINDOW:,} tokens. Trim or split."
            yield passage.flag("long", message)
            return


def no_background(reading: Reading) -> Iterator[Flag]:
    if not reading.background.words:
        yield Flag("background", "There is no background. Say when this is and who is there.")


def estimated_tokens(text: str) -> float:
    """Fitted to SmolLM2's tokenizer, which spends most on marks, capitals and other scripts."""
    encoded = text.encode(errors="replace")
    marks = len(encoded) - len(encoded.translate(None, b".,;:!?'\"()-"))
    capitals = len(encoded) - len(encoded.translate(None, ascii_uppercase.encode()))
    return 0.156 * len(text) + 1.76 * marks + 0.58 * capitals + 0.9 * (len(encoded) - len(text))
