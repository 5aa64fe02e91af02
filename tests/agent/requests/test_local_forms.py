"""The languages' request forms and words fit the planner."""

from mailagent.agent.requests.local.builder import mail_query
from mailagent.agent.requests.local.forms import _HANDLERS
from mailagent.agent.requests.local.words import sentence
from mailagent.language import registry
from mailagent.language.topics.request_forms import RequestForms


def test_every_form_has_a_handler_and_english_has_every_form():
    names = {handler.__name__ for handler in _HANDLERS}
    languages = registry.all_words(RequestForms)
    assert set(languages["en"].forms) == names
    for language in languages.values():
        assert set(language.forms) <= names
        assert set(language.messages) == set(language.forms) & {"reply", "ask_them", "thank"}


def test_with_attachments_is_a_filter_and_no_sender():
    assert mail_query("mail with attachments about the lease") == "has:attachment lease"


def test_the_full_stop_follows_the_script():
    assert (sentence("meet at the café"), sentence("好的")) == ("Meet at the café.", "好的。")
