"""What `create`, `lock`, `export` and `bundle` work from, whichever way the user named it."""

import os
import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from npuenv.directories import shipped
from npuenv.envs.cann.pins import side_file, vendor_files_for
from npuenv.envs.lock_notes import stack_of_lock, with_settings
from npuenv.envs.stacks.derive import extend
from npuenv.envs.stacks.folder import (
    ENVIRONMENT_NAMES,
    SETTINGS_NAME,
    environment_file_in,
    read_stack,
    shipped_names,
)
from npuenv.envs.stacks.specs import conda_spec, pip_requirement
from npuenv.errors import NpuenvError, suggest
from npuenv.fs import atomic_output, write_file
from npuenv.knowledge.vendor_files import VendorFile, read_vendor_files, write_vendor_files
from npuenv.model.environment import (
    Environment,
    State,
    find_prefix,
    list_environments,
    read_environment,
    state_of,
)
from npuenv.model.lock import LOCK_NAME, Lock, dump_lock, read_lock
from npuenv.model.stack import Spec, Stack, parse_glibc
from npuenv.text import read_text

PACKAGES_FOLDER = "packages"


@dataclass(frozen=True)
class Source:
    stack: Stack
    lock: Lock | None = None  # may be out of date, or lack a platform: see locking.ensure_locked
    lock_file: Path | None = None  # where its lock is, or belongs; None for a shipped stack
    as_locked: bool = False  # the stack was read back from the lock, so the lock cannot be out of date
    recipes: tuple[Path, ...] = ()  # locally built conda packages, installed on top of the lock
    files: Path | None = None  # a folder that holds every locked file
    vendor_files: tuple[VendorFile, ...] = ()  # the pins of the lock's side file
    prefix: Path | None = None  # the environment that it was read from


def load_source(text: str) -> Source:
    """A shipped stack's name, a stack folder, an environment.yml, a lock, or an environment."""
    if text.lower() in shipped_names():
        return replace(_from_stack(environment_file_in(shipped("envs") / text.lower())), lock_file=None)
    path = Path(os.path.expanduser(text))  # noqa: PTH111 (never raises)
    if path.is_file():
        return _from_file(path)
    if any((path / name).is_file() for name in (*ENVIRONMENT_NAMES, SETTINGS_NAME)):
        return _from_stack(environment_file_in(path))
    if (path / LOCK_NAME).is_file():
        return _from_lock(path / LOCK_NAME, sorted((path / PACKAGES_FOLDER).glob("*")))
    prefix = find_prefix(text)
    if state_of(prefix) in (State.READY, State.UNFINISHED):
        environment = read_environment(prefix)
        source = _from_lock(environment.lock_file, recipes_of(environment))
        return replace(source, lock_file=None, prefix=prefix)
    if path.is_dir():
        raise NpuenvError(
            f"{path} holds no {ENVIRONMENT_NAMES[0]}, {SETTINGS_NAME} or {LOCK_NAME}",
            hint="Give the file's own path.",
        )
    names = [*shipped_names(), *(environment.name for environment in list_environments())]
    raise NpuenvError(f"there is no stack, file or environment '{text}'", hint=suggest(text, names))


def is_lock_file(path: Path) -> bool:
    return bool(re.search(r"""(?im)^["']?(package|metadata)["']?\s*:""", read_text(path)))


def recipes_of(environment: Environment) -> list[Path]:
    return [environment.state_folder / PACKAGES_FOLDER / name for name in environment.recipes]


def save_source(source: Source, folder: Path) -> None:
    """Write a locked source as a folder that `load_source` reads back on any machine."""
    save_lock(source, folder / LOCK_NAME)
    kept = {folder / PACKAGES_FOLDER / package.name: package for package in source.recipes}
    for target, package in kept.items():
        if target != package:
            with package.open("rb") as original, atomic_output(target) as copy:
                shutil.copyfileobj(original, copy)
    for stale in set((folder / PACKAGES_FOLDER).glob("*")) - set(kept):
        stale.unlink()


def save_lock(source: Source, path: Path, relative: bool = True) -> None:
    """Write the lock and its side file. Only npuenv reads the `relative` paths of local wheels."""
    assert source.lock
    if vendor_files := vendor_pins(source):
        write_vendor_files(vendor_files, side_file(path))
    else:
        side_file(path).unlink(missing_ok=True)
    lock = with_settings(source.lock, source.stack)
    write_file(path, dump_lock(lock, path.resolve().parent if relative else None))


def vendor_pins(source: Source) -> tuple[VendorFile, ...]:
    assert source.lock
    if source.as_locked and source.vendor_files:
        return source.vendor_files
    pinned = {file.url: file for file in source.vendor_files if file.sha256}
    known = vendor_files_for(source.stack, source.lock.platforms)
    return tuple(pinned.get(file.url, file) for file in known)


def with_stack(source: Source, stack: Stack) -> Source:
    """`source` with changed wishes. Its lock then serves as the pins to keep."""
    return source if stack == source.stack else replace(source, stack=stack, as_locked=False)


def with_extras(source: Source, conda: Sequence[str], pip: Sequence[str], glibc: str | None) -> Source:
    """`source` after --with, --with-pip and --glibc."""
    stack = extend(
        source.stack,
        [Spec(conda_spec(text)) for text in conda],
        [Spec(pip_requirement(text, Path.cwd())) for text in pip],
    )
    return with_stack(source, replace(stack, glibc=parse_glibc(glibc)) if glibc else stack)


def _from_file(path: Path) -> Source:
    if path.name == SETTINGS_NAME:
        return _from_stack(environment_file_in(path.parent))
    return _from_lock(path, []) if is_lock_file(path) else _from_stack(path)


def _from_stack(environment_file: Path) -> Source:
    stack, base_folder = read_stack(environment_file)
    standard = environment_file.name in ENVIRONMENT_NAMES
    lock_file = environment_file.with_name(LOCK_NAME if standard else f"{environment_file.stem}-lock.yml")
    candidates = [lock_file, *([base_folder / LOCK_NAME] if base_folder else [])]
    found = next((path for path in candidates if path.exists()), None)
    if found is None:
        return Source(stack, lock_file=lock_file)
    return Source(stack, read_lock(found), lock_file, vendor_files=_vendor_files_beside(found))


def _from_lock(path: Path, recipes: Sequence[Path]) -> Source:
    lock = read_lock(path)
    name = (
        path.absolute().parent.name
        if path.name == LOCK_NAME
        else re.sub(r"([.-]conda)?[.-]lock$", "", path.stem)
    )
    stack = stack_of_lock(lock, str(path), name)
    return Source(stack, lock, path, True, tuple(recipes), vendor_files=_vendor_files_beside(path))


def _vendor_files_beside(lock_file: Path) -> tuple[VendorFile, ...]:
    return tuple(read_vendor_files(side_file(lock_file))) if side_file(lock_file).exists() else ()
