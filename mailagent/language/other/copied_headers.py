"""The headers and separators that mail programs copy above an earlier mail."""

from mailagent.language.topics.copied_headers import CopiedHeaders

WORDS = CopiedHeaders(
    sender=(
        "de", "da", "van", "från", "fra", "frá", "lähettäjä", "od", "feladó", "de la", "kimden", "от",
        "от кого", "від", "από", "dari", "từ", "expéditeur", "mittente", "afzender", "nadawca", "差出人",
        "送信者", "보낸사람", "מאת", "من", "จาก",
    ),
    sent=(
        "envoyé", "envoyé le", "enviado", "enviada", "enviada em", "enviado em", "inviato", "verzonden",
        "verstuurd", "skickat", "sendt", "lähetetty", "wysłano", "wysłane", "odesláno", "elküldve", "trimis",
        "gönderildi", "отправлено", "надіслано", "送信日時", "보낸날짜",
    ),
    date=(
        "message du", "datum", "data", "dato", "päivämäärä", "dátum", "tarih", "дата", "日付", "日時",
        "날짜",
    ),
    to=(
        "à", "a", "pour", "para", "per", "aan", "till", "til", "vastaanottaja", "do", "komu", "címzett",
        "către", "kime", "кому", "προς", "kepada", "đến", "destinataire", "宛先", "받는사람", "אל", "إلى",
        "ถึง",
    ),
    subject=(
        "objet", "sujet", "oggetto", "assunto", "onderwerp", "ämne", "emne", "aihe", "temat", "předmět",
        "tárgy", "subiect", "konu", "тема", "θέμα", "chủ đề", "件名", "제목", "נושא", "الموضوع", "เรื่อง",
    ),
    other=("copie", "copie à", "copia", "kopia", "kopi", "kopio", "dw", "копия", "참조", "répondre à"),
    separator=(
        "(?:message|e?-?mail|courriel|rendez-vous) (?:d['’]origine|original|transféré|initial)"
        "|(?:mensagem|missatge) (?:original|reenviad[oa]|encaminhada|reencaminhada)"
        "|messaggio (?:originale|inoltrato)|(?:oorspronkelijke?|origineel|doorgestuurd) "
        "(?:bericht|afspraak)|(?:ursprungligt|vidarebefordrat|original) ?meddelande"
        "|(?:oprindelig|opprinnelig|videresendt) (?:meddelelse|melding|besked|mail)"
        "|(?:alkuperäinen|välitetty) viesti|wiadomość (?:oryginalna|przekazana)|oryginalna wiadomość"
        "|původní (?:zpráva|e-mail)|eredeti üzenet|(?:исходное|пересылаемое|перенаправленное) сообщение"
        "|元のメッセージ|転送メッセージ|원본 (?:메시지|메일)"
    ),
    forwarded_by="transféré par|inoltrato da|doorgestuurd door|repassado por",
    forward_heading=(
        "début du message (?:réexpédié|transféré)|inizio messaggio inoltrato|início da mensagem "
        "(?:re)?encaminhada|begin doorgestuurd bericht|vidarebefordrat (?:brev|mejl)|start på videresendt "
        "(?:besked|melding)|転送されたメッセージ"
    ),
    forward_stem="transf|encaminh|inoltr|doorgest|vid[ae]re",
    lotus_to=("Pour",),
    lotus_other=("Objet",),
    lotus_note="envoyé par|veuillez",
)  # fmt: skip
