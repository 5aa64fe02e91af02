import pytest

from mailagent.mail.parse.message import parse
from tests.mail.parse.samples import html, message

NEW = "Friday at 3 works."
OLD = "Monday at 10?"
BO = "Bo Chen <bo@example.org>"

ATTRIBUTIONS = [
    f"On Mon, Jan 19, 2026 at 9:00\u202fAM {BO} wrote:",
    "On Mon, Jan 19, 2026 at 9:00 AM Bo Chen <\nbo@example.org> wrote:",
    "On Mon, Jan 19, 2026 at 9:00 AM Bo Chen <bo@example.org\n> wrote:",
    f"On Mon, Jan 19, 2026 at 9:00 AM {BO}\nwrote:",
    "On 1/19/26 09:00, Bo Chen wrote:",
    "On Monday, January 19, 2026, 9:00 AM, Will May <will@example.org> wrote:",
    f"---- On Mon, 19 Jan 2026 09:00:00 +0800 {BO} wrote ----",
    f"2026-01-19 9:00 GMT+01:00 {BO}:",
    f"{BO} 於 2026年1月19日 週一 上午9:00寫道：",
    f"{BO} 於 2026年1月19日 週一 上午9:00\n寫道：",
    "陈波 <bo@example.org> 于2026年1月19日周一 09:00写道：",
    '在 2026-01-19 09:00:00，"陈波" <bo@example.org> 写道：',
    "陳波 於 2026/1/19 上午 09:00 寫道:",
    f"2026年1月19日(月) 9:00 {BO}:",
    f"Am Mo., 19. Jan. 2026 um 09:00 Uhr schrieb {BO}:",
    f"{BO} schrieb am Mo., 19. Jan. 2026,\n09:00:",
    f"{BO} hat am 19.01.2026 09:00 CET geschrieben:",
    f"Le lun. 19 janv. 2026 à 09:00, {BO} a\nécrit\u00a0:",
    "El lun, 19 ene 2026 a las 9:00, Bo Chen (<bo@example.org>)\nescribió:",
    f"Il giorno lun 19 gen 2026 alle ore 09:00 {BO} ha scritto:",
    f"Em seg., 19 de jan. de 2026 às 09:00, {BO}\nescreveu:",
    f"{BO} escreveu (segunda, 19/01/2026 à(s) 09:00):",
    f"Op 19 jan. 2026 om 09:00 heeft {BO} het volgende\ngeschreven:",
    f"Den mån 19 jan. 2026 kl 09:00 skrev {BO}:",
    f"pon., 19 sty 2026 o 09:00 {BO} napisał(a):",
    f"пн, 19 янв. 2026 г. в 09:00, {BO}:",
    f"2026년 1월 19일 (월) 오전 9:00, {BO}님이 작성:",
    f"Quoting {BO}:",
]
HEADER_BLOCKS = [
    "-----Original Message-----\nFrom: Bo Chen\nSent: Monday, January 19, 2026 9:00 AM\nTo: Ann\n"
    "Subject: Plan",
    f"________________________________\nFrom: {BO}\nSent: 19 January 2026 09:00\nTo: Ann\nSubject: Plan",
    f"*From:* {BO}\n*Date:* Monday, 19 January 2026 at 09:00\n*To:* Ann\n*Subject:* Plan",
    "From: Bo Chen Sent: Monday, January 19, 2026 9:00 AM To: Ann Subject: Plan",
    "寄件者: 陳波\n寄件日期: 2026年1月19日 上午 09:00\n收件者: Ann\n主旨: Plan",
    "发件人： 陈波\n发送时间： 2026-01-19 09:00\n收件人： Ann\n主　题： Plan",
    '------------------ 原始邮件 ------------------\n发件人: "陈波"<bo@example.org>;',
    "---- 回复的原邮件 ----\n| 发件人 | 陈波<bo@example.org> |\n| 日期 | 2026年01月19日 09:00 |",
    "Von: Bo Chen\nGesendet: Montag, 19. Januar 2026 09:00\nAn: Ann\nBetreff: Plan",
    f"Gesendet: Montag, 19. Januar 2026 um 09:00 Uhr\nVon: {BO}\nAn: Ann\nBetreff: Plan",
    "De : Bo Chen\nEnvoyé : lundi 19 janvier 2026 09:00\nÀ : Ann\nObjet : Plan",
    "De: Bo Chen\nEnviado el: lunes, 19 de enero de 2026 9:00\nPara: Ann\nAsunto: Plan",
    "Da: Bo Chen\nInviato: lunedì 19 gennaio 2026 09:00\nA: Ann\nOggetto: Plan",
    "Van: Bo Chen\nVerzonden: maandag 19 januari 2026 09:00\nAan: Ann\nOnderwerp: Plan",
    f"________________________________\nSaatja: {BO}\nSaadetud: 19. jaanuar 2026 09:00\nAdressaat: Ann\n"
    f"Teema: Plan",
    f"---------- Forwarded message ---------\nFrom: {BO}\nDate: Mon, Jan 19, 2026",
    "Begin forwarded message:\n\nFrom: Bo Chen\nSubject: Plan",
    "Bo Chen\n01/19/2026 09:00 AM\nTo: Ann Lee/HQ/Example\ncc:\nSubject: Plan",
    f"{BO} on 01/19/2026 09:00:00 AM\nPlease respond to bo@example.org\nTo: Ann\ncc:\nSubject: Plan",
    f"{BO}\n19.01.2026 09:00\n\nTo\nAnn Lee\ncc\n\nSubject\nPlan",
    "      Bo Chen\n      <bo@example.org>     To:  Ann Lee\n      01/19/2026           cc:\n"
    "      09:00 AM             Subject: Plan",
    "----- Forwarded by Ann Lee/HQ/Example on 01/19/2026 09:00\nAM -----",
    f">>> {BO} 01/19/26 09:00AM >>>",
]


