import pytest

from mailagent.mail.parse.message import parse
from mailagent.mail.parse.strikethrough import struck_spans
from tests.mail.parse.samples import html, message, multipart, part


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("On <s>Monday </s>Friday", "On ~~Monday~~ Friday"),
        ("On <del>Monday <b>at</b>\n <strike>9</strike></del> Friday", "On ~~Monday at 9~~ Friday"),
        ('<span style="TEXT-DECORATION: underline line-through">9</span> 10', "~~9~~ 10"),
        ("<style>.x {text-decoration-line: line-through}</style><i class=x>9</i> 10", "~~9~~ 10"),
        ("<del><p>One</p><p>Two<br>&lt;b&gt;</p></del>", "~~One~~\n\n~~Two~~\n~~<b>~~"),
        ("<table><tr><td><s>9</s></td><td><s>10</s></td></tr></table>", "~~9~~\t~~10~~"),
        ('<s style="text-decoration:none">9</s><s> </s><s hidden>x</s>10', "9 10"),
    ],
)
def test_struck_out_html_stands_between_marks(source, text):
    mail = parse(html(source))
    assert (mail.text, mail.body) == (text, text)


def test_the_html_wins_over_a_plain_part_that_has_lost_the_strike_out():
    raw = multipart("alternative", part("At 9 10"), part("At <s>9</s> 10", "text/html"))
    assert parse(raw).body == "At ~~9~~ 10"


def test_tildes_in_plain_mail_are_not_struck_out():
    mail = parse(message("好的~~謝謝~~"))
    assert struck_spans(mail, mail.text) == []
