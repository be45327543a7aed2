"""Stacks and environments, as `stacks`, `list` and `create` show them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from npuenv.cli import output
from npuenv.model.environment import Environment

if TYPE_CHECKING:
    from npuenv.envs.create import Created
    from npuenv.envs.source import Source


def print_stacks(sources: Sequence["Source"], as_json: bool) -> None:
    documents: list[dict[str, Any]] = [
        {
            "name": source.stack.name,
            "description": source.stack.description,
            "framework": source.stack.framework,
            "cann": source.stack.cann or None,
            "platforms": source.stack.platforms,
            "locked": source.lock.platforms if source.lock else (),
        }
        for source in sources
    ]
    if as_json:
        output.print_json({"stacks": documents})
        return
    output.print_table(
        ("STACK", "CANN", "LOCKED FOR", "HOLDS"),
        [(d["name"], d["cann"] or "-", ", ".join(d["locked"]), d["description"]) for d in documents],
    )
    output.next_step("npuenv create STACK, or see what fits this node: npuenv plan")


def print_environments(environments: Sequence[Environment], as_json: bool) -> None:
    if as_json:
        output.print_json({"environments": [_document(environment) for environment in environments]})
    elif environments:
        output.print_table(
            ("NAME", "STATE", "STACK", "CANN", "PREFIX"),
            [(e.name, _state(e), e.stack or "-", e.cann or "-", str(e.prefix)) for e in environments],
        )
        for environment in environments:
            if not environment.fingerprint and environment.command:
                output.next_step(environment.command)
    else:
        output.note("There are no environments yet.")
        output.next_step("npuenv create mindspore-ascend")


def print_created(created: "Created", as_json: bool) -> None:
    environment = created.environment
    if as_json:
        output.print_json({"environment": _document(environment), "changed": created.changed})
        return
    state = "is ready" if created.changed else "is up to date"
    output.say(f"{environment.name} {state} at {environment.prefix}")
    output.next_step(f'eval "$(npuenv activate {environment.reference})"')
    if environment.launcher:
        output.next_step(f"npuenv render-launch --nodes 2 --env {environment.reference}")


def _state(environment: Environment) -> str:
    return "ready" if environment.fingerprint else "unfinished"


def _document(environment: Environment) -> dict[str, Any]:
    keys = ("stack", "platform", "framework", "python", "chip", "cann", "created", "fingerprint")
    return {
        "name": environment.name,
        "prefix": environment.prefix,
        "state": _state(environment),
        **{key: getattr(environment, key) or None for key in keys},
        "recipes": environment.recipes,
    }
