from datetime import timedelta

import pytest

from mailagent.agent import steering
from mailagent.agent.triage import triage_new
from mailagent.service.backlog import BIG_BACKLOG, context_for_backlog
from tests.office import Office, make_mail
from tests.servers.messages_api import reading


@pytest.mark.parametrize(("choice", "calls"), [("claude", 1), ("local", 0)])
def test_a_big_first_sync_shows_its_cost_before_it_spends(home, messages_api, choice, calls):
    office = Office(home, agent=f'engine = "claude"\nbase_url = "{messages_api.url}"')
    messages_api.script = lambda request: reading()
    for number in range(BIG_BACKLOG):
        office.deliver(make_mail(f"Thanks for part {number}."))
    office.sync()
    since = office.clock.now() - timedelta(days=7)
    assert [context_for_backlog(office.service, since) for _ in range(2)] == [None, None]
    [question] = office.proposal_service.questions.open()
    assert f"{BIG_BACKLOG} mails" in question.text and "about $" in question.text
    steering.answer(office.service.agent_context, question, choice)
    next(triage_new(context_for_backlog(office.service, since), since))
    assert len(messages_api.requests) == calls
