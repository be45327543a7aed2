"""CANN, the environment and its Python, from a transcript."""

import itertools
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from npuenv.model.cann import parse_cann, parse_info
from npuenv.model.facts import CannFacts, Distribution, EnvironmentFacts, NativeFile, PythonFacts
from npuenv.probe.transcript import Transcript

_ELF_MACHINES = {62: "x86_64", 183: "aarch64"}
# The fields of each kind of line that inspect_python.py prints. A list holds text.
_SHAPES: dict[str, tuple[type, ...]] = {
    "python": (str, str, str, str),
    "distribution": (str, str, str, bool, list),
    "module": (str, str),
    "contested": (str, list),
    "openmp": (str,),
    "native": (str, int, list),
    "damaged": (str, int, str),
    "trouble": (str,),
}


def read_canns(transcript: Transcript) -> tuple[CannFacts, ...]:
    keys = itertools.takewhile(
        lambda key: transcript.value(f"{key}.home"), map("cann.{}".format, itertools.count(1))
    )
    by_release: dict[tuple[str, str, str], CannFacts] = {}
    for found in filter(None, (_read_cann(transcript, key) for key in keys)):
        # The old layout's `latest` is a folder of links, so it resolves to another path than its release.
        by_release.setdefault((found.install.root, found.install.package, found.install.version), found)
    return tuple(by_release.values())


def _read_cann(transcript: Transcript, key: str) -> CannFacts | None:
    parts = (part.partition("\n") for part in f"\n{transcript.text(f'{key}.files')}".split("\n==> ")[1:])
    files = {path.strip(): text for path, _, text in parts}
    home = transcript.value(f"{key}.home")
    install = parse_cann(home, files, transcript.lines(f"{key}.kernels"), transcript.text(f"{key}.nnal"))
    if install is None:
        return None
    infos = [parse_info(text) for path, text in files.items() if "ops_install" not in path]
    builds = (
        next((info[name] for info in infos if name in info), "") for name in ("innerversion", "timestamp")
    )
    return CannFacts(
        install,
        real_home=transcript.value(f"{key}.real"),
        build=" ".join(filter(None, builds)),
        set_env=transcript.value(f"{key}.script"),
        files=tuple(PurePosixPath(path).name for path in transcript.lines(f"{key}.has")),
    )


def read_environment(transcript: Transcript) -> EnvironmentFacts:
    record = _loaded(transcript.text("env.record"))
    pairs = (line.partition("=") for line in transcript.lines("variable") if line)
    return EnvironmentFacts(
        prefix=transcript.value("env.prefix"),
        is_own=bool(transcript.value("env.own")),
        record=record if isinstance(record, dict) else {},
        fingerprint=transcript.value("env.fingerprint"),
        hook_files=transcript.lines("env.hook"),
        activation=transcript.answer("env.activate"),
        variables={name: value for name, _, value in pairs},
        libraries=transcript.lines("library"),
        linker_folders=tuple(
            line.strip() for line in transcript.lines("linker.conf") if line.startswith("/")
        ),
        mpi_packages=tuple(PurePosixPath(path).stem for path in transcript.lines("env.mpi")),
        has_own_mpirun=bool(transcript.lines("env.mpirun")),
        has_mpirun=bool(transcript.value("mpirun")),
        ssh=transcript.answer("ssh"),
        python=_read_python(transcript.lines("python")),
        python_answer=transcript.answer("python"),
    )


def _read_python(lines: tuple[str, ...]) -> PythonFacts | None:
    rows: dict[str, list[list[Any]]] = defaultdict(list)
    for kind, fields in _records(lines):
        rows[kind].append(fields)
    if not rows["python"]:
        return None
    executable, version, prefix, user_site = rows["python"][0]
    return PythonFacts(
        executable,
        version,
        prefix,
        user_site,
        distributions=tuple(
            Distribution(re.sub(r"[-_.]+", "-", name).lower(), release, folder, is_readable, tuple(requires))
            for name, release, folder, is_readable, requires in rows["distribution"]
        ),
        modules={name: path for name, path in rows["module"] if path},
        contested={package: tuple(owners) for package, owners in rows["contested"]},
        private_openmp=tuple(path for (path,) in rows["openmp"]),
        native_files=tuple(
            NativeFile(path, _ELF_MACHINES.get(machine, ""), tuple(complaints))
            for path, machine, complaints in rows["native"]
        ),
        damaged=tuple(f"{name}: {count} gone, such as {path}" for name, count, path in rows["damaged"]),
        troubles=tuple(text for (text,) in rows["trouble"]),
    )


def _records(lines: tuple[str, ...]) -> Iterator[tuple[str, list[Any]]]:
    """The well-formed ones. A `.pth` file may print anything as the interpreter starts."""
    for record in map(_loaded, lines):
        if isinstance(record, list) and record and isinstance(record[0], str):
            kind, *fields = record
            if tuple(map(type, fields)) == _SHAPES.get(kind):
                yield kind, [list(map(str, field)) if isinstance(field, list) else field for field in fields]


def _loaded(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
