"""Chip families. One family shares one operator package."""

import re

from npuenv.errors import NpuenvError, suggest

CHIPS = ("310", "310b", "310p", "910", "910b", "A3", "950")

_FAMILY_OF_NAME = (
    (r"310b\d*", "310b"),
    (r"310p\d*", "310p"),
    (r"310", "310"),
    (r"910b\d.*|a2", "910b"),
    (r"910c\d*|910_93.*|a3", "A3"),
    (r"910(a|b|pro[ab]|premiuma)?", "910"),
    (r"950.*|910_95.*|a5", "950"),
)


def family_of_model(model: str) -> str | None:
    """The family of a hardware model name such as `910B3` or `Ascend910_9382`.

    A bare `910B` is the first generation. npu-smi's `Ascend910` on an A3 needs more than the name.
    """
    name = model.strip().lower().removeprefix("ascend").strip(" -_")
    return next((family for pattern, family in _FAMILY_OF_NAME if re.fullmatch(pattern, name)), None)


def parse_chip(text: str) -> str:
    """The family that a user means. Here `910B` is the A2 family, as in the vendor's package names."""
    name = text.strip().lower().removeprefix("ascend").strip(" -_")
    family = "910b" if name == "910b" else family_of_model(name)
    if family is None:
        raise NpuenvError(f"unknown chip '{text}'", hint=suggest(text, CHIPS))
    return family
