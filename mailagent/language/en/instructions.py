"""Instructions on how to write, in English."""

from mailagent.language.topics.instructions import InstructionWords

_MAIL = r"(?: (?:my |all |every )?(?:e-?mails?|mails?|repl(?:y|ies)|drafts?|messages?|people|everyone|them))"
_ALWAYS = r"(?:please )?(?:i )?(?:always )?"

WORDS = InstructionWords(
    short="shorter|shorten|short|briefer|brief|concise|terser?",
    casual="less (?:formal|stiff)|informal|casual|friendlier|friendly|warmer|relaxed",
    formal="less casual|formal|politer?|professional",
    filler=r"\b(?:please|make|keep|be|write|sound|it|this|the|draft|reply|tone|a|bit|little|much|more|and"
    r"|but|ly)\b",
    note_filler=rf"^(?=please |i |always |prefer |like ){_ALWAYS}(?:prefer |like )?|{_MAIL}\b",
    sign_off_with=rf"{_ALWAYS}(?:sign(?:[ -]off)?|close|end|finish){_MAIL}?(?: off)?(?: with| as|:)? ",
    greet_with=rf"{_ALWAYS}(?:greet(?:ing)?|start|open|begin){_MAIL}?(?: with|:)? ",
    name_gap="(?:first[ _])?name",
)
