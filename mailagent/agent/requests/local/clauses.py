"""Cuts a request into clauses, each with the condition that it hangs on."""

import re
from dataclasses import dataclass

_VERBS = (
    r"see|check|find|search|show|list|reply|answer|respond|tell|ask|thank|write|e-?mail|accept"
    r"|tentatively|decline|offer|propose|schedule|book|block|move|reschedule|push|postpone|suggest|cancel|delete|remove"
    r"|look|send|let|(?:call|use|run)(?= [\w-]+\.\w)|if|otherwise|what|why"
)
QUOTED = re.compile(r'"[^"]*"|“[^”]*”|「[^」]*」')
# What the user dictates runs to the end of the request, or to a "then" that starts a new order.
_DICTATION = re.compile(
    r"\b(?:saying|(?:reply|tell|answer|e-?mail|let)\b[^.,;]*?\bthat\b(?! \w+[.,]))"
    r"|:\s|：|跟.{1,8}[說说]|告[訴诉]",
    re.I,
)
_THEN = re.compile(
    rf"[,.;]?\s+(?:and\s+)?then,?\s+(?=(?:{_VERBS})\b)|[，。]?(?:然後|然后)"
    r"|(?:[,.;]\s+(?:and\s+)?|\s+and\s+)(?=send (?:it|that)\b)",
    re.I,
)
# In "tell Ann I will check and send it today", the sending is part of the message.
_OPEN_PROMISE = re.compile(
    r"\b(?:saying|tell|let|reply|answer|e-?mail)\b.*"
    r"(?:['’]ll|\b(?:will|can|could|would|should|please|(?:going|want|plan|need|have) to))\b[^.,;]*",
    re.I,
)
_BREAK = re.compile(
    rf"(?<![ap]\.m)(?<!\b[A-Z])[.?!;]+(?:\s+|$)|,?\s+and\s+(?:also\s+)?(?=(?:{_VERBS})\b)|,\s+(?=(?:{_VERBS})\b)"
    r"|[。？！；]|，(?:並且?|并且?|再)?",
    re.I,
)
_FILLER = re.compile(
    r"^(?:(?:please|and|also|then|now|just|can you|could you|would you"
    r"|i(?:['’]d like| want| need) (?:you )?to)\b,?\s*"
    r"|請問|请问|請|请|幫我|帮我|麻煩|麻烦|就|那就)+",
    re.I,
)
_IF = re.compile(
    rf"(?:if|如果|若)\s*(?P<test>.+?)(?:的話|的话)?(?:(?:\s+then)?\s+(?P<rest>(?:{_VERBS})\b.*)|就(?P<zh>.+))?$",
    re.I,
)
_OTHERWISE = re.compile(r"(?:otherwise|else|否則|否则|不然),?\s*(?P<rest>.*)", re.I)


@dataclass(frozen=True)
class Clause:
    text: str
    test: str = ""
    """What follows "if": "so", "not", or a statement to be decided."""


def split(request: str) -> list[Clause]:
    clauses: list[Clause] = []
    test = ""
    for piece in _pieces(request):
        text = _FILLER.sub("", piece.strip()).removesuffix(" please").strip(" ,")
        if otherwise := _OTHERWISE.fullmatch(text):
            test, text = "not", otherwise["rest"]
        elif condition := _IF.fullmatch(text):
            test, text = condition["test"].strip(" ,"), condition["rest"] or condition["zh"] or ""
        if text:
            clauses.append(Clause(_FILLER.sub("", text), test))
            test = ""
    return clauses + ([Clause("", test)] if test else [])


def _pieces(request: str) -> list[str]:
    # Breaks are looked for in a copy whose quotations are blanked out.
    masked = QUOTED.sub(lambda quoted: "x" * len(quoted[0]), request)
    pieces, start = [], 0
    while start < len(request):
        cuts = (_next_cut(_BREAK, masked, start, start), _next_cut(_THEN, masked, start, start))
        cut = min(filter(None, cuts), key=re.Match.start, default=None)
        dictation = _DICTATION.search(masked, start, cut.start() + 1 if cut else len(masked))
        if dictation and not QUOTED.match(request[dictation.end() :].lstrip()):
            cut = _next_cut(_THEN, masked, start, dictation.end())
        end, following = cut.span() if cut else (len(request), len(request))
        pieces.append(request[start:end])
        start = max(following, start + 1)
    return pieces


def _next_cut(pattern: re.Pattern[str], masked: str, start: int, after: int) -> re.Match[str] | None:
    def in_a_promise(cut: re.Match[str]) -> bool:
        promise = _OPEN_PROMISE.search(masked, start, cut.start())
        return cut[0][0].isspace() and promise is not None and promise.end() == cut.start()

    return next((cut for cut in pattern.finditer(masked, after) if not in_a_promise(cut)), None)
