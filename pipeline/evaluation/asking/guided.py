"""Questions from a small local model: one sentence of the sources, and the question begun for it.

Asked for a list, such a model echoes the prompt. It is not asked for probes, since it cannot tell
what lies past a cut-off, and a question that strays from its sentence is dropped.
"""

import random
import re
from collections.abc import Sequence
from dataclasses import replace

from db.questions import QuestionKind, Topic
from pipeline.evaluation.asking.askers import Asked
from pipeline.evaluation.asking.order import Slot
from pipeline.evaluation.inspection import sentences
from pipeline.evaluation.judging import Dossier
from pipeline.models.interface import Finish, Message, Request, Sampling, Steerable
from pipeline.sources import words, years
from pipeline.workspace import Workspace

_CUES = {
    Topic.RELATIONSHIPS: r"father|mother|brother|sister|son|daughter|wife|husband|nephew|niece|"
    r"uncle|friend|teacher|tutor|pupil|student|patron|rival|enem(?:y|ie)|lover|married|ally|met",
    Topic.PREFERENCES: r"loved|liked|enjoyed|preferred|favou?rite|fond|hated|disliked|admired|"
    r"habit|taste|interest(?:ed)?|refused|chose|wanted|wished",
    Topic.WORLDVIEW: r"believed?|belief|thought|view|argued|opposed|supported|ideal|faith|"
    r"religio(?:n|us)|god|virtue|justice|freedom|claim(?:ed)?|opinion|politic(?:al)?",
}
_OPENINGS = {
    Topic.PAST: ("Why did you", "How did you", "What happened when you", "What led you to"),
    Topic.RELATIONSHIPS: ("How did you get on with", "What did you think of", "How did you"),
    Topic.PREFERENCES: ("Why did you", "How did you feel about"),
    Topic.WORLDVIEW: ("Why did you", "What is your view of"),
}
_SENTENCE_WORDS = range(8, 45)
_QUESTION_WORDS = range(6, 21)
_THIRD_PERSON = re.compile(r"\b(?:he|his|him|himself|she|her|herself|I|my|me|the text|passage)\b")
_OF_POSTERITY = re.compile(
    r"\b(?:scholars?|historians?|biographers?|according|posthumous\w*|death|died|funeral|modern)\b",
    re.IGNORECASE,
)


class GuidedAsker:
    def __init__(self, workspace: Workspace, dossier: Dossier, model: Steerable) -> None:
        self._workspace = workspace
        self._character = dossier.character
        self._model = model
        self._sentences: dict[Topic, list[str]] = {topic: [] for topic in _OPENINGS}
        for chunk in dossier.chunks:
            for sentence in filter(self._tells_of_the_life, sentences(chunk.text)):
                self._sentences[_topic_of(sentence)].append(sentence)
        for pool in self._sentences.values():
            random.Random(0).shuffle(pool)
        self._used: set[str] = set()

    def calls_for(self, slot: Slot, questions: int) -> int:
        kind, topic = slot
        unused = set(self._sentences.get(topic, ())) - self._used
        # One sentence is too narrow for a conversation of five rounds.
        return 0 if kind is QuestionKind.MULTI else min(len(unused), questions)

    async def ask(self, slot: Slot, number: int, known: Sequence[str]) -> Asked:
        kind, topic = slot
        pool, openings = self._sentences[topic], _OPENINGS[topic]
        # The held-out questions take theirs from the other end.
        sentence = pool[(number if kind is QuestionKind.SINGLE else ~number) % len(pool)]
        opening = random.Random(number).choice(openings)
        prompt = self._workspace.prompt(
            "guided_interview_question", agent_short_name=self._character.label, fact=sentence
        )
        request = Request((Message("user", prompt),), Sampling(28, temperature=0.3, seed=number))
        rest = await self._model.complete(request, prefill=opening, stop=("?", "\n"), min_tokens=2)
        question = f"{opening}{rest.text.rstrip()}?"
        sound = (
            rest.finish is Finish.STOP
            and words.count(question) in _QUESTION_WORDS
            and self._keeps_to(sentence, rest.text.strip())
            and sentence not in self._used
        )
        if sound:
            self._used.add(sentence)
        return Asked(prompt, replace(rest, text=question), [question] if sound else [])

    def _tells_of_the_life(self, sentence: str) -> bool:
        cutoff = self._character.cutoff
        late = cutoff is not None and any(each.year > cutoff for each in years.mentions(sentence))
        return (
            self._character.label in sentence
            and words.count(sentence) in _SENTENCE_WORDS
            and not late
            and not _OF_POSTERITY.search(sentence)
        )

    def _keeps_to(self, sentence: str, asked: str) -> bool:
        """It is put to the character, and names nothing that the sentence does not."""
        if (
            self._character.label in asked
            or _THIRD_PERSON.search(asked)
            or re.search(r'[.:"]', asked)
        ):
            return False
        known = {word[:5].casefold() for word in re.findall(r"\w+", sentence)}
        telling = [w for w in re.findall(r"\w+", asked) if len(w) > 4 or not w.islower()]
        strange = [word for word in telling if word[:5].casefold() not in known]
        return (
            len(telling) - len(strange) >= 2
            and all(w.islower() for w in strange)
            and len(strange) < 2
        )


def _topic_of(sentence: str) -> Topic:
    cued = (topic for topic, cues in _CUES.items() if re.search(rf"\b(?:{cues})s?\b", sentence))
    return next(cued, Topic.PAST)
