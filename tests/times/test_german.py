import pytest

from mailagent.times.deadline import deadline
from mailagent.times.stance import Stance
from tests.times.support import at, cases, context, read

TWO = ["01-21 10:00", "01-22 15:00"]


@cases("german")
def test_times_are_read(subject, body, expected):
    assert read(body, subject) == expected


@pytest.mark.parametrize(
    ("body", "earlier", "expected"),
    [
        ("Das passt mir gut, bis dann!", ["01-21 10:00"], "01-21 10:00/30"),
        ("Ich nehme den zweiten Termin.", TWO, "01-22 15:00/30"),
        ("Donnerstag passt mir.", TWO, "01-22 15:00/30"),
        ("Der erste passt leider nicht, der letzte ist gut.", TWO, "01-22 15:00/30"),
        ("Das passt mir gut.", TWO, "doubt"),
        ("Das passt mir leider nicht.", ["01-21 10:00"], "none"),
        ("Ich muss das erst prüfen und melde mich.", ["01-21 10:00"], "none"),
        ("Geht es auch eine Stunde später?", ["01-21 10:00"], "01-21 11:00/30"),
    ],
)
def test_an_answer_is_read_against_the_times_offered(body, earlier, expected):
    assert read(body, earlier=earlier) == expected


@pytest.mark.parametrize(
    ("body", "due"),
    [
        ("Bitte schicken Sie mir den Vertrag bis Freitag zurück.", "01-23"),
        ("Könntest du mir bis zum 30.1. die fehlenden Belege für das Projekt schicken?", "01-30"),
        ("Die Anmeldefrist endet am 5. Februar.", "02-05"),
        ("Ich brauche die Zahlen spätestens übermorgen.", "01-21"),
        ("Ich bin bis Freitag im Urlaub.", None),
        ("Danke dir, bis morgen!", None),
    ],
)
def test_a_deadline_is_found(body, due):
    assert deadline(body, context()) == (due and at(due).date())


@pytest.mark.parametrize(
    ("stance", "body", "found"),
    [
        ("keeps", "Es hat sich geklärt, wir bleiben beim ursprünglichen Termin.", True),
        ("keeps", "Wenn das nicht geht, bleiben wir beim alten Termin.", False),
        ("wavers", "Vielleicht muss ich unseren Termin absagen.", True),
        ("wavers", "Fällt die Besprechung morgen aus?", True),
        ("wavers", "Ich muss unseren Termin leider absagen.", False),
        ("holds_back", "Bitte noch nicht fest eintragen, ich melde mich.", True),
        ("spares_the_meeting", "Mein Hotel wurde storniert, ich suche ein neues.", True),
        ("changes_the_place", "Für morgen hat sich der Raum leider geändert.", True),
        ("moved_things", "Die Abgabefrist wurde auf Freitag verschoben.", True),
        ("moved_things", "Der Termin wurde auf Freitag verschoben.", False),
    ],
)
def test_a_change_that_is_not_meant_is_noticed(stance, body, found):
    assert bool(getattr(Stance(body), stance)()) is found


def test_its_words_mean_nothing_in_english_mail():
    assert read("So am I. Can we do 3 pm? The die is cast.") == "01-19 15:00"
