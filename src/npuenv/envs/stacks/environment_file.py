"""conda's environment.yml."""

import re
from collections.abc import Iterator
from pathlib import Path

from npuenv.documents import Section
from npuenv.envs.stacks.selectors import select_lines, selects
from npuenv.envs.stacks.specs import conda_spec, pip_requirement
from npuenv.errors import NpuenvError, suggest
from npuenv.model.lock import CONDA, PIP
from npuenv.model.stack import PLATFORMS, Spec, Stack, parse_platform
from npuenv.text import read_text
from npuenv.yamlfile import parse_yaml

_KEYS = (
    "name",
    "channels",
    "dependencies",
    "variables",
    "platforms",
    "pip-repositories",
    "prefix",
    "category",
)
_SHORT_OPTIONS = {"-i": "--index-url", "-f": "--find-links", "-r": "--requirement"}
_OPTIONS_WITH_VALUE = ("--index-url", "--extra-index-url", "--find-links", "--trusted-host", "--requirement")
_FLAGS = ("--no-index", "--pre")


def parse_environment(text: str, path: Path) -> Stack:
    """The part of a stack that this file holds. A name or channels that it does not give stay empty."""
    conda: dict[str, list[str]] = {}
    pip: dict[str, list[str]] = {}
    for platform in PLATFORMS:
        top = Section(parse_yaml(select_lines(text, platform, str(path)), str(path)), str(path)).allow(_KEYS)
        try:
            for manager, line in _dependencies(top, platform, path.absolute().parent):
                (conda if manager == CONDA else pip).setdefault(line, []).append(platform)
        except NpuenvError as error:
            if error.message.startswith(str(path)):
                raise
            raise NpuenvError(f"{path}: {error.message}", hint=error.hint, details=error.details) from error
    options = [f"--extra-index-url {url}" for url in top.texts("pip-repositories")]
    return Stack(
        top.text("name", "").strip(),
        platforms=read_platforms(top),
        channels=tuple(_channel(c, path) for c in top.texts("channels") if c.strip() != "nodefaults"),
        conda=tuple(Spec(line, tuple(dict.fromkeys(on))) for line, on in conda.items()),
        pip=tuple(Spec(line, tuple(dict.fromkeys(on))) for line, on in pip.items() if line[0] != "-"),
        pip_options=(*options, *(line for line in pip if line[0] == "-")),
        variables=_variables(top.section("variables")),
    )


def read_platforms(top: Section) -> tuple[str, ...]:
    """Those of `platforms` that are Linux: a file shared with laptops lists others too."""
    listed = [name for name in top.texts("platforms") if not name.lower().startswith(("osx-", "win-"))]
    try:
        return tuple(sorted({parse_platform(name) for name in listed}))
    except NpuenvError as error:
        raise top.error("platforms", error.message, error.hint) from error


def _dependencies(top: Section, platform: str, folder: Path) -> Iterator[tuple[str, str]]:
    for index, item in enumerate(top.items("dependencies")):
        if isinstance(item, str):
            yield CONDA, conda_spec(item)
            continue
        entry = Section(item, top.source, f"dependencies[{index}]")
        for key in entry.data:
            selector = re.fullmatch(r"sel\((\w+)\)", key)
            if key.lower() == "pip":
                for line in entry.texts(key):
                    yield from ((PIP, found) for found in _pip_lines(line, folder, set()))
            elif not selector:
                raise entry.error(
                    "", f"'{key}:' is neither a package nor 'pip:'", "Write a package as in: - numpy=1.26"
                )
            elif selects(selector[1], platform):
                yield CONDA, conda_spec(entry.text(key))


def _pip_lines(line: str, folder: Path, seen: set[Path]) -> Iterator[str]:
    """Requirements and options, with the files that `-r` names read in place."""
    line = re.sub(r"(^|\s)#.*", "", line).strip()
    if not line.startswith("-"):
        yield from [pip_requirement(line, folder)] if line else []
        return
    option, value = [*re.split(r"[=\s]+", line, maxsplit=1), ""][:2]
    option = _SHORT_OPTIONS.get(option, option)
    if option in _FLAGS and not value:
        yield option
    elif option not in _OPTIONS_WITH_VALUE or not value or not value.isprintable():
        editable = "Run `pip install -e` inside the environment afterwards."
        raise NpuenvError(
            f"the pip option {line!r} cannot be locked",
            hint=editable
            if option in ("-e", "--editable")
            else suggest(option, _OPTIONS_WITH_VALUE + _FLAGS),
        )
    elif option == "--requirement":
        path = (folder / value).resolve()
        if path not in seen:
            seen.add(path)
            for inner in read_text(path).replace("\\\n", " ").splitlines():
                yield from _pip_lines(inner, path.parent, seen)
    elif option == "--find-links" and "://" not in value:
        yield f"{option} {(folder / value).resolve().as_uri()}"
    else:
        yield f"{option} {value}"


def _channel(text: str, path: Path) -> str:
    text = text.strip().rstrip("/")
    if not text or not text.isprintable():
        raise NpuenvError(f"{path}: {text!r} is not a channel", hint="Give its name, address or folder.")
    return (path.parent / text).resolve().as_uri() if text.startswith(("./", "../", "/")) else text


def _variables(section: Section) -> tuple[tuple[str, str], ...]:
    for name in section.data:
        if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name):
            raise section.error("", f"'{name}' cannot be a variable's name", "Use letters, digits and '_'.")
    return tuple((name, section.text(name, "")) for name in section.data)
