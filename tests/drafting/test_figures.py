"""The guard on drafts in languages that the grammar does not know."""

from dataclasses import replace
from zoneinfo import ZoneInfo

import pytest

from mailagent.drafting.guard import check_draft
from mailagent.drafting.templates import render
from tests.drafting.briefs import NOW, brief, slot

ACCEPT = brief("accept", "other", slot=slot(22, 14), their_words="Le 22 à 14:00 ou à 17:30 ? Salle 4.")
ABROAD = replace(ACCEPT, their_zone=ZoneInfo("Europe/Paris"))
OFFER = brief("offer", "other", offers=(slot(22, 14), slot(23, 9)))


def faults(facts, text):
    return " ".join(check_draft(f"Ann,\n\n{text}\n\nSam Wu", facts, NOW))


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        (ACCEPT, "Le jeudi 22 janvier, 14:00-15:00, me convient, en salle 4."),
        (ACCEPT, "D'accord pour le 22 janvier 2026 de 14 h à 15 h."),
        (ACCEPT, "D'accord pour 14h00, le 22/01."),
        (ACCEPT, "Donnerstag, der 22.01.2026, von 14 bis 15 Uhr passt."),
        (ACCEPT, "Gern am\n22. Januar um 14.00 Uhr."),
        (ACCEPT, "1月22日（木）14:00〜15:00で承知いたしました。"),
        (ACCEPT, "１月２２日の午後２時に伺います。"),
        (ACCEPT, "1월 22일 14시에 뵙겠습니다."),
        (ACCEPT, "Todo bien: el 22 de enero a las 14."),
        (ABROAD, "Le 22 janvier, 14:00-15:00 heure de Taipei (07:00-08:00 heure de Paris, UTC+1)."),
        (ABROAD, "Le 22 janvier à 7h me convient."),
        (OFFER, "1. jeudi 22 janvier, 14:00-15:00\n2. vendredi 23 janvier, 09:00-10:00"),
        (replace(ACCEPT, say="call me at 16:45"), "Le 22 janvier à 14:00. Appelez-moi à 16:45."),
    ],
)
def test_the_checked_time_passes_however_it_is_written(facts, text):
    assert faults(facts, text) == ""


@pytest.mark.parametrize(
    ("facts", "text", "fault"),
    [
        (ACCEPT, "Le 22 janvier à 14h22 me convient.", "not checked"),
        (ACCEPT, "Le 22 janvier à 14:00, ou à 17:30.", "not checked"),
        (ACCEPT, "Le 22 janvier à 15:00 me convient.", "does not give the time"),
        (ACCEPT, "Le 14 janvier à 22 h me convient.", "not checked"),
        (ACCEPT, "Le 23 janvier à 14:00 me convient.", "does not give the time"),
        (ACCEPT, "Der 22.02. um 14 Uhr passt.", "not checked"),
        (ACCEPT, "2月22日14時に伺います。", "not checked"),
        (ACCEPT, "1月22日14時半に伺います。", "not checked"),
        (ACCEPT, "Le 22 janvier à 14:00, avec 15 % de remise.", "amount"),
        (ACCEPT, "1月22日14時に、22円で。", "amount"),
        (ABROAD, "Le 22 janvier à 14:00 me convient.", "does not give the time"),
        (ABROAD, "Le 22 janvier à 07:00 UTC+2.", "time zone"),
        (OFFER, "Le 22 janvier à 09:00 ou le 23 janvier à 14:00.", "does not give the time"),
    ],
)
def test_a_wrong_figure_is_refused(facts, text, fault):
    assert fault in faults(facts, text)


@pytest.mark.parametrize("facts", [ACCEPT, ABROAD, OFFER])
def test_the_template_that_takes_over_passes(facts):
    assert check_draft(render(facts), facts, NOW) == []
