"""Prefixes with hooks, and shell scripts that record the environment as they go."""

import shlex
import subprocess

from npuenv.activation.hooks import write_hooks
from npuenv.model.stack import HOOKS
from tests.support import needs

SHELLS = ("bash", "zsh", "dash")
AWKWARD = 'it\'s a "prefix" $HOME `x` [a]* 环境'
_SHELLS_OWN = ("_", "SHLVL", "OLDPWD", "PS1")


def make_prefix(prefix, cann_home="", hooks=HOOKS, variables=()):
    """One that conda accepts, with something for every hook to find."""
    for name in (
        "bin/mpirun",
        "conda-meta/history",
        "lib/libmpi.so.40",
        "lib/libnccl.so.2",
        "opt/tfplugin/npu_device/__init__.py",
    ):
        (prefix / name).parent.mkdir(parents=True, exist_ok=True)
        (prefix / name).touch()
    write_hooks(prefix, hooks, cann_home=str(cann_home), variables=variables)
    return prefix


def activate(prefix):
    return f". {quoted(prefix / '.npuenv/activate.sh')}"


def quoted(path):
    return shlex.quote(str(path))


def snapshots(shell, *steps, env=None, flags="-eu", wrapper=(), setup=":"):
    """The environment before the first step and after each. Nothing else may be printed."""
    script = "\n".join([setup, *(f"{step}\n/usr/bin/env -0; printf 'end\\0'" for step in (":", *steps))])
    done = subprocess.run(
        [*wrapper, needs.program(shell), flags, "-c", script],
        env={"PATH": "/usr/bin:/bin", "HOME": "/nonexistent", **(env or {})},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert (done.returncode, done.stderr) == (0, ""), f"exit {done.returncode}: {done.stderr}"
    *blocks, rest = done.stdout.split("\0end\0")
    assert rest == ""
    entries = [[entry.split("=", 1) for entry in block.split("\0")] for block in blocks]
    return [{name: value for name, value in block if name not in _SHELLS_OWN} for block in entries]


def entries(snapshot, name):
    return snapshot[name].split(":")
