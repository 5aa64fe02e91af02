"""The words of automatic replies and away notices."""

from mailagent.language.topics.auto_replies import AutoReplies

WORDS = AutoReplies(
    label=(
        r"auto(?:matische?|matiskt?)?[- _]?(?:antwoord|svar|reply|respons\w{0,2})|réponse automatique"
        r"|risposta automatica|resposta automática|automaattinen vastaus|odpowiedź automatyczna"
        r"|automatická odpověď|автоматический ответ|автоответ|[\w ]{0,12}自動(?:応答|返信)"
        r"|자동 ?(?:회신|응답)"
    ),
    away_subject="absen[ct]|afwezig|ausente|fuori (?:sede|ufficio)",
    says_so="ceci est une réponse automatique",
    away=(
        "je suis (?:actuellement )?(?:absent|en congé)|(?:sono|sarò) (?:fuori ufficio|assente)"
        "|(?:estou|estarei) (?:ausente|fora)|ik ben .{0,40}afwezig"
    ),
    stock_phrase="cas d.urgence|per urgenze|assuntos urgentes|dringende (?:zaken|vragen)",
    no_reply="ne[-_.]?pas[-_.]?repondre|nao[-_.]?respond(?:a|er)|non[-_.]?rispondere|niet[-_.]?beantwoorden",
)
