"""The fault tools name the product's code in strings, which a move or a rename would leave stale."""

import ast
from pathlib import Path

import pytest

import mailagent
from bench.mutations import MUTATIONS, ROOT
from tests.faults.tripwire import AREAS

PACKAGE = Path(mailagent.__file__).parent


@pytest.mark.parametrize("mutation", MUTATIONS, ids=lambda mutation: mutation.name)
def test_a_mutation_fits_one_place_and_names_tests_that_exist(mutation):
    source = (PACKAGE / mutation.file).read_text()
    assert source.count(mutation.old) == 1
    ast.parse(source.replace(mutation.old, mutation.new))
    if mutation.name.startswith("harness"):
        assert mutation.tests in AREAS.values()
        return
    files, _, keyword = mutation.tests.partition(" -k ")
    tests = "".join((ROOT / file).read_text() for file in files.split())
    assert any(keyword in line for line in tests.splitlines() if "def test_" in line)


@pytest.mark.parametrize("name", AREAS)
def test_an_area_of_the_tripwire_is_code_that_exists(name):
    file, _, function = name.partition(":")
    tree = ast.parse((PACKAGE / file).read_text())
    functions = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    assert function in functions if function else functions
