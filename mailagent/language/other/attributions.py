"""The words of the line that introduces a quote: "On Monday, Ann wrote:"."""

from mailagent.language.topics.attributions import Attributions

WORDS = Attributions(
    verb=(
        r"\b(?:(?:a|avez) [ée]crit|selon|citando|escriviu|va escriure|ha scritto|scrive|escreveu|schreef"
        r"|geschreven|skrev|skriver|skrifaði|kirjoitti|kirjutas|napisa[łl]\w?|pisze|naps[áa]l\w?"
        r"|nap[ií]sal\w?|írta|a scris|yazdı|έγραψε|rašė|rakstīja|написа[лв]\w?|писал\w?|пише\w?|đã viết"
        r"|menulis|כתב|كتب)\b|書きました|のメール|のメッセージ|작성|เขียนว่า"
    ),
    opener=r"(?:le|il|em|no dia|op|den|på|dne|dnia|w dniu|pe|în|vào|pada|στις)\b",
    inline_opener="Le|Il|Em|Op",
    endings=("írta",),
    before_dotted_clock=r"\bkl[o.]?",
    filler=(
        "le", "il", "em", "op", "om", "de", "del", "la", "às", "as", "alle", "ore", "giorno", "het",
        "volgende", "heeft", "van", "der", "den", "kl", "klo", "vous", "dniu", "dnia", "følgende",
        "följande", "şunu", "tarihinde", "ezt", "időpont", "keltezéssel", "użytkownik", "uživatel", "lúc",
        "pukul", "dia",
    ),
    sentence_word=r"\b(?:je|nous|est|ik|wij)\b",
    before_clock=("as",),
)  # fmt: skip
