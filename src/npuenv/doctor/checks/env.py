"""The environment as a whole: that it is there, finished, activates, and is what it was."""

import shlex
from collections import Counter
from collections.abc import Iterator
from pathlib import PurePosixPath

from npuenv.doctor.registry import Context, check, error, skipped, warning
from npuenv.doctor.subjects import CORE_PACKAGES, create_again, has_python, is_inside, python_of
from npuenv.model.facts import NodeFacts
from npuenv.model.finding import Finding
from npuenv.model.stack import PLATFORMS

_SOUND = ("env.state", "env.hooks")


def _is_finished(node: NodeFacts, _context: Context) -> bool:
    return bool(node.environment.fingerprint)


def _verify(node: NodeFacts) -> str:
    return f"npuenv verify {shlex.quote(node.environment.prefix)}"


@check(
    "env.state",
    "The environment is there, finished, and for this CPU",
    when=lambda node, context: context.wanted_environment or node.environment.is_own,
)
def _state(node: NodeFacts, context: Context) -> Iterator[Finding]:
    environment = node.environment
    machine = PLATFORMS.get(str(environment.record.get("platform")), node.host.machine)
    if not environment.prefix:
        wanted = context.wanted_environment
        fix = f"npuenv deploy {shlex.quote(wanted)} --hosts HOSTS"
        yield error("env.state", f"The environment {wanted} is not on the node", fix=fix)
    elif environment.is_own and not environment.fingerprint:
        summary = "The environment is unfinished: its create was interrupted, failed or is still running"
        yield error("env.state", summary, [environment.prefix], create_again(node))
    elif machine != node.host.machine:
        summary = f"The environment is for {machine}, and this machine is {node.host.machine}"
        yield error("env.state", summary, [environment.prefix], f"{create_again(node)} -p ANOTHER_PREFIX")


@check(
    "env.hooks", "Its hooks are there, and run in a bare, strict shell", when=_is_finished, follows=_SOUND[:1]
)
def _hooks(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    environment = node.environment
    answer, wanted = environment.activation, environment.record.get("hooks")
    names = [PurePosixPath(path).name for path in environment.hook_files]
    # A hook is a pair of files of one name: one activates, and one undoes that.
    whole = [name for name, count in Counter(names).items() if count == 2]
    hooks = wanted if isinstance(wanted, list) else []
    missing = [str(hook) for hook in hooks if not any(name.endswith(f"-{hook}.sh") for name in whole)]
    if answer and answer.status != 0:
        summary = (
            f"Activating the environment {'hangs' if answer.status is None else 'fails'} under `set -eu`"
        )
        fix = f"sh -eux {shlex.quote(f'{environment.prefix}/.npuenv/activate.sh')}   # shows where"
        yield error(
            "env.hooks", summary, answer.tail(), fix if "activate.sh" not in answer.text else _verify(node)
        )
    elif missing:
        summary = f"The hook for {', '.join(missing)} is missing"
        yield error("env.hooks", summary, [f"{environment.prefix}/etc/conda"], _verify(node))


@check(
    "env.python",
    "Its Python starts",
    when=lambda node, _context: node.environment.python_answer,
    follows=_SOUND,
)
def _python(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    environment = node.environment
    answer = environment.python_answer
    if answer is None or (answer.status == 0 and environment.python):
        return
    culprits = [
        name for name in ("PYTHONHOME", "LD_PRELOAD", "PYTHONPATH") if environment.variables.get(name)
    ]
    python = shlex.quote(f"{environment.prefix}/bin/python") if environment.prefix else "python3"
    yield error(
        "env.python",
        f"Python {'hangs' if answer.status is None else 'fails'} as it starts, so no package was checked",
        [line for line in answer.tail(4) if not line.partition("|")[0].isalpha()],
        f"unset {culprits[0]}   # if that is not it: {python} -v -c pass"
        if culprits
        else f"{python} -v -c pass",
    )


@check(
    "env.drift",
    "The core packages are those of the lock",
    when=lambda node, context: has_python(node, context) and node.environment.fingerprint in context.locked,
    follows=(*_SOUND, "python.torch"),
)
def _drift(node: NodeFacts, context: Context) -> Iterator[Finding]:
    locked, python = context.locked[node.environment.fingerprint], python_of(node)
    own = {
        found.name: found.version for found in python.distributions if is_inside(found.folder, python.prefix)
    }
    moved = [
        f"{name} is {own[name]}, and the lock has {locked[name]}"
        for name in CORE_PACKAGES
        if name in locked and name in own and own[name].partition("+")[0] != locked[name].partition("+")[0]
    ]
    if moved:
        yield warning("env.drift", "A later install replaced locked packages", moved, _verify(node))


@check(
    "env.cann",
    "CANN and the chip are those that the environment was made for",
    when=lambda node, _context: node.devices and node.environment.record.get("cann") and node.cann,
    follows=(*_SOUND, "cann.operators"),
)
def _cann(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    record = node.environment.record
    now = {"cann": node.canns[0].install.version, "chip": node.chip}
    moved = [
        f"{'CANN' if key == 'cann' else key}: {record[key]} then, {value} now"
        for key, value in now.items()
        if value and record.get(key) and record[key] != value
    ]
    if moved:
        yield warning(
            "env.cann", "The environment was made for another CANN or chip", moved, create_again(node)
        )


@check("env.mpi", "Its MPI is a real build", when=lambda node, _context: node.environment.mpi_packages)
def _mpi(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    environment = node.environment
    if environment.has_own_mpirun:
        return
    package = environment.mpi_packages[0]
    is_placeholder = package.rpartition("-")[2].startswith("external")
    if not is_placeholder or not environment.has_mpirun:
        name = package.partition("-")[0]
        yield error(
            "env.mpi",
            f"{name} is an empty placeholder for the site's MPI, and there is none"
            if is_placeholder
            else f"{name} is listed as installed, and mpirun is gone",
            [package],
            shlex.join(["conda", "install", "-p", environment.prefix, "--force-reinstall", f"{name}=*=h*"]),
        )


@check(
    "env.files",
    "No file of a conda package is gone (--deep)",
    when=lambda node, context: context.deep and has_python(node, context) and node.environment.prefix,
    follows=("env.mpi",),
)
def _files(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    python = python_of(node)
    names = [line.partition(":")[0].rsplit("-", 2)[0] for line in python.damaged]
    reinstall = shlex.join(["conda", "install", "-p", node.environment.prefix, "--force-reinstall", *names])
    if python.damaged:
        summary = "Files that conda installed are gone, as when pip replaces one of its packages"
        yield warning(
            "env.files", summary, python.damaged, _verify(node) if node.environment.is_own else reinstall
        )


@check(
    "env.interpreter",
    "A prefix that npuenv did not make holds a Python",
    when=lambda node, _context: node.environment.prefix and not node.environment.is_own,
)
def _interpreter(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    if node.environment.python_answer is None:
        summary = "The prefix has no bin/python, so no package was checked"
        yield skipped("env.interpreter", summary, [node.environment.prefix], "npuenv list")
