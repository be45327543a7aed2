import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from npuenv.cli import options, output, probe_options, targets
from npuenv.errors import NpuenvError
from npuenv.model.finding import Finding, has_errors

if TYPE_CHECKING:
    from npuenv.model.cluster import Cluster
    from npuenv.probe.running import Survey


def command(
    hosts: options.Hosts = None,
    cluster: Annotated[
        Path | None, typer.Option("--cluster", metavar="FILE", help="Read the nodes of this inventory again.")
    ] = None,
    target: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="The inventory to write. By default it is printed."
        ),
    ] = None,
    nic: Annotated[
        str,
        typer.Option(metavar="NAME", help="The first node's interface on the network that jobs should use."),
    ] = "",
    partial: Annotated[
        bool, typer.Option("--partial", help="Write the nodes that answer, even when others do not.")
    ] = False,
    saved: probe_options.Saved = None,
    print_probe: probe_options.PrintProbe = False,
    tool_timeout: probe_options.ToolTimeout = 15,
    ssh_config: options.SshConfig = None,
    fanout: targets.Fanout = None,
    connect_timeout: targets.ConnectTimeout = None,
    timeout: targets.Timeout = None,
    topology: targets.Topology = None,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
) -> None:
    """Write the inventory from live nodes: chip, devices, addresses. With no --hosts, this machine alone."""
    from npuenv.cli.reporter import TerminalReporter
    from npuenv.probe.inventory import make_inventory
    from npuenv.probe.reading import read_saved
    from npuenv.probe.running import Survey, probe_fleet, probe_local
    from npuenv.probe.script import INVENTORY, Question, probe_script

    if print_probe:
        # All of it, so that one visit to each node serves doctor too.
        print(probe_script(Question(tool_seconds=tool_timeout)), end="")
        return
    question = Question(INVENTORY, tool_seconds=tool_timeout)
    reach = targets.Reach(ssh_config, fanout, connect_timeout, timeout, topology)
    names = targets.chosen_hosts(hosts, cluster)
    _refuse_other_file(target)
    if saved:
        survey = Survey(tuple(read_saved(saved, names)))
    elif names:
        survey = probe_fleet(reach.fleet(names), question, TerminalReporter(quiet))
    else:
        survey = Survey((probe_local(question),))
    inventory, findings = make_inventory(survey.nodes, nic) if survey.nodes else (None, [])
    is_whole = not has_errors(findings) and (partial or not survey.lost)
    _deliver(survey, inventory if is_whole else None, findings, target, as_json)
    if is_whole and target and not as_json:
        output.next_step(shlex.join(["npuenv", "doctor", "--cluster", str(target), *reach.flags()]))
    raise typer.Exit(int(bool(survey.lost) or not is_whole))


def _refuse_other_file(target: Path | None) -> None:
    if target is None or not target.exists():
        return
    if target.is_dir():
        raise NpuenvError(f"-o: {target} is a folder", hint=f"Name the file: -o {target / 'cluster.yml'}")
    if target.is_file():
        from npuenv.text import read_text

        text = read_text(target).lower()
        if text.strip() and not ("nodes" in text and "host" in text):
            raise NpuenvError(
                f"-o would replace {target}, which is no inventory", hint="Choose another name."
            )


def _deliver(
    survey: "Survey", inventory: "Cluster | None", findings: list[Finding], target: Path | None, as_json: bool
) -> None:
    from npuenv.cli.views.discover import inventory_document, print_survey
    from npuenv.fs import write_file
    from npuenv.model.cluster import dump_cluster

    if inventory and target:
        write_file(target, dump_cluster(inventory))
    if as_json:
        output.print_json(inventory_document(survey, inventory, findings, target))
        return
    print_survey(survey, inventory, findings, target)
    if inventory and not target:
        print(dump_cluster(inventory), end="")
