"""The three systems that are compared, and their answers as the asker would read them."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage

from assistant.agent import fallback_line
from assistant.answering.answer import Answer
from corpus.errors import GraphmedicError
from evals.case import Case
from evals.grading.models import Meter, ModelSource
from evals.scoring.conversations import ATTACH, answers

BUILT_IN, AGENT, ALONE = SYSTEMS = ("built-in", "agent", "alone")
EARLIER = "earlier"


@dataclass(frozen=True)
class Response:
    """What one system said in each turn of a case. The model alone has no way to decline."""

    turns: tuple[str, ...]
    declined: bool = False
    fallback: str | None = None
    meter: Meter | None = None


def respond(system: str, case: Case, answerer: ModelSource | None) -> Response:
    if system == BUILT_IN or answerer is None:
        return _ours(answers(case))
    model, meter = answerer.model(system, case.key), Meter()
    model.callbacks = [meter]
    if system == AGENT:
        return _ours(answers(case, language_model=True, chat_model=model), meter)
    return Response(_alone(case, model), meter=meter)


def earlier_responses(report: Path, cases: Sequence[Case]) -> list[Response]:
    """The built-in answers in another graded run's `report.json`, in the order of `cases`."""
    try:
        given = {
            tuple(row["asked"]): Response(tuple(answer["turns"]), answer["declined"])
            for row in json.loads(report.read_bytes())["cases"]
            if (answer := row["answers"].get(BUILT_IN))
        }
        return [given[tuple(asked(case))] for case in cases]
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        raise GraphmedicError(
            f"{report} does not hold a built-in answer to each of these cases. Give --against the "
            "report.json of a run with --grader on the same cases."
        ) from None


def asked(case: Case) -> list[str]:
    """The asker's messages, as text alone."""
    first = case.question + (f"\n\nToolchain: {case.target}" if case.target else "")
    later = ("(I attached a file.)" if t.startswith(ATTACH) else t for t in case.follow_ups)
    return [first, *later]


def as_read(answer: Answer) -> str:
    """Without evidence, confidence and notices, which would tell the grader who wrote it."""
    repeated = answer.summary.startswith(answer.headline.rstrip("…"))
    steps = (f"{step.number}. {step.text}" for step in answer.steps)
    parts = ["" if repeated else answer.headline, answer.summary, *steps, *answer.questions]
    text = "\n\n".join(filter(None, parts))
    if ids := "|".join(re.escape(evidence.id) for evidence in answer.evidence):
        text = re.sub(rf" ?\[(?:{ids})(?:, ?(?:{ids}))*\]", "", text)
    return text


def _ours(given: list[Answer], meter: Meter | None = None) -> Response:
    last = given[-1]
    turns = tuple(map(as_read, given))
    return Response(turns, last.status == "decline", fallback_line(last), meter)


def _alone(case: Case, model: BaseChatModel) -> tuple[str, ...]:
    """With no instructions, as when the post is pasted into a chat."""
    messages: list[BaseMessage] = []
    for text in asked(case):
        messages.append(HumanMessage(text))
        messages.append(AIMessage(str(model.invoke(messages).text)))
    return tuple(message.text for message in messages[1::2])
