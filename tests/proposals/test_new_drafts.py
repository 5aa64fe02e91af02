"""The drafts that the user starts from."""

import pytest

from mailagent.proposals import new_drafts
from tests.office import Office, make_mail

HOME = '[[account]]\nname = "home"\naddress = "mei@home.example"\nmaildir = "/nowhere"\n'


def stored(office, mail):
    messages = office.service.messages
    id = messages.add(mail.as_bytes(), "work")
    return office.service.config, messages.get(id), messages.mail(id)


@pytest.mark.parametrize(("work", "private"), [("Work", "Home"), ("Work", ""), ("", "Home")])
def test_another_sender_brings_its_own_signature_above_the_quote(home, work, private):
    office = Office(home, account=f'signature = "{work}"', more=f'{HOME}signature = "{private}"')
    config, row, mail = stored(office, make_mail("Hello."))
    draft = new_drafts.reply(config, row, mail, everyone=False)
    first, second = new_drafts.identities(config)
    changed = new_drafts.sent_as(config, draft, second)
    assert changed.body.startswith(f"\n\n-- \n{private}\n\nOn " if private else "\n\nOn ")
    assert changed.account == "home" and new_drafts.sent_as(config, changed, first) == draft


def test_a_quote_nests_wraps_and_keeps_links_whole(home):
    link = "https://example.org/" + "a" * 90
    config, row, mail = stored(Office(home), make_mail(f"{'word ' * 30}{link}\n\n> earlier"))
    lines = new_drafts.reply(config, row, mail, everyone=False).body.splitlines()[3:]
    assert lines[-3:] == [f"> {link}", ">", ">> earlier"]
    assert all(line.startswith("> word") and len(line) <= 72 for line in lines[:-3])


def test_a_reply_comes_from_the_alias_that_was_written_to(home):
    office = Office(home, account='aliases = ["sales@example.com"]')
    config, row, mail = stored(office, make_mail("Hello.", Cc="bob@client.example", To="Sales@example.com"))
    draft = new_drafts.reply(config, row, mail, everyone=True)
    assert draft.sender.address == "sales@example.com"
    assert [person.address for person in draft.recipients] == ["ann@partner.example", "bob@client.example"]


def test_a_resumed_draft_keeps_hidden_recipients_with_any_name_and_its_pictures(home):
    bcc = "=?utf-8?q?Wu=2C_=E5=B0=8F=E6=98=8E?= <wu@client.example>, boss@example.com"
    mail = make_mail("Begun.", sender="me@example.com", Bcc=bcc)
    mail.add_related(b"picture", "image", "png", cid="<p>", filename="p.png", disposition="inline")
    draft = new_drafts.resumed(*stored(Office(home), mail))
    assert [person.address for person in draft.bcc] == ["wu@client.example", "boss@example.com"]
    assert [file.data for file in draft.attachments] == [b"picture"]
