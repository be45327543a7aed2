from typing import Annotated

import typer

from npuenv.cli import cann_options, options, output
from npuenv.directories import shipped
from npuenv.errors import NpuenvError, suggest

_STACKS = {
    "mindspore": ("mindspore-ascend",),
    "pytorch": ("pytorch-ascend",),
    "tensorflow": ("tensorflow2-ascend", "tensorflow1-ascend"),
}
_ALIASES = {
    **dict.fromkeys(("torch", "torch_npu", "torch-npu"), "pytorch"),
    "ms": "mindspore",
    "tf": "tensorflow",
    "tf1": "tensorflow1",
    "tf2": "tensorflow2",
}


def command(
    chip: options.Chip = None,
    driver: cann_options.Driver = None,
    cann_version: cann_options.CannVersion = None,
    framework: Annotated[
        str | None,
        typer.Option("--framework", metavar="NAME", help="mindspore, pytorch, tensorflow1 or tensorflow2."),
    ] = None,
    json: options.Json = False,
) -> None:
    """Show the CANN, framework, Python and numpy that fit this node, or the one described."""
    from npuenv.cli.views import plan as view
    from npuenv.envs.cann.fit import describe_site, repinned
    from npuenv.envs.cann.planner import make_plan
    from npuenv.envs.stacks.folder import environment_file_in, read_stack

    stacks = [read_stack(environment_file_in(shipped("envs") / name))[0] for name in _stack_names(framework)]
    site = describe_site(chip or "", driver or "", cann_version or "")
    given = {"--chip": chip and site.node.chip, "--driver": driver, "--cann-version": cann_version}
    flags = [word for flag, value in given.items() if value for word in (flag, value)]
    offers = []
    for stack in stacks:
        plan = make_plan(stack, site)
        offers.append(view.offer(stack.name, plan, site, flags, changes_stack=repinned(stack, plan) != stack))
    if json:
        output.print_json(view.to_json(site, offers))
    else:
        view.print_offers(site, offers)
    if not any(offer.plan.is_usable for offer in offers):
        raise typer.Exit(1)


def _stack_names(framework: str | None) -> list[str]:
    everything = [name for names in _STACKS.values() for name in names]
    if framework is None:
        return everything
    word = framework.strip().lower().removesuffix("-ascend")
    word = _ALIASES.get(word, word)
    if word in _STACKS or f"{word}-ascend" in everything:
        return list(_STACKS.get(word, [f"{word}-ascend"]))
    choices = [name.removesuffix("-ascend") for name in everything]
    raise NpuenvError(f"unknown framework '{framework}'", hint=suggest(framework, choices))
