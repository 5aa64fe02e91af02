"""The words of automatic replies and away notices."""

from mailagent.language.topics.auto_replies import AutoReplies

WORDS = AutoReplies(
    label=(
        "auto(?:matische?)?[- _]?antwort|abwesenheitsnotiz|abwesenheits(?:nachricht|benachrichtigung"
        "|meldung)|automatische (?:abwesenheitsnotiz|rückantwort)"
    ),
    after_label="von ",
    subject="auto: .* ist (?:außer haus|abwesend)",
    away_subject="abwesen|nicht im büro|außer haus|im urlaub",
    named_away=" ist außer haus",
    says_so="dies ist eine automatisch(?:e| (?:erstellte|generierte|erzeugte)) (?:antwort|abwesenheits)",
    away=(
        "(?:ich bin|bin ich|ich befinde mich|befinde ich mich) .{0,60}(?:nicht im (?:büro|haus)|abwesend"
        "|außer haus|im urlaub|nicht erreichbar|auf dienstreise|in elternzeit)"
    ),
    stock_phrase=(
        "nicht weitergeleitet|dringenden fällen|dringenden (?:angelegenheiten|anliegen)"
        "|(?:eingeschränkten|keinen) zugriff|nach meiner rückkehr (?:be)?(?:antwort|arbeit)"
    ),
    personal=r"\b(?:aber|passt|treffen|lass uns|lassen sie uns|ja|anbei|tut mir leid)\b",
    receipt=r"wir haben ihre \S{4,12} erhalten|ihre \S{4,12} ist bei uns eingegangen",
    quote_start=" schrieb .{0,80}:| von: |ursprüngliche nachricht",
    no_reply="nicht[-_.]?antworten|keine[-_.]?antwort",
    do_not_reply=(
        r"bitte (?:antworten sie nicht(?: direkt)?(?: (?:auf diese (?:e-?mail|nachricht)|darauf))?|"
        r"nicht (?:auf diese (?:e-?mail|nachricht) )?antworten)"
    ),
    unattended=(
        r"dies(?:e (?:e-?mail|nachricht))? (?:ist eine|wurde) (?:automatisch|maschinell)|"
        r"dieses postfach wird nicht (?:überwacht|gelesen)"
    ),
)
