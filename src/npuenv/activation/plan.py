"""A change to the environment, as a value. Hooks are rendered from it, and record how to undo it."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class Under:
    """A path below a folder that is known only on the node: `prefix`, or one that the plan finds."""

    base: str
    path: str = ""


@dataclass(frozen=True)
class Set:
    name: str
    value: str | Under
    verb: ClassVar[str] = "set"


@dataclass(frozen=True)
class Default:
    """Leaves alone a value that the user has set."""

    name: str
    value: str | Under
    verb: ClassVar[str] = "default"


@dataclass(frozen=True)
class Prepend:
    """Puts those of `folders` that exist on the node, in this order, before a path list."""

    name: str
    folders: tuple[Under, ...]
    verb: ClassVar[str] = "prepend"


Change = Set | Default | Prepend


@dataclass(frozen=True)
class EnvPlan:
    name: str
    changes: tuple[Change, ...]
    # Bases that templates/hooks/find-<base>.sh look for. A change under one that is absent is skipped.
    finds: tuple[str, ...] = ()


def under(base: str, *paths: str) -> tuple[Under, ...]:
    return tuple(Under(base, path) for path in paths)
