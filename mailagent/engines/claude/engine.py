"""The `claude` engine: one call to read a mail and one to draft, neither with any tool."""

import json
from typing import get_args

from mailagent.drafting.brief import Brief
from mailagent.engines.base import Case, Engine, Meter, Verdict
from mailagent.engines.claude import prompts, reader, writer
from mailagent.engines.claude.client import ClaudeClient
from mailagent.engines.claude.fields import Fields, meanings
from mailagent.engines.claude.model import InvalidOutput, Schema
from mailagent.engines.corrections import Corrections
from mailagent.engines.reading import Reading
from mailagent.times.model import Intent

_VERDICT_SCHEMA: Schema = {
    "type": "object",
    "properties": {"answer": {"type": "string", "enum": list(get_args(Verdict))}},
    "required": ["answer"],
    "additionalProperties": False,
}
_VERDICTS: dict[str, Verdict] = meanings({"yes": "true", "no": "false", "unsure": "unknown unclear maybe"})


class ClaudeEngine:
    name = "claude"

    def __init__(self, client: ClaudeClient, local: Engine, corrections: Corrections) -> None:
        self._client = client
        self._local = local
        self._corrections = corrections

    def read(self, case: Case, meter: Meter) -> Reading:
        def guess_intent() -> Intent | None:
            meeting = self._local.read(case, meter).meeting
            return meeting.intent if meeting else None

        def validate(data: dict[str, object]) -> Reading:
            return reader.to_reading(data, case, guess_intent)

        shown = reader.describe_case(case)
        reading = self._client.structured(
            "read", prompts.READ, shown, reader.SCHEMA, validate, meter, "small"
        )
        return self._corrections.adjust(case.mail, reading, case.times)

    def write(self, brief: Brief, meter: Meter) -> str:
        shown = writer.describe_brief(brief)
        return self._client.structured(
            "write", prompts.WRITE, shown, writer.SCHEMA, writer.to_draft, meter, "large", prose_field="body"
        )

    def answer(self, question: str, text: str, meter: Meter) -> Verdict:
        shown = json.dumps(
            {"question": question, "text": reader.clip(text, reader.MAX_BODY_CHARS)}, ensure_ascii=False
        )
        return self._client.structured(
            "answer",
            prompts.ANSWER,
            shown,
            _VERDICT_SCHEMA,
            _to_verdict,
            meter,
            "small",
            prose_field="answer",
        )


def _to_verdict(data: dict[str, object]) -> Verdict:
    verdict = Fields(data).choice(_VERDICTS, "answer", "verdict", "result")
    if verdict is None:
        raise InvalidOutput("answer must be yes, no or unsure")
    return verdict
