"""From a stack to its lock: solving, keeping pins, and noticing a lock that is out of date."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from npuenv.directories import data_dir
from npuenv.envs.drift import package_key
from npuenv.envs.lock_notes import annotated_lock, moved_inputs
from npuenv.envs.mirrors import Mirrors
from npuenv.envs.source import Source
from npuenv.envs.stacks.specs import spec_name
from npuenv.errors import NpuenvError
from npuenv.model.lock import CONDA, PIP, Lock, LockedPackage, read_lock, write_lock
from npuenv.model.stack import Stack, this_platform
from npuenv.progress import Reporter


@dataclass(frozen=True)
class Change:
    platform: str
    name: str
    before: str  # "" for a new package
    after: str  # "" for one that is gone

    def __str__(self) -> str:
        if self.before and self.after:
            return (
                f"{self.name} {self.before} -> {self.after if self.after != self.before else 'another build'}"
            )
        return f"+ {self.name} {self.after}" if self.after else f"- {self.name} {self.before}"


def solve(
    stack: Stack,
    platforms: Sequence[str],
    mirrors: Mirrors,
    reporter: Reporter,
    pins: Lock | None = None,
    solver: str = "rattler",
) -> Lock:
    """Lock `stack`, keeping the packages of `pins` wherever it allows them."""
    packages: list[LockedPackage] = []
    for platform in platforms:
        _check_platform(stack, platform)
        with reporter.task(f"Solving {stack.name} for {platform}"):
            solved = _solve_platform(stack, platform, pins or Lock((), (), ()), mirrors, reporter, solver)
        _refuse_traps(stack, platform, solved)
        packages += solved
    return annotated_lock(stack, packages, platforms)


def ensure_locked(
    source: Source, platform: str, mirrors: Mirrors, reporter: Reporter, pins: Lock | None = None
) -> Source:
    """`source` with a lock that is up to date for `platform`. One solved here is kept for the next time.

    `pins` is the lock of the environment that is being changed. It pins what the source's lock does not.
    """
    if source.as_locked and source.lock:
        if platform not in source.lock.platforms:
            raise NpuenvError(
                f"{source.stack.name} is locked for {', '.join(source.lock.platforms)}, not for {platform}",
                hint=f"Lock its environment.yml again with: --platform {platform}",
            )
        return source
    moved = _why_unlocked(source, platform)
    if not moved:
        return source
    base = source.lock.select(platform) if source.lock else []
    sums = {package.sha256 for package in base}
    installed = pins.select(platform) if pins else []
    if pins and not moved_inputs(source.stack, pins, platform) and sums <= {p.sha256 for p in installed}:
        return replace(source, lock=pins)
    inputs = annotated_lock(source.stack, (), [platform]).content_hash[platform]
    key = hashlib.sha256(" ".join([inputs, *sorted(sums)]).encode()).hexdigest()
    name = re.sub(r"[^\w.-]", "_", source.stack.name, flags=re.ASCII)[:80]
    kept = data_dir() / "locks" / f"{name}-{platform}-{key[:12]}-lock.yml"
    if kept.exists():
        reporter.info(f"Using the lock kept at {kept}")
        return replace(source, lock=read_lock(kept))
    reporter.info(f"Locking {source.stack.name} now, because {'; '.join(moved)}")
    pins = Lock((platform,), (), tuple({package_key(p): p for p in (*installed, *base)}.values()))
    lock = solve(source.stack, [platform], mirrors, reporter, pins)
    if unpinned := [str(c) for c in changes(pins, lock) if c.before and c.after]:
        reporter.warn(f"These pins had to move: {', '.join(unpinned)}")
    write_lock(lock, kept)
    reporter.info(f"Kept the lock at {kept}. For the same packages on other nodes, give them that file.")
    return replace(source, lock=lock)


def require_locked(source: Source) -> None:
    """For --locked."""
    moved = _why_unlocked(source, this_platform())
    if moved and not source.as_locked:
        raise NpuenvError(
            f"{source.stack.name} would have to be solved, and --locked forbids that",
            hint="Bring its lock up to date with `npuenv lock`.",
            details=moved,
        )


def changes(before: Lock, after: Lock) -> list[Change]:
    """What differs on the platforms that both locks hold."""
    found = []
    for platform in (name for name in after.platforms if name in before.platforms):
        old, new = ({package_key(p)[1]: p for p in lock.select(platform)} for lock in (before, after))
        for name in sorted(old.keys() | new.keys()):
            was, now = old.get(name), new.get(name)
            if not was or not now or was.sha256 != now.sha256:
                found.append(Change(platform, name, was.version if was else "", now.version if now else ""))
    return found


def _why_unlocked(source: Source, platform: str) -> list[str]:
    return moved_inputs(source.stack, source.lock, platform) if source.lock else ["it has no lock"]


def _solve_platform(
    stack: Stack, platform: str, pins: Lock, mirrors: Mirrors, reporter: Reporter, solver: str
) -> list[LockedPackage]:
    from npuenv.envs.solvers.conda import solve_conda
    from npuenv.envs.solvers.conda_lock import solve_with_conda_lock
    from npuenv.envs.solvers.wheels import solve_wheels

    solve_half = solve_with_conda_lock if solver == "conda-lock" else solve_conda
    conda = solve_half(stack, platform, pins.select(platform, CONDA), mirrors, reporter)
    return [*conda, *solve_wheels(stack, platform, conda, pins.select(platform, PIP), mirrors)]


def _check_platform(stack: Stack, platform: str) -> None:
    if stack.platforms and platform not in stack.platforms:
        raise NpuenvError(
            f"{stack.name} is for {', '.join(stack.platforms)}, not for {platform}",
            hint="Choose a stack for this CPU (npuenv stacks), or add the platform to your own.",
        )
    if not stack.conda_for(platform) and not stack.pip_for(platform):
        raise NpuenvError(f"{stack.name} has no packages for {platform}", hint="Check its selectors.")


def _refuse_traps(stack: Stack, platform: str, packages: Sequence[LockedPackage]) -> None:
    """Solutions that satisfy every spec and still cannot run a job."""
    on_purpose = any(spec_name(s) == "openmpi" and "external" in s for s in stack.conda_for(platform))
    for package in packages:
        if package.name == "openmpi" and "-external" in package.file_name and not on_purpose:
            raise NpuenvError(
                f"the solver chose {package.file_name}, an empty package that stands for a system's Open MPI",
                hint="Ask for a real build: 'openmpi=*=h*'. For the site's own: 'openmpi=*=external_*'.",
            )
    names = {package.name for package in packages}
    if "torch-npu" in names and (cuda := sorted(n for n in names if re.match(r"nvidia-|cuda-", n))):
        raise NpuenvError(
            f"the solver chose a CUDA build of torch for {platform}, and torch-npu needs the CPU build",
            hint="Extend the stack pytorch-ascend, or take torch from conda: pytorch-cpu=VERSION",
            details=[f"it brings {', '.join(cuda[:5])}"],
        )
