import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from npuenv.cli import job_options, options, output, targets
from npuenv.errors import NpuenvError

if TYPE_CHECKING:
    from npuenv.model.stack import Stack

_NODES, _JOB, _FILES = "Nodes and devices", "The job", "Files"


def _option(panel: str, metavar: str | None, text: str, *names: str, **settings: Any) -> Any:
    return typer.Option(*names, metavar=metavar, help=text, rich_help_panel=panel, **settings)


def command(
    context: typer.Context,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[-- CMD]", help="What each rank runs. Without it, a built-in all-reduce."),
    ] = None,
    folder: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The launch folder.")
    ] = job_options.DEFAULT_FOLDER,
    again: Annotated[
        bool,
        typer.Option("--again", help="Keep the flags and command that DIR was rendered with, and add these."),
    ] = False,
    cluster: options.ClusterFile = None,
    hosts: options.Hosts = None,
    chip: options.Chip = None,
    nodes: Annotated[int | None, _option(_NODES, "N", "Take the first N nodes.", min=1)] = None,
    devices: Annotated[
        str | None, _option(_NODES, "N|LIST", "On each node: a count (4), or physical ids (4-7, or 3,).")
    ] = None,
    exclude: Annotated[
        list[str] | None, _option(_NODES, "NODES[:IDS]", "Leave out nodes (node3), or their cards (node3:5).")
    ] = None,
    table: Annotated[Path | None, _option(_NODES, "FILE", "Follow this rank table.")] = None,
    rehearse: Annotated[
        bool, _option(_NODES, None, "Pass over ./cluster.yml, and run on this machine.", "--rehearse")
    ] = False,
    scheduler: Annotated[
        str, _option(_NODES, "slurm", "Add job.sbatch, which builds the table inside the allocation.")
    ] = "",
    sbatch: Annotated[
        list[str] | None, _option(_NODES, "OPTION=VALUE", "An #SBATCH line, such as partition=npu.")
    ] = None,
    env: Annotated[
        str | None,
        _option(_JOB, "ENV", "By default the active one, else the newest. 'none' uses PATH.", "--env"),
    ] = None,
    node_env: Annotated[str | None, _option(_JOB, "ENV", "An environment that only the nodes have.")] = None,
    launcher: Annotated[
        str | None,
        _option(_JOB, "NAME", "ranktable, cm, msrun, torchrun, mpirun, shmem or oshrun; else the stack's."),
    ] = None,
    launcher_arg: Annotated[
        list[str] | None, _option(_JOB, "WORD", "One more word for msrun, torchrun or mpirun.")
    ] = None,
    variables: Annotated[
        list[str] | None, _option(_JOB, "NAME=VALUE", "Set a variable. HCCL's are checked.", "--set", "-e")
    ] = None,
    heap_size: Annotated[
        str | None, _option(_JOB, "SIZE", "Each PE's symmetric heap, under shmem (1G) or oshrun (256M).")
    ] = None,
    job_id: Annotated[str | None, _option(_JOB, "ID", "JOB_ID, from which the ports follow.")] = None,
    port: Annotated[
        int | None, _option(_JOB, "N", "Where the ranks meet on the first node.", min=1024, max=65520)
    ] = None,
    grace: Annotated[
        int | None, _option(_JOB, "SECONDS", "The time between SIGTERM and SIGKILL (2).", min=0, max=86400)
    ] = None,
    dump_graph: Annotated[
        int | None, _option(_JOB, "1|2|3", "Dump graphs: 1 whole, 2 no weights, 3 structure.", min=1, max=3)
    ] = None,
    monitor: Annotated[
        bool, _option(_JOB, None, "Sample the NPUs and the host during the run.", "--monitor")
    ] = False,
    include: Annotated[
        list[Path] | None, _option(_FILES, "PATH", "Send this code along. The ranks start beside the copy.")
    ] = None,
    node_files: Annotated[
        Path | None, _option(_FILES, "DIR", "Send each node DIR/<its name>, and no other node's.")
    ] = None,
    node_dir: Annotated[
        str, _option(_FILES, "PATH", "Where nodes keep the folder, if not at the same path as here.")
    ] = "",
    templates: Annotated[Path | None, _option(_FILES, "DIR", "Templates that replace ours.")] = None,
    json: options.Json = False,
) -> None:
    """Write a launch folder: a rank table and one start script for every node.

    It reads ./cluster.yml where there is one. With no nodes named it renders a rehearsal on this machine.
    """
    from npuenv.cli.reporter import TerminalReporter
    from npuenv.cli.views import job as view
    from npuenv.launch.again import arguments_again
    from npuenv.launch.render import render_launch
    from npuenv.launch.request import NodeChoice, RenderRequest
    from npuenv.launch.software import choose_software
    from npuenv.launch.symmetric import with_shmem_settings
    from npuenv.model.chips import parse_chip
    from npuenv.model.job import DEFAULT_GRACE_SECONDS, load_job

    if again:
        arguments = arguments_again(load_job(folder), sys.argv[2:])
        context.command.main(list(arguments), context.command_path, standalone_mode=False, obj=arguments)
        return
    # The folder's last launch is about to be put away, and the next will want its ssh flags.
    ssh_flags = job_options.remembered_reach(folder, targets.Reach()).flags() if context.obj else []
    if cluster is None and not rehearse and targets.DEFAULT_CLUSTER_FILE.exists():
        cluster = targets.DEFAULT_CLUSTER_FILE
    family = parse_chip(chip) if chip is not None else ""
    choice = NodeChoice(
        cluster, hosts, table, nodes, devices, tuple(exclude or ()), family, scheduler.lower()
    )
    if rehearse and not choice.is_rehearsal:
        raise NpuenvError(
            "--rehearse takes no real nodes", hint="Leave out --cluster, --hosts, --table and --scheduler."
        )
    request = RenderRequest(
        output=folder,
        nodes=choice,
        software=choose_software(env, node_env, choice.is_rehearsal, shipped_stack),
        command=tuple(words or ()),
        launcher=launcher,
        launcher_arguments=tuple(launcher_arg or ()),
        sbatch_options=tuple(sbatch or ()),
        job_id=job_id,
        port=port,
        variables=tuple(variables or ()),
        dump_graph=dump_graph or 0,
        monitor=monitor,
        grace_seconds=DEFAULT_GRACE_SECONDS if grace is None else grace,
        include=tuple(include or ()),
        node_files=node_files,
        node_dir=node_dir,
        templates=templates,
        arguments=tuple(context.obj or sys.argv[2:]),
    )
    reporter = TerminalReporter()
    if env is None and request.software.environment is None and not choice.is_rehearsal:
        reporter.warn(
            "this machine has no environment, so none is activated. For a deployed one: --node-env NAME"
        )
    rendered = render_launch(with_shmem_settings(request, heap_size, reporter), reporter)
    if json:
        output.print_json(view.rendered_document(rendered))
        return
    view.print_rendered(rendered)
    output.next_step(f"npuenv launch {view.folder_word(rendered.job)} {shlex.join(ssh_flags)}".rstrip())


def shipped_stack(name: str) -> "Stack | None":
    from npuenv.envs.source import load_source
    from npuenv.envs.stacks.folder import shipped_names

    return load_source(name).stack if name in shipped_names() else None
