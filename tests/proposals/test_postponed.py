"""Drafts in the server's Drafts folder, seen through a second client."""

from dataclasses import replace

import pytest

from mailagent.mail.listing import Listing, MailView
from mailagent.mail.model import Address
from mailagent.proposals import new_drafts
from mailagent.proposals.draft_session import DraftSession
from mailagent.proposals.filing import bring_back, file_away
from mailagent.proposals.postponed import Postponed
from tests.office import Office, make_mail


@pytest.fixture
def office(home, smtp, dovecot):
    smtp.password = dovecot.password
    office = Office(home, smtp, dovecot)
    config = home / "config.toml"
    config.write_text(config.read_text().replace('"echo pass"', f'"echo {dovecot.password}"'))
    office.restart()
    office.sync()
    return office


def on_server(office, folder="Drafts"):
    office.sync()
    Postponed(office.proposal_service).reconcile()
    office.sync()
    return office.imap.messages(folder)


def write(office, body="Half a thought."):
    people = {"to": (Address("ann@partner.example"),), "bcc": (Address("boss@example.com"),)}
    draft = replace(new_drafts.blank(office.service.config), subject="Trip", body=body, **people)
    return DraftSession(office.proposal_service, draft).finish(draft)


def in_drafts(office):
    [row] = Listing(office.service.store, MailView("drafts"), office.clock.now()).page(0, 9)
    return row


def test_there_is_one_current_copy_with_its_bcc_until_the_draft_is_sent(office):
    proposal = write(office)
    [first] = on_server(office)
    assert b"Bcc: boss@example.com\r\n" in first and "\\Draft" in office.imap.flags("Drafts")[0]
    assert on_server(office) == [first]
    for body in ("Offline.", "A whole thought."):
        proposal = office.proposal_service.edit(proposal.id, replace(proposal.draft, body=body))
        Postponed(office.proposal_service).reconcile()
    [second] = on_server(office)
    assert (
        b"A whole thought." in second and office.proposal_service.proposals.get(proposal.id).state == "held"
    )
    office.send(proposal)
    assert on_server(office) == [] and office.imap.messages("Trash") == []


def test_a_draft_is_not_uploaded_while_it_is_being_typed(office):
    draft = new_drafts.blank(office.service.config)
    session = DraftSession(office.proposal_service, draft)
    session.autosave(replace(draft, subject="Tr"))
    assert on_server(office) == []
    proposal = session.finish(replace(draft, subject="Trip"))
    assert len(on_server(office)) == 1 and office.service.trace.get(proposal.run_id).subject == "Trip"


def test_the_agents_draft_gets_a_copy_only_once_the_user_edits_it(office):
    proposal = office.proposal(office.receive("Could you send me the price list for 200 units?"))
    assert on_server(office) == []
    office.proposal_service.edit(proposal.id, replace(proposal.draft, body="Mine."))
    assert len(on_server(office)) == 1
    office.proposal_service.discard(proposal.id)
    assert on_server(office) == []


def test_half_typed_addresses_stay_out_of_the_copy(office):
    proposal = write(office)
    office.proposal_service.edit(
        proposal.id, replace(proposal.draft, cc=new_drafts.typed_addresses("car, <x\nBcc: y"))
    )
    [copy] = on_server(office)
    assert b"Cc:" not in copy and copy.count(b"Bcc:") == 1


def test_a_copy_that_another_client_takes_away_makes_the_draft_stale_and_does_not_return(office):
    proposal = write(office)
    on_server(office)
    office.imap.expunge(0, "Drafts")
    assert on_server(office) == on_server(office) == []
    assert "another client" in office.proposal_service.proposals.get(proposal.id).note


def test_another_clients_version_of_our_copy_is_never_destroyed(office):
    proposal = write(office)
    [copy] = on_server(office)
    theirs = copy.replace(b"Half a thought.", b"Written on the phone.")
    office.imap.deliver(theirs, "Drafts")
    office.proposal_service.discard(proposal.id)
    assert on_server(office) == [theirs]


def test_a_resumed_draft_stays_until_it_is_changed_and_then_goes_to_trash(office):
    office.imap.deliver(make_mail("Begun elsewhere.", sender="me@example.com").as_bytes(), "Drafts")
    [theirs] = on_server(office)
    row = in_drafts(office)
    draft = new_drafts.resumed(office.service.config, row, office.service.messages.mail(row.id))
    proposal = DraftSession(office.proposal_service, draft, resumes=row).finish(draft)
    assert on_server(office) == [theirs]
    office.proposal_service.edit(proposal.id, replace(draft, body="Finished here."))
    [ours] = on_server(office)
    assert b"Finished here." in ours and office.imap.messages("Trash") == [theirs]


def test_deleting_the_copy_discards_the_draft_and_undo_leaves_one_copy(office):
    proposal, changes = write(office), office.service.changes
    on_server(office)
    filed = file_away(office.proposal_service, [in_drafts(office).id], changes.delete, deleting=True)
    assert on_server(office) == [] and office.proposal_service.pending() == []
    bring_back(office.proposal_service, changes, filed)
    assert len(on_server(office)) == 1 and office.proposal_service.proposals.get(proposal.id).state == "held"
