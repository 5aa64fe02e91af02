import inspect
from typing import get_args

import pytest

from mailagent.agent.flows.routing import flow_for
from mailagent.engines.claude import prompts, reader
from mailagent.kinds import KINDS, Category


def test_the_type_names_the_rows_of_the_table():
    assert get_args(Category) == tuple(KINDS)


@pytest.mark.parametrize("category", KINDS)
def test_a_kind_names_a_flow_that_exists(category):
    assert list(inspect.signature(flow_for(category)).parameters) == ["flow"]


@pytest.mark.parametrize("category", KINDS)
def test_claude_is_told_of_a_kind_and_may_answer_with_it(category):
    assert f"\n- {category}: {KINDS[category].definition}\n" in prompts.READ
    assert category in reader.SCHEMA["properties"]["category"]["enum"]


def test_each_kind_has_its_own_first_letter_for_the_correction_dialog():
    assert len({category[0] for category in KINDS}) == len(KINDS)
