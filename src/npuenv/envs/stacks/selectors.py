"""The `# [aarch64]` comments that keep a line of environment.yml to some platforms."""

import ast
import re

from npuenv.errors import NpuenvError, suggest
from npuenv.model.stack import PLATFORMS

_SELECTOR = re.compile(r"\s#\s*\[([\w\s()]{1,200})\]\s*(?:#.*)?$")
_PLATFORMS_OF_WORD: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("linux", "unix"), tuple(PLATFORMS)),
    **dict.fromkeys(("linux64", "x86_64", "x86"), ("linux-64",)),
    "aarch64": ("linux-aarch64",),
    # To conda, arm64 is Apple's and Windows' Arm, never Linux's.
    **dict.fromkeys(("osx", "osx64", "arm64", "win", "win32", "win64", "linux32", "ppc64le", "s390x"), ()),
}


def select_lines(text: str, platform: str, source: str) -> str:
    """`text` with the lines of other platforms left blank, so that line numbers hold."""
    lines = text.split("\n")
    for index, line in enumerate(lines):
        found = _SELECTOR.search(line)
        if found and not line.lstrip().startswith("#"):
            try:
                lines[index] = line if selects(found[1], platform) else ""
            except NpuenvError as error:
                raise NpuenvError(f"{source}:{index + 1}: {error.message}", hint=error.hint) from error
    return "\n".join(lines)


def selects(selector: str, platform: str) -> bool:
    def holds(node: ast.expr) -> bool:
        if isinstance(node, ast.BoolOp):
            values = [holds(value) for value in node.values]
            return all(values) if isinstance(node.op, ast.And) else any(values)
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return not holds(node.operand)
        if isinstance(node, ast.Name) and node.id in _PLATFORMS_OF_WORD:
            return platform in _PLATFORMS_OF_WORD[node.id]
        raise NpuenvError(
            f"unknown selector [{selector}]", hint=suggest(ast.unparse(node), _PLATFORMS_OF_WORD)
        )

    try:
        return holds(ast.parse(selector.strip().lower(), mode="eval").body)
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        raise NpuenvError(
            f"the comment [{selector}] reads as a selector, but is none",
            hint="Write it as in '# [linux64 or aarch64]', or take the brackets off.",
        ) from None