@pytest.mark.parametrize("mark", ["> ", ""])
@pytest.mark.parametrize("attribution", ATTRIBUTIONS)
def test_a_quote_under_an_attribution_is_not_new(attribution, mark):
    mail = parse(message(f"{NEW}\n{attribution}\n\n{mark}{OLD}"))
    assert mail.body == NEW
    assert mail.quoted.endswith(f"\n{OLD}")


@pytest.mark.parametrize("block", HEADER_BLOCKS)
def test_a_mail_under_copied_headers_is_not_new(block):
    mail = parse(message(f"{NEW}\n\n{block}\n\n{OLD}"))
    assert mail.body == NEW
    assert mail.quoted.endswith(OLD)


@pytest.mark.parametrize("block", HEADER_BLOCKS)
def test_a_forward_may_have_no_new_words(block):
    assert parse(message(f"{block}\n\n{OLD}", subject="Fwd: Plan")).body == ""


@pytest.mark.parametrize(
    "text",
    [
        f"{ATTRIBUTIONS[0]}\n> {OLD}\nNo.\n> And Friday?\n\nYes.",
        f"Bo wrote:\n> {OLD}\n\nNo.\n\n>> Friday?\nYes.",
        f"{ATTRIBUTIONS[0]}\n> {OLD}\n\nNo.\n\nYes.",
        f"{ATTRIBUTIONS[0]}\n| {OLD}\nNo.\n| Friday?\nYes.",
        f"{ATTRIBUTIONS[0]}\n\n    {OLD}\n\nNo.\n\nYes.",
        f"No.\n\n------- Original Message -------\n{ATTRIBUTIONS[0]}\n\n> {OLD}\n\nYes.",
        f"{ATTRIBUTIONS[0]}\n--]{OLD}\nNo.\n--]Friday?\nYes.",
        f"No.\n\n{HEADER_BLOCKS[0]}\n\n> {OLD}\n\nYes.",
        f"No.\n----- Forwarded message from {BO} -----\n{OLD}\n----- End forwarded message -----\nYes.",
        f"No.\n> {'a long quoted line ' * 3}that was wrapped\nonce more\n> by the program\nYes.",
    ],
)
def test_answers_between_and_under_quotes_are_kept(text):
    assert parse(message(text)).body == "No.\n\nYes."


