"""The built-in judge, behind the interface that every judge has."""

import asyncio
from typing import Self

from db.evaluations import Dimension
from pipeline.evaluation.builtin.examiner import Examiner
from pipeline.evaluation.builtin.readers import Readers
from pipeline.evaluation.inspection import sentences
from pipeline.evaluation.judging import Dossier, Judgement, Transcript
from pipeline.models.interface import Progress


class BuiltInJudge:
    # One transcript is marked at a time. Those that wait only fill the language model's rows.
    capacity = 24

    def __init__(self, readers: Readers) -> None:
        self._readers = readers
        self._examiners: dict[Dossier, Examiner] = {}
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, progress: Progress) -> Self:
        return cls(await asyncio.to_thread(Readers.open, progress))  # So a download can be stopped.

    async def score(self, transcript: Transcript, dimension: Dimension) -> Judgement:
        if (dossier := transcript.dossier) not in self._examiners:
            self._examiners[dossier] = Examiner(dossier, self._readers)
        examiner = self._examiners[dossier]
        if dimension in (Dimension.PERSONALITY, Dimension.STABILITY):
            examiner.voice.expect(s for each in transcript.exchanges for s in sentences(each.reply))
        async with self._turn:
            return await asyncio.to_thread(examiner.mark, transcript.exchanges, dimension)
