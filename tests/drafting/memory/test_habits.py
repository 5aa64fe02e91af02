"""How notes, edits and the user's own mail shape what the local engine writes."""

import json
from dataclasses import replace

import pytest

from mailagent.agent import steering
from tests.office import ANN, BOB, ME, Office, make_mail

CAT = "Cat Diaz <cat@third.example>"
QUOTE = "Could you send me a quote for your annual plan?"


def draft(office, sender, body=QUOTE):
    return office.proposal(office.receive(body, "Quote", sender))


def edit(office, sender, text, body=QUOTE):
    proposal = draft(office, sender, body)
    return office.proposal_service.edit(proposal.id, replace(proposal.draft, body=text))


def frame(proposal):
    paragraphs = proposal.draft.body.partition("\n-- \n")[0].strip().split("\n\n")
    return paragraphs[0], paragraphs[-1]


@pytest.fixture
def office(home):
    return Office(home, account='signature = "Acme Ltd"')


@pytest.mark.parametrize(
    ("greeting", "sign_off", "for_bob"),
    [
        ("Hey Ann,", "Cheers,\nMei", ("Hey Bob,", "Cheers,\nMei")),
        ("Ann -", "- M.", ("Bob -", "- M.")),
        ("Good morning Ann Lee:", "Many thanks, MC", ("Good morning Bob Wu:", "Many thanks, MC")),
        ("Hi Annie,", "Love to Sam,\nMei", ("Hi Bob,", "Best regards,\nMei Chen")),
        ("Hi Ann, the floor is lower", "See you Friday,\nMei", ("Hi Bob,", "Best regards,\nMei Chen")),
        ("Hi all,", "Thanks,\nAnn's buyer", ("Hi Bob,", "Best regards,\nMei Chen")),
        ("Sure,", "Project Falcon", ("Hi Bob,", "Best regards,\nMei Chen")),
    ],
)
def test_only_the_stock_words_of_an_edit_reach_another_person(office, greeting, sign_off, for_bob):
    edit(office, ANN, f"{greeting}\n\nThe price for you is special.\n\n{sign_off}\n\n-- \nAcme Ltd\n")
    proposal = draft(office, BOB)
    assert frame(proposal) == for_bob and "special" not in proposal.draft.body
    assert proposal.basis.sources == (() if for_bob[0] == "Hi Bob," else ("your edits to earlier drafts",))


def test_a_nickname_stays_with_its_person_and_a_wish_for_a_tone_outranks_it(office):
    edit(office, ANN, "Hi Annie,\n\nSoon.\n\nCheers,\nMei")
    proposal = draft(office, ANN)
    assert frame(proposal) == ("Hi Annie,", "Cheers,\nMei")
    steering.redraft(office.service.agent_context, proposal.id, "more formal")
    proposal = office.proposal_service.proposals.get(proposal.id)
    assert frame(proposal) == ("Dear Ann Lee,", "Kind regards,\nMei Chen") and proposal.basis.sources == ()


def test_an_unusual_closing_and_brevity_are_learned_from_two_edits(office):
    edit(office, ANN, "Hi Ann,\n\nSoon.\n\nOnwards,\nMei")
    long = draft(office, CAT)
    assert "Onwards" not in long.draft.body
    edit(office, BOB, "Hi Bob,\n\nSoon.\n\nOnwards,\nMei")
    short = draft(office, CAT)
    assert frame(short)[1] == "Onwards,\nMei"
    assert len(short.draft.body.split("\n\n")[1]) < len(long.draft.body.split("\n\n")[1])


def test_habits_keep_to_their_language(office):
    asks = "請問貴公司年度方案的報價是多少？"
    edit(office, "王小明 <wang@a.example>", "王小明你好，\n\n稍後回覆。\n\n感謝\nMei", asks)
    assert frame(draft(office, "陳美玲 <chen@b.example>", asks)) == ("陳美玲你好，", "感謝\nMei")
    assert frame(draft(office, BOB)) == ("Hi Bob,", "Best regards,\nMei Chen")


def test_a_discarded_edit_teaches_nothing(office):
    office.proposal_service.discard(edit(office, ANN, "Hey Ann,\n\nSoon.\n\nCheers,\nMei").id)
    assert frame(draft(office, BOB)) == ("Hi Bob,", "Best regards,\nMei Chen")


def test_the_users_last_mail_to_a_person_sets_how_that_person_is_greeted(office):
    mine = make_mail("Dear Professor Lee,\n\nIt is on its way.\n\nWarmly,\nMei", sender=ME, To=ANN)
    office.service.messages.add(mine.as_bytes(), "work", role="sent")
    proposal = draft(office, ANN)
    assert frame(proposal) == ("Dear Professor Lee,", "Warmly,\nMei")
    assert proposal.basis.sources == ("how you greeted or signed off on 19 Jan 2026",)
    assert frame(draft(office, BOB)) == ("Hi Bob,", "Best regards,\nMei Chen")


@pytest.mark.parametrize(
    ("notes", "expected"),
    [
        ('Sign off with "Cheers, Mei". Start with "Hello".', ("Hello Bob,", "Cheers,\nMei")),
        ("Always sign my emails as Mei", ("Hi Bob,", "Mei")),
        (
            "- end with Warm regards\n- greet people with 'Dear {name}:'",
            ("Dear Bob:", "Warm regards,\nMei Chen"),
        ),
        ("I run a shop. Keep replies short.", ("Hi Bob,", "Mei Chen")),
        ("Be formal.", ("Dear Bob Wu,", "Kind regards,\nMei Chen")),
        ('With Ann, sign off with "Love". End with a question. Start with the answer.', None),
        ("結尾用「謝謝」。", None),
    ],
)
def test_templates_follow_the_notes_that_they_understand_and_list_them_only_then(home, notes, expected):
    proposal = draft(Office(home, agent=f'engine = "local"\nnotes = {json.dumps(notes)}'), BOB)
    assert frame(proposal) == (expected or ("Hi Bob,", "Best regards,\nMei Chen"))
    assert proposal.basis.sources == (("your standing notes",) if expected else ())
