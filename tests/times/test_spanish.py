import pytest

from mailagent.times.deadline import deadline
from mailagent.times.stance import Stance
from tests.times.support import at, cases, context, read

TWO = ["01-21 10:00", "01-22 15:00"]


@cases("spanish")
def test_times_are_read(subject, body, expected):
    assert read(body, subject) == expected


@pytest.mark.parametrize(
    ("body", "earlier", "expected"),
    [
        ("Perfecto, me viene bien.", ["01-21 10:00"], "01-21 10:00/30"),
        ("Me quedo con la segunda opción.", TWO, "01-22 15:00/30"),
        ("El jueves me va bien.", TWO, "01-22 15:00/30"),
        ("Perfecto, me viene bien.", TWO, "doubt"),
        ("Lo siento, no me viene bien.", ["01-21 10:00"], "none"),
        ("Vale, déjame consultarlo y te digo.", ["01-21 10:00"], "none"),
        ("¿Podemos empezar una hora más tarde?", ["01-21 10:00"], "01-21 11:00/30"),
    ],
)
def test_an_answer_is_read_against_the_times_offered(body, earlier, expected):
    assert read(body, earlier=earlier) == expected


@pytest.mark.parametrize(
    ("body", "due"),
    [
        ("Por favor, envíame el contrato antes del viernes.", "01-23"),
        ("Necesito las cifras para el 30 de enero.", "01-30"),
        ("El plazo termina el 5 de febrero.", "02-05"),
        ("Estoy de vacaciones hasta el viernes.", None),
        ("Gracias, hasta mañana.", None),
    ],
)
def test_a_deadline_is_found(body, due):
    assert deadline(body, context()) == (due and at(due).date())


@pytest.mark.parametrize(
    ("stance", "body", "found"),
    [
        ("keeps", "Ya lo resolví, mantenemos la hora original.", True),
        ("keeps", "Si no puedes, mantenemos la hora original.", False),
        ("wavers", "Puede que tenga que cancelar la reunión.", True),
        ("wavers", "¿Se cancela la reunión de mañana?", True),
        ("wavers", "Tengo que cancelar la reunión.", False),
        ("holds_back", "No lo reserves todavía, por favor.", True),
        ("spares_the_meeting", "Me cancelaron el hotel y estoy buscando otro.", True),
        ("changes_the_place", "Movemos la reunión a la sala grande.", True),
        ("moved_things", "Tenemos que aplazar la entrega al viernes.", True),
        ("moved_things", "Tenemos que aplazar la reunión al viernes.", False),
    ],
)
def test_a_change_that_is_not_meant_is_noticed(stance, body, found):
    assert bool(getattr(Stance(body), stance)()) is found


def test_its_words_mean_nothing_in_english_mail():
    assert read("Can we do 3 pm with Mar? We only need to go over the Las Vegas trip once.") == "01-19 15:00"
