"""What makes a judge, an interviewer or a contender another one, so that nothing stale is reused.

Each mark is empty where there is nothing to tell apart, as in work that was stored without one.
"""

import hashlib

from db.evaluations import ON_SOURCES
from pipeline.chat.contender import Contender
from pipeline.evaluation.builtin.name import NAME
from pipeline.evaluation.judging import Dossier
from pipeline.settings import ModelChoice
from pipeline.workspace import Workspace

_LETTERS = 6


def judge_title(workspace: Workspace, judge: ModelChoice | None) -> str:
    return judge.title + _own_prompts(workspace, "prompt_score_llm_*") if judge else NAME


def judge_name(workspace: Workspace, dossier: Dossier, judge: ModelChoice | None) -> str:
    """What its verdicts are stored under."""
    return judge_title(workspace, judge) + _sources(dossier)


def interviewer_name(workspace: Workspace, interviewer: ModelChoice) -> str:
    prompts = _own_prompts(workspace, "agent_meta_prompt_interviewer_chatgpt", "next_question")
    return interviewer.title + prompts


def circumstances(workspace: Workspace, dossier: Dossier, speaker: Contender) -> str:
    """What shapes its answers from outside. A checkpoint carries its own prompt."""
    prompts = () if speaker.checkpoint else ("agent_meta_prompt_chatgpt", "agent_meta_prompt_sft")
    return _own_prompts(workspace, *prompts) + (_sources(dossier) if speaker.memory else "")


def _sources(dossier: Dossier) -> str:
    return ON_SOURCES + dossier.fingerprint[:_LETTERS]


def _own_prompts(workspace: Workspace, *patterns: str) -> str:
    own = sorted(file for each in patterns for file in workspace.prompts_folder.glob(f"{each}.txt"))
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in own)).hexdigest()
    return f" with prompts {digest[:_LETTERS]}" if own else ""
