"""CANN, the environment and its Python, from a transcript."""

import itertools
import json
import re
from pathlib import PurePosixPath

from npuenv.model.cann import parse_cann, parse_info
from npuenv.model.facts import CannFacts, Distribution, EnvironmentFacts, NativeFile, PythonFacts
from npuenv.probe.transcript import Transcript

_SEPARATORS = re.compile(r"[-_.]+")
_ELF_MACHINES = {"62": "x86_64", "183": "aarch64"}
# The least number of fields in each kind of line that inspect_python.py prints.
_FIELDS = {
    "python": 4,
    "distribution": 4,
    "module": 2,
    "contested": 3,
    "openmp": 1,
    "native": 2,
    "complaint": 2,
    "damaged": 3,
    "trouble": 1,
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
        linker_folders=transcript.lines("linker.folder"),
        mpi_packages=tuple(PurePosixPath(path).stem for path in transcript.lines("env.mpi")),
        has_own_mpirun=bool(transcript.lines("env.mpirun")),
        has_mpirun=bool(transcript.value("mpirun")),
        ssh=transcript.answer("ssh"),
        python=_read_python(transcript.lines("python")),
        python_answer=transcript.answer("python"),
    )


def _read_python(lines: tuple[str, ...]) -> PythonFacts | None:
    rows: dict[str, list[list[str]]] = {kind: [] for kind in _FIELDS}
    for kind, *fields in (line.split("|") for line in lines):
        # A .pth file may print anything as the interpreter starts.
        if kind in _FIELDS and len(fields) >= _FIELDS[kind]:
            rows[kind].append(fields)
    if not rows["python"]:
        return None
    executable, version, prefix, user_site, *_ = rows["python"][-1]
    return PythonFacts(
        executable,
        version,
        prefix,
        user_site,
        distributions=tuple(
            Distribution(
                _SEPARATORS.sub("-", name).lower(), release, folder, readable == "1", tuple(requires)
            )
            for name, release, folder, readable, *requires in rows["distribution"]
        ),
        modules={name: path for name, path, *_ in rows["module"] if path},
        contested={package: tuple(owners) for package, *owners in rows["contested"]},
        private_openmp=tuple(row[0] for row in rows["openmp"]),
        native_files=tuple(
            NativeFile(
                path, _ELF_MACHINES.get(machine, ""), tuple(c[1] for c in rows["complaint"] if c[0] == path)
            )
            for path, machine, *_ in rows["native"]
        ),
        damaged=tuple(f"{name}: {count} gone, such as {path}" for name, count, path, *_ in rows["damaged"]),
        troubles=tuple(row[0] for row in rows["trouble"]),
    )


def _loaded(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
