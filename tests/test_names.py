"""Names that would mislead a reader, or Textual."""

import ast
import inspect
import textwrap
from collections import Counter
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest
from textual.widget import Widget

import exploding_tui

PACKAGE = Path(exploding_tui.__file__).parent


def test_no_class_name_is_used_twice():
    """A class inside another goes by both names, as Textual's messages do."""
    trees = (ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py"))
    classes = (node for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in Counter(c.name for c in classes).items() if count > 1] == []


@cache
def private_names(cls):
    """Those that the class's body defines, and those that its methods set on `self`."""
    (tree,) = ast.parse(textwrap.dedent(inspect.getsource(cls))).body
    names = {node.name for node in tree.body if hasattr(node, "name")}
    statements = (node for node in tree.body if isinstance(node, ast.Assign | ast.AnnAssign))
    names |= {
        node.id
        for statement in statements
        for node in ast.walk(statement)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
    names |= {
        node.attr
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value) == "self"
    }
    return {name for name in names if name.startswith("_") and not name.startswith("__")}


def shadowed(cls):
    """A mixin's names count too, since it meets Textual's in the class that uses it."""
    theirs = [base for base in cls.__mro__ if base.__module__.startswith("textual.")]
    ours = [base for base in cls.__mro__ if base.__module__.startswith(("exploding_tui", "tests"))]
    return {
        f"{own.__name__}.{name}"
        for base in theirs
        for own in ours
        for name in private_names(own) & private_names(base)
    }


class Careless(Widget):
    def _uncover(self):
        self._size = self._unheard_of = None


def test_a_private_method_and_a_private_attribute_are_noticed():
    assert shadowed(Careless) == {"Careless._uncover", "Careless._size"}


@pytest.mark.slow
def test_no_class_shadows_a_private_name_of_textual():
    found = set()
    for path in (PACKAGE / "ui").rglob("*.py"):
        parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
        module = import_module(".".join(parts).removesuffix(".__init__"))
        for _, cls in inspect.getmembers(module, inspect.isclass):
            if cls.__module__ == module.__name__:
                found |= shadowed(cls)
    # This one is meant: the web driver has no public way to be given its input.
    assert sorted(found) == ["GuestDriver._input_reader"]
