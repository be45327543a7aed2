import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from npuenv.cli import options, output, source_options
from npuenv.cli.reporter import TerminalReporter
from npuenv.errors import NpuenvError
from npuenv.model.chips import parse_chip
from npuenv.progress import Reporter

if TYPE_CHECKING:
    from npuenv.envs.mirrors import Mirrors
    from npuenv.model.environment import Environment
    from npuenv.recipes.build import Channels, Plan
    from npuenv.recipes.recipe import Recipe

_SOURCE = "The source"


@dataclass(frozen=True)
class Built:
    environment: "Environment"
    package: Path
    was_cached: bool
    changed: bool


def command(
    recipe: Annotated[
        str | None,
        typer.Argument(metavar="[RECIPE]", help="A shipped recipe or a folder. Without it, lists them."),
    ] = None,
    env: Annotated[
        str | None, typer.Option("--env", metavar="ENV", help="The environment; by default the active one.")
    ] = None,
    chosen: Annotated[
        list[str] | None,
        typer.Option("--option", "-O", metavar="NAME=VALUE", help="One of the recipe's options."),
    ] = None,
    chip: options.Chip = None,
    source: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH", help="A checkout or archive; nothing is fetched.", rich_help_panel=_SOURCE
        ),
    ] = None,
    tag: Annotated[
        str | None,
        typer.Option("--tag", metavar="TAG", help="The release, as v1.6.0.", rich_help_panel=_SOURCE),
    ] = None,
    third_party: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Libraries that its build would fetch.", rich_help_panel=_SOURCE),
    ] = None,
    rebuild: Annotated[bool, typer.Option("--rebuild", help="Build even if the cache has it.")] = False,
    conda_mirror: source_options.CondaMirror = None,
    offline: options.Offline = False,
    dry_run: options.DryRun = False,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
    verbose: options.Verbose = False,
) -> None:
    """Build a recipe, such as SHMEM, into an environment."""
    from npuenv.cli.views import recipes as views
    from npuenv.envs.mirrors import load_mirrors
    from npuenv.recipes.build import Request, plan_build, rehearse
    from npuenv.recipes.recipe import load_recipe, shipped_recipes

    if recipe is None:
        views.show_recipes(shipped_recipes(), as_json)
        return
    found = load_recipe(recipe)
    family = parse_chip(chip) if chip else ""
    request = Request(source, tag or "", third_party, family, tuple(chosen or ()), rebuild, offline)
    reporter = TerminalReporter(quiet, verbose)
    mirrors = load_mirrors(offline, conda_mirror)
    plan = plan_build(found, _environment(env), request, reporter)
    if dry_run:
        rehearse(plan, _channels(plan.target.environment, mirrors))
        views.show_plan(plan, as_json)
        return
    built = _carry_out(plan, mirrors, reporter)
    views.show_built(plan, built.package, cached=built.was_cached, changed=built.changed, as_json=as_json)
    proves_itself = plan.rendered.name in ("openshmem", "cann-shmem")
    output.next_step(f"npuenv {'shmem check' if proves_itself else 'verify'} {built.environment.reference}")


def build_into(environment: "Environment", recipe: "Recipe", reporter: Reporter, mirrors: "Mirrors") -> Built:
    """With the recipe's default options and source, as `create --with-recipe` does."""
    from npuenv.recipes.build import Request, plan_build

    plan = plan_build(recipe, environment, Request(offline=mirrors.offline), reporter)
    return _carry_out(plan, mirrors, reporter)


def _carry_out(plan: "Plan", mirrors: "Mirrors", reporter: Reporter) -> Built:
    from npuenv.envs.create import add_package
    from npuenv.recipes.build import build, keep_for

    before = plan.target.environment
    package, was_cached = build(plan, _channels(before, mirrors), reporter)
    after = add_package(before, package, reporter, mirrors)
    keep_for(after, plan, package)
    return Built(after, package, was_cached, after.fingerprint != before.fingerprint)


def _environment(name: str | None) -> "Environment":
    from npuenv.model.environment import State, list_environments, open_environment, state_of

    active = os.environ.get("CONDA_PREFIX")
    if name is not None:
        return open_environment(name)
    if active and state_of(Path(active)) is State.READY:
        return open_environment(Path(active))
    names = ", ".join(environment.reference for environment in list_environments())
    raise NpuenvError(
        "no environment is named, and none is active",
        hint=f"Add --env with one of: {names}" if names else "Make one: npuenv create mindspore-ascend",
    )


def _channels(environment: "Environment", mirrors: "Mirrors") -> "Channels":
    from npuenv.envs.clients import certificate_variables
    from npuenv.envs.source import load_source
    from npuenv.recipes.build import Channels

    named = load_source(str(environment.prefix)).stack.channels
    defaults = mirrors.default_channels or ("conda-forge",)
    names = [name for channel in named for name in (defaults if channel == "defaults" else [channel])]
    addresses = (name if "://" in name else mirrors.channel_url(name) or name for name in names)
    return Channels(tuple(dict.fromkeys(addresses)), certificate_variables(mirrors))
