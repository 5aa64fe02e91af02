import pytest

from mailagent.engines.base import Meter
from mailagent.engines.local.engine import LocalEngine


@pytest.mark.parametrize(
    ("question", "text", "verdict"),
    [
        ("Is the reply positive?", "Good news, the budget is approved.", "yes"),
        ("Is it a rejection?", "Good news, the budget is approved.", "no"),
        ("Is it a rejection?", "We have chosen another candidate.", "yes"),
        ("Did they say yes?", "Unfortunately we cannot fund this.", "no"),
        ("對方是否同意？", "我們同意這個方案。", "yes"),
        ("这封邮件是拒绝吗？", "很遗憾，您的申请未通过。", "yes"),
        ('Does it mention "Project Heron"?', "News on project heron soon.", "yes"),
        ('Does it mention "heron"?', "News on the herons' pond.", "yes"),
        ('Does it mention "art"?', "We start soon.", "no"),
        ('Does it mention "3pm"?', "See you at 4pm.", "no"),
        ("信裡有沒有提到「報價」？", "附件是报价单。", "yes"),
    ],
)
def test_what_words_can_settle_is_answered(question, text, verdict):
    assert LocalEngine().answer(question, text, Meter()) == verdict


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("Is the plan realistic?", "The plan is approved."),
        ("Is it positive about the price?", "We love the design."),
        ("Does it mention a price?", "It comes to $40."),
        ("Is it positive?", "The design is excellent. Your bid was rejected."),
        ("Is it positive?", "I am not happy."),
        ("Is it positive?", "It is approved if the bank agrees."),
        ("Is it positive?", "Happy Friday! Here is the file."),
        ("Did they agree?", "Glad to hear from you. We will think about it."),
        ("Is it positive?", "Here is the file."),
        ("對方是否同意？", "我們不太同意這個方案。"),
        ("", ""),
    ],
)
def test_anything_else_is_unsure(question, text):
    assert LocalEngine().answer(question, text, Meter()) == "unsure"
