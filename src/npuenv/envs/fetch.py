"""A folder with every file of a lock: filling one, and installing from one."""

import os
import shutil
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

from npuenv.directories import cache_dir
from npuenv.downloads import WrongBytes, download
from npuenv.envs.addresses import (
    canonical_conda_url,
    default_channel_alias,
    on_default_index,
)
from npuenv.envs.clients import certificate_variables, run_uv
from npuenv.envs.install.conda import install_conda
from npuenv.envs.install.failures import WRONG_BYTES_HINT
from npuenv.envs.mirrors import Mirrors
from npuenv.envs.solvers.wheels import locate_wheels
from npuenv.errors import NpuenvError
from npuenv.fs import atomic_output, sha256_of
from npuenv.model.lock import CONDA, PIP, Lock, LockedPackage
from npuenv.model.stack import this_platform
from npuenv.progress import SILENT, Reporter
from npuenv.text import counted

_DOWNLOADS_AT_ONCE = 6


def fetch_files(lock: Lock, platform: str, folder: Path, mirrors: Mirrors, reporter: Reporter) -> list[Path]:
    """Put each file of `platform` into `folder`, checked. A source distribution is built into a wheel."""
    packages = lock.select(platform)
    absent = [package for package in packages if not _is_cached(package)]
    located = _located(absent, lock.version_of("python", platform) or "", mirrors)
    with reporter.task(
        f"Fetching {counted(len(packages), 'package')} for {platform}", len(located)
    ) as advance:

        def fetch(package: LockedPackage) -> None:
            _download(package, mirrors)
            advance(1)

        pool = ThreadPoolExecutor(_DOWNLOADS_AT_ONCE)
        try:
            list(pool.map(fetch, located))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
    placed = []
    for package in packages:
        file = _built_wheel(package, lock, mirrors, reporter) if package.is_sdist else _cached(package)
        placed.append(_place(file, _built_folder(folder, package) if package.is_sdist else folder))
    return placed


def from_folder(packages: Sequence[LockedPackage], folder: Path) -> list[LockedPackage]:
    """`packages`, pointed at their files in `folder`. All that are missing are named at once."""
    found, missing = [], []
    for package in packages:
        built = next(_built_folder(folder, package).glob("*.whl"), None) if package.is_sdist else None
        if built:
            found.append(replace(package, url=built.absolute().as_uri(), sha256=sha256_of(built)))
        elif (folder / package.file_name).is_file():
            found.append(replace(package, url=(folder / package.file_name).absolute().as_uri()))
        elif package.local_path and package.local_path.is_file():
            found.append(package)
        else:
            missing.append(package.file_name)
    if missing:
        raise NpuenvError(
            f"{folder} lacks {counted(len(missing), 'file')} of the lock",
            hint="Put them there, or make a bundle, which holds them all: npuenv bundle",
            details=missing,
        )
    return found


def _built_folder(folder: Path, package: LockedPackage) -> Path:
    return folder / "built" / package.sha256


def _cached(package: LockedPackage) -> Path:
    return cache_dir() / "files" / package.sha256 / package.file_name


def _is_cached(package: LockedPackage) -> bool:
    return _cached(package).is_file() and sha256_of(_cached(package)) == package.sha256


def _located(packages: list[LockedPackage], python: str, mirrors: Mirrors) -> list[LockedPackage]:
    """`packages` with the addresses to download from, credentials included."""
    remote = [package for package in packages if not package.local_path]
    on_index = [package for package in remote if package.manager == PIP and on_default_index(package)]
    if mirrors.offline and not all(_is_mirrored_locally(package, mirrors) for package in remote):
        raise NpuenvError(
            f"{counted(len(remote), 'file')} of the lock cannot be fetched offline",
            hint="Run it once without --offline.",
            details=[package.file_name for package in remote[:20]],
        )
    others = [_on_mirror(package, mirrors) for package in packages if package not in on_index]
    return [*(_with_login(p, mirrors.pypi) for p in locate_wheels(on_index, python, mirrors)), *others]


def _is_mirrored_locally(package: LockedPackage, mirrors: Mirrors) -> bool:
    if package.manager == PIP:
        return on_default_index(package) and mirrors.pypi.startswith("file:")
    return _on_mirror(package, mirrors).local_path is not None


def _on_mirror(package: LockedPackage, mirrors: Mirrors) -> LockedPackage:
    if package.manager == PIP:
        return _with_login(package, mirrors.pypi)
    url = canonical_conda_url(package.url)
    name, _, rest = url.removeprefix(f"{default_channel_alias()}/").partition("/")
    mirror = "" if name.endswith(":") else mirrors.channel_url(name)
    return replace(package, url=f"{mirror}/{rest}" if mirror else url)


def _with_login(package: LockedPackage, index: str) -> LockedPackage:
    login = urlsplit(index)
    parts = urlsplit(package.url)
    if login.username and login.netloc.rpartition("@")[2] == parts.netloc and login.scheme == parts.scheme:
        return replace(package, url=parts._replace(netloc=login.netloc).geturl())
    return package


def _download(package: LockedPackage, mirrors: Mirrors) -> None:
    target = _cached(package)
    if not package.local_path:
        ca_bundle = certificate_variables(mirrors).get("SSL_CERT_FILE", "")
        download(package.url, target, package.sha256, ca_bundle=ca_bundle)
    elif (found := sha256_of(package.local_path)) != package.sha256:
        raise WrongBytes(str(package.local_path), package.sha256, found, WRONG_BYTES_HINT)
    else:
        with package.local_path.open("rb") as original, atomic_output(target) as copy:
            shutil.copyfileobj(original, copy)


def _built_wheel(package: LockedPackage, lock: Lock, mirrors: Mirrors, reporter: Reporter) -> Path:
    """Built by the lock's own Python where that runs here. For another CPU only pure Python will do."""
    python = lock.version_of("python", package.platform) or ""
    kept = _cached(package).parent / f"{package.platform}-{python}"
    if found := next(kept.glob("*.whl"), None):
        return found
    native = package.platform == this_platform()
    with (
        tempfile.TemporaryDirectory(dir=kept.parent) as scratch,
        reporter.task(f"Building a wheel from {package.file_name}"),
    ):
        prefix, output = Path(scratch) / "python", Path(scratch) / "wheel"
        if native:
            install_conda(
                _needed_by_python(lock, package.platform), prefix, package.platform, (), mirrors, SILENT
            )
        interpreter = prefix / "bin/python" if native else sys.executable
        done = run_uv(["build", "--wheel", _cached(package), "--python", interpreter, "-o", output], mirrors)
        done.check(f"building {package.file_name}", "Take the package from conda instead, with --with.")
        wheel = next(output.glob("*.whl"))
        if not native and not wheel.name.endswith("-none-any.whl"):
            raise NpuenvError(
                f"{package.file_name} holds compiled code, which cannot be built here for {package.platform}",
                hint=f"Take it from conda (--with {package.name}), or build its wheel on that CPU "
                "and give it to --with-pip.",
            )
        kept.mkdir(exist_ok=True)
        return wheel.replace(kept / wheel.name)


def _needed_by_python(lock: Lock, platform: str) -> list[LockedPackage]:
    by_name = {package.name: package for package in lock.select(platform, CONDA)}
    names = ["python"]
    for name in names:
        names += [other for other in by_name[name].dependencies if other in by_name and other not in names]
    return [by_name[name] for name in names]


def _place(file: Path, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    target = folder / file.name
    target.unlink(missing_ok=True)
    try:
        os.link(file, target)
    except OSError:
        shutil.copyfile(file, target)
    return target
