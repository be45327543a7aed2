"""`npuenv create mindspore-ascend` beside pixi, micromamba and conda-lock, all installing the same files."""

import json
import os
import shutil
import subprocess
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks import measure
from npuenv.model.lock import CONDA, PIP, read_lock
from npuenv.model.stack import this_platform
from tests.support import needs
from tests.support.environments import conda_lock_program

STACK = "mindspore-ascend"


@dataclass(frozen=True)
class Tool:
    command: list
    folder: Path  # holds its HOME, its caches and its prefix
    prefix: Path

    @property
    def options(self):
        inherited = {
            k: v for k, v in os.environ.items() if not k.startswith(("XDG_", "NPUENV_", "CONDA_", "UV_"))
        }
        return {"env": {**inherited, "HOME": str(self.folder / "home")}, "cwd": self.folder}

    def cold(self, runs):
        return measure.median(
            self.command, runs, lambda: _delete(self.prefix, self.folder / "home"), **self.options
        )

    def warm(self, runs):
        return measure.median(self.command, runs, lambda: _delete(self.prefix), **self.options)


def _delete(*folders):
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)
    # Or the next run would pay for this one's writes.
    os.sync()


def _tool(root, name, *command, prefix="env"):
    (root / name).mkdir()
    return Tool(list(command), root / name, root / name / prefix)


def _pixi(root, lock):
    """pixi reads only its own lock, so it is given every pin and must arrive at the same files."""
    pixi = _tool(root, "pixi", needs.conda_tool("pixi"), "install", "--frozen", prefix=".pixi/envs/default")
    conda, wheels = (lock.select(this_platform(), manager) for manager in (CONDA, PIP))
    # In place of the name mapping that it would fetch.
    names = {p.name: p.name if "python" in p.dependencies else None for p in conda}
    (pixi.folder / "names.json").write_text(json.dumps(names))
    lines = [
        f'[workspace]\nchannels = ["conda-forge"]\nplatforms = ["{this_platform()}"]',
        f'conda-pypi-map = {{conda-forge = "{pixi.folder}/names.json"}}\n[dependencies]',
        *(f'"{p.name}" = {{version = "=={p.version}", sha256 = "{p.sha256}"}}' for p in conda),
        "[pypi-dependencies]",
        *(f'"{p.name}" = "=={p.version}"' for p in wheels),
    ]
    (pixi.folder / "pixi.toml").write_text("\n".join(lines))
    measure.once([pixi.command[0], "lock"], **pixi.options)
    theirs = (pixi.folder / "pixi.lock").read_text()
    assert not [p.file_name for p in (*conda, *wheels) if p.sha256 not in theirs], "pixi locked other files"
    return pixi


def _beside_pixi(ours, pixi):
    cold, pixi_cold = ours.cold(3), pixi.cold(3)
    warm, pixi_warm = ours.warm(3), pixi.warm(3)
    python = pixi.prefix / "bin/python"
    # Its status is 1 for the few files that are not valid Python.
    compiling = (
        f'"$@" && {{ {python} -m compileall -qq -j 0 {pixi.prefix}/lib/python3.11/site-packages; true; }}'
    )
    with_bytecode = replace(pixi, command=["sh", "-c", compiling, "sh", *pixi.command])
    measure.row("create, cold", cold.wall, "pixi, no bytecode", pixi_cold.wall, at_most=0.6)
    measure.row("create, cold", cold.wall, "pixi, then compileall", with_bytecode.cold(1).wall)
    measure.row("create, cold, processor time", cold.cpu, "pixi", pixi_cold.cpu)
    measure.row("create, warm", warm.wall, "pixi, no bytecode", pixi_warm.wall)
    measure.row("create, warm", warm.wall, "pixi, then compileall", with_bytecode.warm(3).wall, at_most=1)
    measure.row("create, peak memory", cold.peak_mb, "pixi", pixi_cold.peak_mb, unit="MB", at_most=1)
    measure.row("create, nothing to do", measure.median(ours.command, 9, **ours.options).wall, at_most=0.4)
    measure.row("--help", measure.median([measure.NPUENV, "--help"], 9).wall, at_most=0.4)
    verify = [measure.NPUENV, "verify", ours.prefix]
    measure.row("verify, every file hashed", measure.median(verify, 1, **ours.options).wall)
    _delete(ours.folder, pixi.folder)
    return cold, warm


def main():
    with tempfile.TemporaryDirectory(prefix="create-") as scratch:
        root = Path(scratch)
        lock_file = root / "stack-lock.yml"
        ours = _tool(root, "npuenv", measure.NPUENV, "create", STACK, "-p", "env")
        subprocess.run(
            [measure.NPUENV, "export", STACK, "-o", lock_file],
            check=True,
            capture_output=True,
            **ours.options,
        )
        cold, warm = _beside_pixi(ours, _pixi(root, read_lock(lock_file)))
        micromamba = needs.conda_tool("micromamba")
        for name, command, bounds in (
            ("micromamba", [micromamba, "create", "-y", "-f", lock_file], (None, None)),
            ("conda-lock", [conda_lock_program(), "install", "--conda", micromamba, lock_file], (0.35, 0.1)),
        ):
            peer = _tool(root, name, *command, "-p", root / name / "env")
            measure.row("create, cold", cold.wall, name, peer.cold(1).wall, at_most=bounds[0])
            measure.row("create, warm", warm.wall, name, peer.warm(1).wall, at_most=bounds[1])
            _delete(peer.folder)


if __name__ == "__main__":
    main()
