"""No files import one another in a circle, whether at the top, inside a function or only for typing."""

import ast
import re
from collections import Counter
from graphlib import CycleError, TopologicalSorter

import pytest

from tests.rigs.needs import ROOT


def imports_by_module(root):
    paths = {".".join(path.relative_to(root).with_suffix("").parts): path for path in root.rglob("*.py")}
    paths = {name.removesuffix(".__init__"): path for name, path in paths.items()}
    graph = {}
    for name, path in paths.items():
        graph[name] = set()
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                graph[name] |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{name} has a relative import"
                named = (f"{node.module}.{alias.name}" for alias in node.names)
                graph[name] |= {module if module in paths else node.module for module in named}
    return graph


def test_the_source_has_no_circle():
    graph = imports_by_module(ROOT / "src")
    assert "tricktalk.match.messages" in graph["tricktalk.app.telling.presenter"]
    TopologicalSorter(graph).prepare()


def test_a_circle_for_typing_would_be_found(tmp_path):
    (tmp_path / "one.py").write_text("import two")
    (tmp_path / "two.py").write_text("if TYPE_CHECKING:\n    from one import Thing")
    with pytest.raises(CycleError):
        TopologicalSorter(imports_by_module(tmp_path)).prepare()


def test_no_name_of_a_class_or_another_type_is_used_twice():
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in (ROOT / "src").rglob("*.py")]
    names = Counter(node.name for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    assigned = (ast.unparse(node.targets[0]) for tree in trees for node in tree.body if isinstance(node, ast.Assign))
    names.update(name for name in assigned if re.match("[A-Z][a-z]", name))
    assert names["Room"] == names["Scores"] == 1 and [name for name, count in names.items() if count > 1] == []
