import re

import pytest

from mailagent.language.merged import merged
from mailagent.language.topics.attributions import Attributions
from mailagent.language.topics.auto_replies import AutoReplies
from mailagent.language.topics.boilerplate import Boilerplate
from mailagent.language.topics.bounces import Bounces
from mailagent.language.topics.copied_headers import CopiedHeaders
from mailagent.language.topics.courtesies import Courtesies
from mailagent.language.topics.holiday_files import HolidayFiles
from mailagent.language.topics.secret_labels import SecretLabels
from mailagent.language.topics.signatures import Signatures
from mailagent.language.topics.subjects import Subjects
from mailagent.language.topics.web_forms import WebForms

TOPICS = (
    Attributions, AutoReplies, Boilerplate, Bounces, CopiedHeaders, Courtesies, HolidayFiles, SecretLabels,
    Signatures, Subjects, WebForms,
)  # fmt: skip


@pytest.mark.parametrize("topic", TOPICS)
def test_no_languages_pattern_captures_or_matches_empty_text(topic):
    for name, value in vars(merged(topic)).items():
        if isinstance(value, str):
            assert re.compile(value).groups == 0 and not re.search(value, ""), name


def test_each_run_on_label_is_a_known_header():
    words = merged(CopiedHeaders)
    known = {*words.sender, *words.sent, *words.date, *words.to, *words.subject, *words.other}
    assert {label.lower() for label in words.run_on} <= known
