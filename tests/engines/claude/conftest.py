import pytest

from mailagent.config.agent import AgentConfig
from mailagent.config.model import Config
from mailagent.engines.claude import retry
from mailagent.service.engines import Engines
from tests.engines.claude.runs import KEY, USER, Run


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(retry, "BACKOFF_SECONDS", (0.001, 0.001))


@pytest.fixture
def engines_with(messages_api, store, clock):
    def build(api_key=lambda: KEY, **settings):
        agent = AgentConfig(**{"engine": "claude", "base_url": messages_api.url} | settings)
        return Engines(Config(USER, agent), store, clock, api_key)

    return build


@pytest.fixture
def engines(engines_with):
    return engines_with()


@pytest.fixture
def run():
    return Run()
