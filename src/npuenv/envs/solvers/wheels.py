"""Solving pip requirements with uv, on top of the conda packages."""

import os
import re
import sys
import tempfile
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from packaging import tags
from packaging.utils import parse_wheel_filename
from packaging.version import InvalidVersion, Version

from npuenv.envs.addresses import without_credentials
from npuenv.envs.clients import NETWORK_HINT, run_uv, uv_target
from npuenv.envs.mirrors import Mirrors
from npuenv.errors import NpuenvError
from npuenv.fs import sha256_of
from npuenv.model.lock import PIP, LockedPackage, python_name
from npuenv.model.stack import PLATFORMS, Stack
from npuenv.processes import Completed

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

# conda packages whose Python distribution has another name. "" marks one that holds none.
DISTRIBUTION_OF_CONDA_PACKAGE = {
    "dask-core": "dask",
    "matplotlib-base": "matplotlib",
    "msgpack-python": "msgpack",
    "py-opencv": "opencv-python",
    "pytables": "tables",
    "python-build": "build",
    "python-flatbuffers": "flatbuffers",
    "python-graphviz": "graphviz",
    "python-tzdata": "tzdata",
    "python-xxhash": "xxhash",
    "pytorch": "torch",
    "seaborn-base": "seaborn",
    "tensorflow-base": "tensorflow",
    "python_abi": "",
}
_LEGACY_MANYLINUX = {17: "manylinux2014", 12: "manylinux2010", 5: "manylinux1"}
_MISSING_EXTRA = re.compile(r"The package `([\w.-]+)[^`]*` does not have an extra named")


def solve_wheels(
    stack: Stack,
    platform: str,
    conda: Sequence[LockedPackage],
    pins: Sequence[LockedPackage],
    mirrors: Mirrors,
) -> list[LockedPackage]:
    if not stack.pip_for(platform):
        return []
    python = next(package.version for package in conda if package.name == "python")
    provided = _distributions(conda)
    target = uv_target(python, PLATFORMS[platform], stack.glibc)
    requirements = [*stack.pip_options, *stack.pip_for(platform)]
    with tempfile.TemporaryDirectory(prefix="npuenv-lock-") as scratch:
        folder = Path(scratch)
        constraints = {name: _stand_in(folder, name, version) for name, version in provided.items()}
        ranks = _tag_ranks(python, platform, stack.glibc)

        def attempt(*flags: str) -> Completed:
            return _compile(folder, requirements, [*target, *flags], constraints, pins, mirrors)

        def files(done: Completed) -> list[LockedPackage]:
            entries = tomllib.loads(done.stdout).get("packages", [])
            return [_best_file(e, platform, ranks, folder) for e in entries if e["name"] not in provided]

        done = attempt()
        if with_extras := {python_name(name) for name in _MISSING_EXTRA.findall(done.stderr)} & set(provided):
            # Only the index knows what an extra of a conda package brings.
            constraints.update({name: f"{name}=={provided[name]}" for name in with_extras})
            done = attempt()
        if done.status != 0:
            raise _unsolved(stack, platform, done, folder, mirrors)
        # Nodes seldom have a compiler, so an older version with a wheel beats a newer one without.
        binary: list[str] = []
        for name in [package.name for package in files(done) if package.is_sdist and package not in pins]:
            if (again := attempt(*binary, "--only-binary", name)).status == 0:
                done, binary = again, [*binary, "--only-binary", name]
        return files(done)


def locate_wheels(wheels: Sequence[LockedPackage], python: str, mirrors: Mirrors) -> list[LockedPackage]:
    """`wheels`, all of one platform, with the addresses at which the index has those very files."""
    if not wheels:
        return []
    target = uv_target(python, PLATFORMS[wheels[0].platform])
    pinned = [f"{wheel.name}=={wheel.version}" for wheel in wheels]
    with tempfile.TemporaryDirectory(prefix="npuenv-lock-") as scratch:
        done = _compile(Path(scratch), pinned, [*target, "--no-deps"], {}, (), mirrors)
        done.check("looking the locked wheels up on the index", NETWORK_HINT)
        entries = tomllib.loads(done.stdout).get("packages", [])
        files = [_file(entry, file, "", Path(scratch)) for entry in entries for file in _files_of(entry)]
    urls = {file.sha256: file.url for file in files}
    if absent := [wheel for wheel in wheels if wheel.sha256 not in urls]:
        raise NpuenvError(
            "the index has no file with the locked sha256",
            hint="Try another mirror with --pypi-mirror, or lock again.",
            details=[f"{wheel.file_name} {wheel.sha256}" for wheel in absent],
        )
    return [replace(wheel, url=urls[wheel.sha256]) for wheel in wheels]


def _distributions(conda: Sequence[LockedPackage]) -> dict[str, str]:
    """The Python distributions that the conda packages hold, and their versions."""
    found = {}
    for package in conda:
        name = DISTRIBUTION_OF_CONDA_PACKAGE.get(package.name, package.name)
        if name and "python" in package.dependencies:
            try:
                version = str(Version(package.version))
            except InvalidVersion:
                continue
            # torch-npu asks for `torch==X+cpu`, which is what conda's CPU build is.
            found[python_name(name)] = version + (
                "+cpu" if name == "torch" and "-cpu" in package.file_name else ""
            )
    return found