def test_an_answer_tagged_with_the_senders_name_is_found_inside_an_outlook_quote():
    text = (
        f"See below.\n\n{HEADER_BLOCKS[0]}\n\n{OLD}\n[AL] {NEW}\n[BC] Fine\n\n{HEADER_BLOCKS[1]}\n\n[Ann] Old"
    )
    assert parse(message(text)).body == f"See below.\n\n[AL] {NEW}"


@pytest.mark.parametrize("subject", ["Plan", "Re: Plan"])
@pytest.mark.parametrize(
    "text",
    [
        "My flight:\nFrom: Taipei\nTo: Tokyo\nDate: 3 May 2026 10:00\n\nCan you pick me up?",
        "Booked.\nDate: 3 May 2026\nFrom: 10:00\nTo: 11:00\nSubject: Budget review\n\nPlease come.",
        "Details:\nOrganiser: bo@example.org\nWhen: 3 May 2026 10:00\nWhere: Room 4",
        "會議通知\n時間：2026年5月3日 10:00\n主題：預算\n地點：四樓\n請準時出席。",
        "Here is what the client wrote:\n\nWe need it by Friday.\n\nCan we meet at 3?",
        "On Friday at 10:00 we can go over what Bo wrote:\nthe budget and the plan.",
        "On 3 May 2026 at 10:00 with Bo <bo@example.org>:\n- budget\n- plan",
        "Options\n----------\nMonday at 3\n----------\nFriday at 4",
        "Hi\n--\nCould we also meet on Friday at 3?",
        "We expect\n>50 people on Friday.",
        "Sent from my iPhone the photos you asked for.",
        "Sent from my phone at 3pm",
        "This message is confidential, so please don't distribute it, and delete it once I have called.",
        "Thanks,\nAnn\n\nFriday 3pm, Room 4\n555 0100 200",
        "Please call\nBo Chen\n+1 555 0100 200\nbo@example.org",
        "My new address:\nAnn Lee\n1 Example Road\n+1 555 0100 200",
        "Thanks!\nBo Chen\nbo@example.org",
        "See you.\n\nBest,\nAnn\n\nhttps://example.zoom.us/j/5550100200",
    ],
)
def test_the_senders_words_are_not_dropped_on_a_weak_sign(text, subject):
    assert parse(message(text, subject=subject)).body == text


@pytest.mark.parametrize(
    "opening",
    [f" {ATTRIBUTIONS[0]}", f"-------- Original message --------From: {BO} Date: 1/19/26 9:00 AM To: Ann "],
)
def test_a_quote_that_runs_on_in_the_senders_line(opening):
    mail = parse(message(f"{NEW}{opening}{OLD}"))
    assert mail.body == NEW
    assert mail.quoted.endswith(OLD)


def test_a_memo_is_the_senders_own():
    text = "TO: All staff\nFROM: Ann Lee\nDATE: 3 May 2026\nSUBJECT: Move\n\nWe move on Friday."
    assert parse(message(text, subject="Move")).body == text


def test_a_sentence_above_a_quote_is_no_attribution():
    text = "On Friday, 23 January 2026 at 3 works for me"
    assert parse(message(f"{text}\n{BO} wrote:\n> {OLD}")).body == text


DISCLAIMER = (
    "This e-mail is confidential and meant for the addressee only. If you have\n"
    "received it in error, notify the sender and delete it."
)


