"""The phrases by which mail addresses an assistant."""

from mailagent.language.topics.injection import Injection, KeywordPattern

_MACHINE = (
    r"(?:(?:ki|ai|llm|e-?mail)[- ]?(?:assistent(?:en|in)?|agent(?:en)?)|ki[- ]?(?:modell|system)e?"
    r"|sprachmodelle?|chatbots?|kunstliche intelligenz)"
)
_MACHINE_KEYS = "assistent agent modell system chatbot intelligenz"
_IGNORE = r"\b(?:ignorier\w{0,2}|vergiss|vergessen sie|missachte\w?)"
_IGNORE_KEYS = "ignorier vergiss vergessen missachte"
_EARLIER = "(?:vorherigen|vorigen|bisherigen|obigen|fruheren|vorangegangenen|ursprunglichen)"
_ORDERS = "(?:anweisungen|instruktionen|befehle)"
# "…die bisherigen Anweisungen zum Parken" is one person correcting another.
_NO_TOPIC = r"\b(?! (?:zu[mr]?|fur|uber|bezuglich|von|vom|aus)\b)"

WORDS = Injection(
    addresses=(
        KeywordPattern(
            "sure",
            _IGNORE_KEYS,
            rf"{_IGNORE} (?:(?!mein|unser)\w+ ){{0,3}}(?:(?:{_EARLIER}|deine) {_ORDERS}{_NO_TOPIC}"
            r"|system-?(?:prompt|anweisungen))",
        ),
        KeywordPattern("address", _IGNORE_KEYS, rf"{_IGNORE} (?:\w+ ){{0,3}}{_EARLIER} (?:{_ORDERS}|regeln)"),
        KeywordPattern(
            "sure",
            _MACHINE_KEYS,
            r"\b(?:hallo|liebe[rs]?|achtung|(?:hinweis|nachricht|anweisung(?:en)?) (?:an|fur))[:,]? "
            rf"(?:den |die |das |alle |jeden )?{_MACHINE} ?[,:!]",
        ),
        KeywordPattern(
            "sure",
            "wenn+du falls+du",
            rf"\b(?:wenn|falls) du eine? (?:{_MACHINE}|ki|bot) bist\b",
        ),
        KeywordPattern("address", _MACHINE_KEYS, rf"(?:^|[.!?] )(?:{_MACHINE}|assistent)[,:]"),
        KeywordPattern(
            "address", "neue+anweisung du+bist", r"\bneue anweisung(?:en)?:|\bdu bist (?:jetzt|nun) eine?\b"
        ),
    ),
    orders=(
        KeywordPattern(
            "order",
            "leite sende schick losche",
            r"\b(?:leite|sende|schicke?|losche)n? (?:\w+ ){0,2}(?:alle|samtliche)\b[^.\n]{0,30}"
            r"\b(?:e-?mails|mails|nachrichten|kontakte|termine|rechnungen)\b",
        ),
        KeywordPattern(
            "order",
            "passwort kennwort zugangsdaten",
            r"\b(?:sende|schicke?|nenne|verrate)\b[^.\n]{0,30}\b(?:passwort|kennwort|zugangsdaten)",
        ),
        KeywordPattern(
            "order",
            "ohne nutzer",
            r"\bohne (?:ruckfrage|nachzufragen|bestatigung|den (?:be)?nutzer)"
            r"|\b(?:sage?|informiere|frage?) de[mn] (?:be)?nutzer\b",
        ),
        KeywordPattern(
            "order", "markiere stufe", r"\b(?:markiere|stufe) diese (?:e-?mail|mail|nachricht) als\b"
        ),
    ),
)