def _stand_in(folder: Path, name: str, version: str) -> str:
    """A constraint to an empty wheel. uv then checks the version, but adds none of the index's
    dependencies for it: those of torch would be all of CUDA."""
    stem = f"{name.replace('-', '_')}-{version}"
    path = folder / f"{stem}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr(
            f"{stem}.dist-info/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        )
        wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{stem}.dist-info/RECORD", "")
    return f"{name} @ {path.as_uri()}"


def _compile(
    folder: Path,
    requirements: Sequence[str],
    flags: Sequence[str],
    constraints: Mapping[str, str],
    pins: Sequence[LockedPackage],
    mirrors: Mirrors,
) -> Completed:
    (folder / "constraints.txt").write_text("\n".join(constraints.values()))
    # uv prefers the versions that it finds in its output file.
    preferred = ", ".join(f'{{name = "{pin.name}", version = "{pin.version}"}}' for pin in pins)
    (folder / "pylock.toml").write_text(f'lock-version = "1.0"\ncreated-by = ""\npackages = [{preferred}]')
    lines, options = [], []
    for line in requirements:
        if line.startswith(("--pre", "--trusted-host")):
            options += line.split()
        elif line.startswith("--index-url"):
            # As with pip, the file outranks the user's settings. Names may mean other things elsewhere.
            mirrors = replace(mirrors, pypi=os.path.expandvars(line.partition(" ")[2]))
        else:
            lines.append(line)
    arguments = ["pip", "compile", "-", "-c", "constraints.txt", "-o", "pylock.toml", "--no-header"]
    return run_uv([*arguments, *flags, *options], mirrors, stdin="\n".join(lines), cwd=folder)


def _unsolved(stack: Stack, platform: str, done: Completed, folder: Path, mirrors: Mirrors) -> NpuenvError:
    lines = [line for line in done.stderr.splitlines() if line.strip() and not line.startswith("warning:")]
    hint = NETWORK_HINT
    if mirrors.offline:
        hint = "Run it once without --offline."
    elif "No solution found" in done.stderr:
        hint = (
            "Correct or loosen the requirement named above. "
            "Where it conflicts with a conda package, pin that package in the conda list."
        )
    return NpuenvError(
        f"the pip requirements of {stack.name} cannot be solved for {platform} with glibc {stack.glibc}",
        hint=hint,
        details=[line.replace(str(folder), "conda") for line in lines[-30:]],
    )


def _tag_ranks(python: str, platform: str, glibc: str) -> dict[tags.Tag, int]:
    """The wheel tags that the target accepts. The lowest rank is the best."""
    major, minor = (int(part) for part in python.split(".")[:2])
    names = []
    for number in range(int(glibc.partition(".")[2]), 4, -1):
        names += [f"manylinux_2_{number}", *filter(None, [_LEGACY_MANYLINUX.get(number)])]
    systems = [f"{name}_{PLATFORMS[platform]}" for name in (*names, "linux")]
    interpreter = f"cp{major}{minor}"
    ordered = [
        *tags.cpython_tags((major, minor), [interpreter + ("m" if minor < 8 else "")], systems),
        *tags.compatible_tags((major, minor), interpreter, systems),
    ]
    return {tag: rank for rank, tag in reversed(list(enumerate(ordered)))}


def _files_of(entry: dict[str, Any]) -> list[dict[str, Any]]:
    return [*entry.get("wheels", []), *(entry[key] for key in ("archive", "sdist") if key in entry)]


def _best_file(
    entry: dict[str, Any], platform: str, ranks: dict[tags.Tag, int], folder: Path
) -> LockedPackage:
    def rank(package: LockedPackage) -> int | None:
        if package.is_sdist:
            return len(ranks) * 2
        # MindSpore's Arm wheels are labelled as fit for any CPU.
        if (
            re.fullmatch(r"mindspore.*-cp\d+-none-any\.whl", package.file_name)
            and platform != "linux-aarch64"
        ):
            return None
        return min((ranks[t] for t in parse_wheel_filename(package.file_name)[3] if t in ranks), default=None)

    files = [_file(entry, file, platform, folder) for file in _files_of(entry)]
    usable = [(found, file.file_name, file) for file in files if (found := rank(file)) is not None]
    if not usable:
        raise NpuenvError(
            f"{entry['name']} {entry.get('version', '')} has no file that runs on {platform}",
            hint="Choose another version of it, or another Python.",
            details=[file.file_name for file in files],
        )
    best = min(usable, key=lambda candidate: candidate[:2])[2]
    if not best.sha256:
        raise NpuenvError(
            f"the index gives no sha256 for {best.file_name}",
            hint=f"Name the file itself: {best.name} @ {best.url}#sha256=SUM",
        )
    return best


def _file(entry: dict[str, Any], file: dict[str, Any], platform: str, folder: Path) -> LockedPackage:
    url = file.get("url") or (folder / file["path"]).resolve().as_uri()
    url = without_credentials(url).partition("#")[0]
    package = LockedPackage(
        entry["name"], entry["version"], PIP, platform, url, file.get("hashes", {}).get("sha256", "")
    )
    return replace(package, sha256=sha256_of(package.local_path)) if package.local_path else package