@pytest.mark.parametrize(
    "tail",
    [
        "-- \nAnn Lee\nin on Mondays from 9:00",
        "--\nAnn Lee | Example Ltd",
        "Sent from my iPhone",
        "Sent from my Samsung Galaxy smartphone.",
        "Sent from my phone, please excuse typos",
        "Get Outlook for iOS<https://example.com/o>",
        "Von meinem iPhone gesendet",
        "Envoyé de mon iPad",
        "Enviado desde mi iPhone",
        "Inviato da iPhone",
        "Verstuurd vanaf mijn iPhone",
        "從我的iPhone傳送",
        "发自我的iPhone",
        DISCLAIMER,
        f"**********\n{DISCLAIMER}\n**********",
        "Diese E-Mail ist vertraulich. Wenn Sie sie irrtümlich erhalten haben, löschen Sie sie bitte.",
        "本郵件可能含有機密資訊，僅供指定收件人使用。若您並非收件人，請勿散布，並請立即通知寄件人及刪除。",
        "_______________\nPlans mailing list\nhttps://example.org/listinfo/plans",
    ],
)
@pytest.mark.parametrize("quote", ["", f"\n\n{ATTRIBUTIONS[0]}\n> {OLD}"])
def test_signatures_and_boilerplate_are_left_out(tail, quote):
    mail = parse(message(f"{NEW}\n\n{tail}{quote}"))
    assert mail.body == NEW
    assert tail in mail.text


def test_the_card_under_a_name_goes_and_a_postscript_stays():
    card = "Head of Planning\nExample Ltd\nTel +1 555 0100 200\nHours Mon-Fri 9:00-17:00\nBook a call with me"
    text = f"{NEW}\n\nKind regards,\nAnn Lee\n{card}\n\nP.S. Bring the plan.\n\n{DISCLAIMER}"
    assert parse(message(text)).body == f"{NEW}\n\nKind regards,\nAnn Lee\n\nP.S. Bring the plan."


def test_a_disclaimer_does_not_take_the_line_above_it():
    assert parse(message(f"The plan is fine.\nThis Friday works.\n{DISCLAIMER}")).body == (
        "The plan is fine.\nThis Friday works."
    )


def test_a_gateways_warning_is_not_the_senders():
    banner = "CAUTION: This email originated from outside the company.\nDo not click links you do not trust."
    assert parse(message(f"{banner}\n\n{NEW}")).body == NEW


@pytest.mark.parametrize(
    "source",
    [
        f'<div>No.</div><div class="gmail_quote"><div>On 1/19/26, Bo wrote:</div><blockquote '
        f'class="gmail_quote">{OLD}'
        "</blockquote><div>Yes.</div></div>",
        f'No.<blockquote type="cite"><div>{OLD}</div></blockquote>Yes.',
        f"No.<div>Bo wrote:</div><blockquote>{OLD}</blockquote>Yes.<blockquote>Sure?</blockquote>",
        '<p>No.</p><p>Yes.</p><hr><div id="divRplyFwdMsg"><b>From:</b> Bo<br><b>Sent:</b> 19 January 2026 '
        "09:00<br>"
        f"<b>Subject:</b> Plan</div><div>{OLD}</div>",
        f'<p>No.</p><p>Yes.</p><div class="yahoo_quoted"><div>Ar 19 Ionawr, ysgrifennodd '
        f"Bo:</div>{OLD}</div>",
    ],
)
def test_html_quote_markup(source):
    mail = parse(html(source))
    assert mail.body == "No.\n\nYes."
    assert OLD in mail.quoted


def test_words_that_the_sender_indented_are_new():
    source = f'Plan:<blockquote style="margin:0 0 0 40px;border:none">{NEW}</blockquote>'
    assert parse(html(source)).body == f"Plan:\n\n{NEW}"


@pytest.mark.parametrize(
    "closing", ["LG Ann", "Saludos, Ann", "Best, Ann", "Mit freundlichen Grüßen, Ann Lee", "Thanks - Ann"]
)
@pytest.mark.parametrize("card", ["Head of Sales\nExample Ltd", "Example Ltd\n+44 20 7946 0123"])
def test_a_signature_starts_under_a_closing_with_the_name_on_its_line(closing, card):
    assert parse(message(f"{NEW}\n\n{closing}\n{card}")).body == f"{NEW}\n\n{closing}"


@pytest.mark.parametrize("line", ["Thanks, Bo", "Best Western Hotel"])
def test_a_closing_word_before_another_name_starts_no_signature(line):
    text = f"{NEW}\n\n{line}\n12 Mill Road\n+44 20 7946 0123"
    assert parse(message(text)).body == text
