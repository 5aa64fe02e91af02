"""A mail to read, and a run that notes what an engine reports."""

from mailagent.config.user import UserConfig
from mailagent.engines.base import Case, Meter
from mailagent.mail.model import Address, Mail
from mailagent.times.context import time_context
from tests.conftest import MONDAY

KEY = "test-key-0123"
USER = UserConfig(name="Sam Wu", timezone="Asia/Taipei", region="TW")


def case(body="The report is out.", subject="Hello"):
    mail = Mail(
        "<1@example.com>", MONDAY, subject, Address("ann@example.com", "Ann Lee"), text=body, body=body
    )
    return Case(mail, time_context(mail, USER, MONDAY), user_name=USER.name)


class Run:
    def __init__(self):
        self.calls, self.notices, self.seconds = [], [], 60.0
        self.meter = Meter(self.calls.append, lambda: self.seconds, self.notices.append)
