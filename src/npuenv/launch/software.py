"""Which environment a job activates."""

from collections.abc import Callable
from pathlib import Path

from npuenv.errors import NpuenvError
from npuenv.launch.request import Software
from npuenv.model.environment import (
    Environment,
    State,
    default_environment,
    find_prefix,
    list_environments,
    open_environment,
    prefix_of_name,
    state_of,
)
from npuenv.model.job import JobEnvironment
from npuenv.model.stack import Stack


def choose_software(
    env: str | None, node_env: str | None, is_rehearsal: bool, shipped_stack: Callable[[str], Stack | None]
) -> Software:
    """`env` is on this machine, or is a shipped stack that was deployed. `node_env` is only on the nodes."""
    if node_env is not None:
        if env is not None or is_rehearsal:
            other = "--env names one as well" if env is not None else "a rehearsal runs on this machine"
            raise NpuenvError(f"--node-env names an environment, but {other}", hint="Use --env alone.")
        name = Path(node_env).name
        namesake = next((found for found in list_environments() if found.name == name), None)
        return _on_nodes(node_env, namesake or shipped_stack(name))
    if env == "none":
        return Software()
    if env and state_of(find_prefix(env)) is State.ABSENT and (stack := shipped_stack(env)):
        if is_rehearsal:
            raise NpuenvError(f"there is no environment '{env}'", hint=f"Make it: npuenv create {env}")
        return _on_nodes(env, stack)
    found = default_environment() if env is None else open_environment(env)
    if found is None:
        return Software()
    environment = JobEnvironment(found.name, str(found.prefix), found.fingerprint, found.framework)
    return Software(environment, found.launcher, "nccl" in found.hooks)


def _on_nodes(name_or_prefix: str, stack: Stack | Environment | None) -> Software:
    """`stack` is whatever of that name is known here, and says which launcher suits it."""
    is_prefix = Path(name_or_prefix).is_absolute()
    name = Path(name_or_prefix).name if is_prefix else prefix_of_name(name_or_prefix).name
    environment = JobEnvironment(
        name, name_or_prefix if is_prefix else "", "", stack.framework if stack else ""
    )
    return Software(environment, stack.launcher, "nccl" in stack.hooks) if stack else Software(environment)
