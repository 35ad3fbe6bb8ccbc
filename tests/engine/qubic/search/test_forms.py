"""The searches are one source, compiled or interpreted, and both forms do exactly the same."""

import ast
import json
import re
from collections import defaultdict

import pytest

from core.engine.compiled import is_compiled
from tests.support import forms, rows

SEARCH = """
import sys
from core.engine import Budget
from core.engine.compiled import is_compiled
from core.engine.qubic import QUBIC
from core.engine.qubic.search.solver import Solver
print(is_compiled())
for text in sys.stdin:
    solver, budget = Solver(QUBIC.parse_position(text)), Budget(steps=40_000)
    print(solver.run(budget), sorted(solver.proof), budget._steps, solver.estimate)
"""


@pytest.fixture(scope="module")
def interpreted(tmp_path_factory):
    return forms.interpreted_copy(tmp_path_factory.mktemp("interpreted"))


@pytest.mark.skipif(not is_compiled(), reason="there was no C compiler at installation")
def test_both_forms_give_the_same_lines_proofs_estimates_and_steps(interpreted):
    chosen = rows("qubic-forcing.tsv")[::30] + rows("qubic-quiet-wins.tsv")[::8]
    chosen += rows("qubic-openings.tsv")[::15] + rows("qubic-heavy.tsv")[::4]
    given = "\n".join(row[0] for row in chosen)
    fast, slow = (
        forms.run(r, SEARCH, given=given)[0].splitlines() for r in (forms.ROOT, interpreted)
    )
    assert (fast[0], slow[0], len(fast)) == ("True", "False", len(chosen) + 1)
    assert fast[1:] == slow[1:]


def test_solve_says_once_that_it_is_interpreted(interpreted):
    given = "\n".join(row[0] for row in rows("qubic-quiet-wins.tsv")[:2])
    printed, errors = forms.run(interpreted, forms.CLI, "solve", "--time", 60, given=given)
    assert [bool(json.loads(line)["winner"]) for line in printed.splitlines()] == [True, True]
    assert errors.count("interpreted") == 1
    assert ("interpreted" in forms.run(forms.ROOT, forms.CLI, "solve")[1]) != is_compiled()


@pytest.mark.parametrize("types", sorted(forms.ROOT.glob("core/**/*.pxd")), ids=lambda p: p.stem)
def test_every_c_type_is_for_a_variable_that_exists(types):
    """A variable that is renamed in the source alone becomes a Python object, and slow."""
    source = ast.parse(types.with_suffix(".py").read_text("utf-8"))
    variables = defaultdict(set)
    for function in (node for node in ast.walk(source) if isinstance(node, ast.FunctionDef)):
        names = (node.id for node in ast.walk(function) if isinstance(node, ast.Name))
        variables[function.name].update(names)
    text = types.read_text("utf-8")
    declared = re.findall(r"@cython.locals\(([^)]*)\)\s+cp?def [^(]*?(\w+)\(", text)
    assert len(declared) == text.count("@cython.locals")
    for names, function in declared:
        assert set(re.findall(r"(\w+)=", names)) <= variables[function], function
