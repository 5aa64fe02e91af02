import pytest

from mailagent.mail.parse.no_reply_notice import has_no_reply_notice
from mailagent.proposals.model import EDITABLE

REQUEST = "Could you review the attached totals and let us know?"


@pytest.mark.parametrize(
    "notice",
    [
        "DO NOT REPLY TO THIS MESSAGE--THIS MAILBOX IS NOT MONITORED",
        "This is an automated message, do not reply.",
        "此郵件由系統自動發送，請勿直接回覆。",
        "Diese E-Mail wurde automatisch erstellt. Bitte antworten Sie nicht darauf.",
        "Este es un mensaje automático, por favor no responda.",
    ],
)
def test_a_notice_counts_at_either_end(notice):
    assert has_no_reply_notice(f"{notice}\n\n{REQUEST}")
    assert has_no_reply_notice(f"{REQUEST}\n\n{notice}")


@pytest.mark.parametrize(
    "aside",
    [
        "Please don't reply to all.",
        "This mailbox is not monitored at weekends.",
        'All I got was "Sorry. This is an automated message, do not reply."',
        "> This is an automated message, do not reply.",
    ],
)
def test_a_persons_aside_is_no_notice(aside):
    assert not has_no_reply_notice(f"{REQUEST}\n{aside}")


@pytest.mark.parametrize("body", ["{notice}\n\n{request}", "{request}\n\n{notice}"])
def test_mail_with_a_notice_gets_no_draft(office, body):
    notice = "Please do not reply to this email. This mailbox is not monitored."
    office.receive(body.format(notice=notice, request=REQUEST), "Totals")
    assert not office.service.agent_context.proposals.in_state(*EDITABLE)
