"""The words that flows look for, in German and Spanish."""

import re

import pytest

from mailagent.language.merged import merged
from mailagent.language.topics.flow_cues import FlowCues

CUES = ("still_on", "had_a_time", "repeats", "another_meeting")


@pytest.mark.parametrize(
    ("text", "cue"),
    [
        ("Bleibt es bei Donnerstag?", "still_on"),
        ("Steht der Termin morgen noch?", "still_on"),
        ("¿Sigue en pie lo del jueves?", "still_on"),
        ("Geht Freitag statt Montag?", "had_a_time"),
        ("¿El viernes en vez del lunes?", "had_a_time"),
        ("Treffen wir uns jeden Dienstag?", "repeats"),
        ("¿Nos vemos todos los martes?", "repeats"),
        ("Ich hätte gern einen zweiten Termin.", "another_meeting"),
        ("Propongo una segunda reunión.", "another_meeting"),
        ("Passt Ihnen Dienstag um zehn?", None),
        ("¿Le viene bien el martes a las diez?", None),
    ],
)
def test_a_sentence_gives_its_own_cue_and_no_other(text, cue):
    found = [name for name in CUES if re.search(getattr(merged(FlowCues), name), text, re.IGNORECASE)]
    assert found == ([cue] if cue else [])
