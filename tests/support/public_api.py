"""Describes the public interface, and finds what in a released description no longer holds.

`python -m tests.support.public_api` prints the description of the code that it runs on.
"""

import dataclasses
import enum
import inspect
import json
from importlib import import_module

from docs.api import PUBLIC

POSITIONAL = "positional only", "positional or keyword"


def describe():
    """Map each public name to what a program may rely on."""
    found = {}
    for module in map(import_module, PUBLIC):
        for name in module.__all__:
            found |= describe_value(f"{module.__name__}.{name}", getattr(module, name))
    return found


def describe_value(path, value):
    if not inspect.isclass(value):
        return {path: _facts(value)}
    found = {path: _class_facts(value)}
    own = [base for base in value.__mro__ if not base.__module__.startswith("PySide6")]
    for base in own:
        if base.__module__.partition(".")[0] == value.__module__.partition(".")[0]:
            for member in vars(base):
                if not member.startswith("_"):
                    found[f"{path}.{member}"] = _facts(getattr(value, member))
    return found


def breaks(released, now):
    """List every way in which a program written against `released` could fail with `now`."""
    found = []
    for path, old in released.items():
        new = now.get(path)
        if new is None:
            found.append(f"{path} is gone")
            continue
        for fact, value in old.items():
            if fact not in new or not _HOLDS[fact](value, new[fact]):
                found.append(f"{path}: {fact} changed from {value} to {new.get(fact)}")
    return found


def _class_facts(cls):
    facts = {"bases": [base.__name__ for base in cls.__mro__[1:-1]]}
    if issubclass(cls, enum.Enum):
        return facts
    if issubclass(cls, tuple):
        facts["tuple"] = list(cls._fields)
    if dataclasses.is_dataclass(cls):
        facts["fields"] = [field.name for field in dataclasses.fields(cls)]
    constructor = cls.__new__ if issubclass(cls, tuple) else cls.__init__
    if inspect.isfunction(constructor):
        facts["parameters"] = _parameters(constructor)[1:]
    return facts


def _facts(value):
    if isinstance(value, enum.Enum):
        return {"value": value.value}
    if inspect.isfunction(inspect.unwrap(value)) or inspect.ismethod(value):
        return {"parameters": _parameters(value)}
    return {}


def _parameters(function):
    """List each parameter's name, its kind, and whether a call must give it."""
    rows = []
    for parameter in inspect.signature(function).parameters.values():
        kind = parameter.kind.name.lower().replace("_", " ")
        required = parameter.default is parameter.empty and not kind.startswith("var")
        rows.append([parameter.name, kind, required])
    return rows


def _accepts_old_calls(old, new):
    old_order = [name for name, kind, _ in old if kind in POSITIONAL]
    new_order = [name for name, kind, _ in new if kind in POSITIONAL]
    old_required = {name for name, _, required in old if required}
    new_required = {name for name, _, required in new if required}
    new_kinds = {name: kind for name, kind, _ in new}
    return (
        new_order[: len(old_order)] == old_order
        and new_required <= old_required
        and all(new_kinds.get(name) == kind for name, kind, _ in old)
    )


_HOLDS = {
    "bases": lambda old, new: set(old) <= set(new),
    "fields": lambda old, new: new[: len(old)] == old,
    "tuple": lambda old, new: new == old,
    "value": lambda old, new: new == old,
    "parameters": _accepts_old_calls,
}

if __name__ == "__main__":
    lines = (f"{json.dumps(path)}: {json.dumps(facts)}" for path, facts in describe().items())
    print("{\n" + ",\n".join(lines) + "\n}")
