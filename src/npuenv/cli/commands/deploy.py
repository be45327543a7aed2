import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from npuenv.cli import cann_options, options, output, source_options, targets
from npuenv.cli.reporter import TerminalReporter
from npuenv.errors import NpuenvError

if TYPE_CHECKING:
    from npuenv.envs.cann.options import CannOptions
    from npuenv.envs.deploy.supply import Supply
    from npuenv.envs.deploy.survey import Place
    from npuenv.envs.mirrors import Mirrors
    from npuenv.progress import Reporter


def command(
    what: Annotated[
        str,
        typer.Argument(metavar="STACK|BUNDLE", help="A bundle, or anything that `npuenv bundle` takes."),
    ],
    hosts: options.Hosts = None,
    cluster: options.ClusterFile = None,
    name: Annotated[
        str | None, typer.Option("--name", "-n", metavar="NAME", help="By default the stack's name.")
    ] = None,
    prefix: Annotated[
        str | None,
        typer.Option("--prefix", "-p", metavar="PREFIX", help="A folder on the nodes, from / or from '~/'."),
    ] = None,
    repair: Annotated[
        bool, typer.Option("--repair", help="Check and mend the nodes that have it too.")
    ] = False,
    dry_run: options.DryRun = False,
    cann: cann_options.Cann = "auto",
    chip: options.Chip = None,
    accept_eula: cann_options.AcceptEula = False,
    nnal: cann_options.Nnal = False,
    cann_files: cann_options.CannFiles = None,
    conda_mirror: source_options.CondaMirror = None,
    pypi_mirror: source_options.PypiMirror = None,
    offline: Annotated[bool, typer.Option("--offline", help="Download nothing: use only the cache.")] = False,
    ssh_config: options.SshConfig = None,
    fanout: targets.Fanout = None,
    connect_timeout: targets.ConnectTimeout = None,
    timeout: targets.Timeout = None,
    topology: targets.Topology = None,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
    verbose: options.Verbose = False,
) -> None:
    """Put the same environment on every node. Run it again to finish what was interrupted."""
    from npuenv.cli.views.deploy import deploy_document, print_deployed
    from npuenv.envs.deploy.planning import Wishes
    from npuenv.envs.deploy.run import deploy
    from npuenv.envs.deploy.survey import place_of
    from npuenv.envs.mirrors import load_mirrors

    reporter = TerminalReporter(quiet, verbose)
    reach = targets.Reach(ssh_config, fanout, connect_timeout, timeout, topology)
    fleet = reach.fleet(targets.required_hosts(hosts, cluster))
    vendor = cann_options.cann_options(cann, chip, accept_eula, nnal, cann_files, offline)
    supply = _supply(what, vendor, load_mirrors(offline, conda_mirror, pypi_mirror), reporter)
    place = place_of(name, prefix, supply.name)
    again = _command_again(what, place, reach)
    wishes = Wishes(vendor.cann, vendor.chip, accept_eula, repair, dry_run, again)
    nodes = deploy(supply, fleet, place, wishes, reporter)
    if as_json:
        output.print_json(deploy_document(nodes, dry_run))
    else:
        print_deployed(nodes, dry_run)
    if not all(node.ok for node in nodes):
        if not as_json and not dry_run:
            output.next_step("mend that, and run the same command again: finished nodes are skipped")
        raise typer.Exit(1)
    if dry_run and not as_json:
        output.next_step("run the same command without --dry-run")
    elif not as_json:
        output.next_step(_next_command(place.prefix or place.name, hosts, cluster, reach))


def _supply(what: str, vendor: "CannOptions", mirrors: "Mirrors", reporter: "Reporter") -> "Supply":
    from npuenv.envs.bundle import is_bundle
    from npuenv.envs.bundle.write import source_to_ship
    from npuenv.envs.deploy.supply import BundledStack, GivenBundle

    if not is_bundle(Path(what)):
        return BundledStack(source_to_ship(what, reporter), vendor, mirrors, reporter)
    bundle = GivenBundle(Path(what), reporter)
    if vendor.files or (vendor.cann == "install" and not bundle.carries_cann):
        raise NpuenvError(
            f"deploy takes CANN's installers only from inside the bundle, and {what} lacks these",
            hint=f"Make one that has them: npuenv bundle {bundle.name} --cann install --chip CHIP",
        )
    return bundle


def _command_again(what: str, place: "Place", reach: targets.Reach) -> str:
    where = ["-p", place.prefix] if place.prefix else ["-n", place.name]
    return shlex.join(["npuenv", "deploy", what, *where, *reach.flags()])


def _next_command(environment: str, hosts: str | None, cluster: Path | None, reach: targets.Reach) -> str:
    if hosts and not targets.DEFAULT_CLUSTER_FILE.exists():
        return shlex.join(["npuenv", "discover", "--hosts", hosts, *reach.flags(), "-o", "cluster.yml"])
    inventory = ["--cluster", str(cluster)] if cluster else []
    return shlex.join(["npuenv", "render-launch", *inventory, "--node-env", environment])
