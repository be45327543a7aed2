"""Conda specs and pip requirements: their names, and the forms in which users write them."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from npuenv.errors import NpuenvError
from npuenv.model.lock import python_name

_NAME = re.compile(r"(?:\S+::)?([A-Za-z0-9_][A-Za-z0-9_.-]*)")
_ARCHIVE = re.compile(r"\.(whl|tar\.gz|zip)(#\S*)?$")
_NAMED_LOCATION = re.compile(r"([A-Za-z0-9][\w.-]*(?:\[[\w.,\s-]*\])?)\s*@\s*(.+)")
_BOUND = r"(==|>=|<)\d+(\.\d+)*(\.post\d+)?"
_PLAIN_REQUIREMENT = re.compile(rf"[A-Za-z0-9]([\w.-]*[A-Za-z0-9])?({_BOUND}(,{_BOUND})?)?", re.ASCII)
_BUILD_A_WHEEL = "Build it with `pip wheel --no-deps`, and list the .whl file instead."


def spec_name(text: str) -> str:
    """The package that a conda spec or a pip requirement names, in the form in which names compare."""
    found = _NAME.match(text)
    return python_name(found[1]) if found else text


def conda_spec(text: str) -> str:
    """`text` with plain spacing. The solver checks the version part, which spares an import here."""
    spec = " ".join(text.split())
    if not _NAME.match(spec) or not spec.isascii() or not spec.isprintable():
        raise NpuenvError(f"{text!r} is not a conda package spec", hint="Write it as in: numpy>=1.26,<2")
    return spec


def pip_requirement(text: str, folder: Path) -> str:
    """`text` as a PEP 508 requirement. The path of a local file is taken from `folder`."""
    text = re.sub(r"\s+--hash[= ]\S+", "", text.strip())
    named = _NAMED_LOCATION.fullmatch(text)
    location, _, marker = (named[2] if named else text).partition(";")
    if re.match(r"(git|hg|svn|bzr)\+", location):
        raise NpuenvError(f"{text!r} is a repository, which has no sha256 to lock", hint=_BUILD_A_WHEEL)
    if named or _ARCHIVE.search(location.strip()) or location.startswith((".", "/", "~")):
        url = _file_url(location.strip(), folder)
        name = named[1] if named else re.split(r"-(?=\d)", unquote(urlsplit(url).path).rpartition("/")[2])[0]
        text = f"{name} @ {url}" + (f" ; {marker.strip()}" if marker else "")
    if not _PLAIN_REQUIREMENT.fullmatch(text):
        _check_requirement(text)
    return text


def local_file(requirement: str) -> Path | None:
    found = re.search(r" @ file://([^\s#]+)", requirement)
    return Path(unquote(found[1])) if found else None


def _file_url(location: str, folder: Path) -> str:
    if re.fullmatch(r"https?://[^\s\[\]]+", location):
        return location
    written = unquote(re.sub(r"^file:(//)?", "", location)) if location.startswith("file:") else location
    try:
        path = (folder / Path(written.partition("#sha256=")[0]).expanduser()).resolve()
        is_file, is_folder = path.is_file(), path.is_dir()
    except (OSError, RuntimeError, ValueError):
        is_file = is_folder = False
    if is_folder:
        raise NpuenvError(f"{location!r} is a folder, which has no sha256 to lock", hint=_BUILD_A_WHEEL)
    if not is_file:
        raise NpuenvError(f"there is no file {location!r}", hint=f"A relative path starts from {folder}.")
    return path.as_uri()


def _check_requirement(text: str) -> None:
    # Importing this parser takes 30 ms, which plain requirements are spared.
    from packaging.requirements import InvalidRequirement, Requirement

    try:
        Requirement(text)
    except (InvalidRequirement, RecursionError) as error:
        one_equals = re.match(r"[\w.-]+\s*=\s*\d", text)
        raise NpuenvError(
            f"{text!r} is not a pip requirement",
            hint="pip pins with '==', not '='." if one_equals else "Write it as in: numpy>=1.26,<2",
            details=str(error).splitlines()[:1],
        ) from error
