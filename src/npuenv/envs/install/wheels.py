"""Installing and removing wheels. uv checks each file's sha256."""

import contextlib
import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from npuenv.directories import cache_dir
from npuenv.envs.addresses import on_default_index
from npuenv.envs.clients import run_uv, uv_target
from npuenv.envs.contents import Installed
from npuenv.envs.install.failures import install_failure, is_wrong_bytes
from npuenv.envs.mirrors import Mirrors
from npuenv.model.lock import LockedPackage
from npuenv.model.stack import PLATFORMS
from npuenv.processes import Completed


@dataclass(frozen=True)
class Wheels:
    options: Sequence[str]  # the stack's pip options
    mirrors: Mirrors

    def is_cached(self, package: LockedPackage) -> bool:
        """Whether uv's cache had it once. A wrong answer costs only time."""
        return self._cached_mark(package).exists()

    def prefetch(self, packages: Sequence[LockedPackage], python_version: str) -> None:
        """Fill uv's cache. That takes no environment, so it can overlap the making of one."""
        wheels = [package for package in packages if not package.is_sdist and not self.is_cached(package)]
        if not wheels:
            return
        cache_dir().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="prefetch-", dir=cache_dir()) as scratch:
            target = uv_target(python_version, PLATFORMS[wheels[0].platform])
            done = self._run(wheels, [*target, "--target", scratch], self.mirrors)
        if done.status == 0:
            self._mark_cached(wheels)
        elif is_wrong_bytes(done.stderr):
            # Any other failure is left to `install`, which has the real interpreter to judge by.
            raise install_failure("wheel", done.stderr, self.mirrors.offline)

    def install(self, packages: Sequence[LockedPackage], flags: Sequence[str]) -> None:
        """`flags` tell uv where."""
        if not packages:
            return
        # Online, uv would ask the index about each wheel even when it has them all.
        cached = all(map(self.is_cached, packages))
        done = self._run(packages, flags, replace(self.mirrors, offline=True) if cached else self.mirrors)
        # After it has begun to link, a second run would take a half-installed wheel for a whole one.
        if done.status != 0 and cached and "Failed to install" not in done.stderr:
            done = self._run(packages, flags, self.mirrors)
        if done.status != 0:
            raise install_failure("wheel", done.stderr, self.mirrors.offline)
        self._mark_cached(packages)

    def _run(self, packages: Sequence[LockedPackage], flags: Sequence[str], mirrors: Mirrors) -> Completed:
        options = [] if all(package.local_path for package in packages) else self.options
        arguments = ["pip", "install", "-r", "-", "--no-deps", "--require-hashes", "--break-system-packages"]
        # With every file pinned by its sum, it is safe to take it from any index that has it.
        arguments += ["--index-strategy", "unsafe-best-match"]
        arguments += [word for line in options if line.startswith("--trusted-host") for word in line.split()]
        kinds = ("--extra-index-url",) if mirrors.pypi else ("--extra-index-url", "--index-url")
        lines = [*(line for line in options if line.startswith(kinds)), *map(_requirement, packages)]
        return run_uv([*arguments, *flags], mirrors, stdin="\n".join(lines))

    def _cached_mark(self, package: LockedPackage) -> Path:
        key = f"{self.mirrors.pypi} {_requirement(package)}"
        return cache_dir() / "fetched" / hashlib.sha256(key.encode()).hexdigest()[:32]

    def _mark_cached(self, packages: Sequence[LockedPackage]) -> None:
        for mark in map(self._cached_mark, packages):
            mark.parent.mkdir(parents=True, exist_ok=True)
            mark.touch()


def forget_cached(names: Iterable[str], mirrors: Mirrors) -> None:
    """Drop wheels from uv's cache, after one of their files was edited through a hard link."""
    if listed := list(names):
        run_uv(["cache", "clean", *listed], mirrors).check("clearing damaged wheels from the cache")


def remove_distribution(prefix: Path, package: Installed) -> None:
    """Unlike uv and pip, this needs neither a working Python in the prefix nor a whole record."""
    folders = set()
    for name in package.files or ():
        path = prefix / name
        folders.add(path.parent)
        with contextlib.suppress(FileNotFoundError, NotADirectoryError, IsADirectoryError):
            path.unlink()
    if package.record.is_dir():
        shutil.rmtree(package.record)
    package.record.unlink(missing_ok=True)
    for folder in sorted(folders, reverse=True):
        # Left behind, an empty folder would still import, as a namespace package.
        with contextlib.suppress(OSError):
            if not any(folder.glob("*.py")):
                shutil.rmtree(folder / "__pycache__", ignore_errors=True)
            os.removedirs(folder)


def _requirement(package: LockedPackage) -> str:
    where = f"=={package.version}" if on_default_index(package) else f" @ {package.url.partition('#')[0]}"
    return f"{package.name}{where} --hash=sha256:{package.sha256}"
