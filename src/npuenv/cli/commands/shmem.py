import shlex
from pathlib import Path
from typing import Annotated

import typer

from npuenv.cli import options, output, targets
from npuenv.cli.reporter import TerminalReporter
from npuenv.model.finding import has_errors
from npuenv.model.shmem import CERTIFICATES_FOLDER, NODES_FOLDER

app = typer.Typer(help="Prove an environment's SHMEM, and make its TLS files.", no_args_is_help=True)


@app.command()
def check(
    env: options.EnvArgument,
    pes: Annotated[int, typer.Option(min=2, max=1024, metavar="N", help="Processes, all on this node.")] = 2,
    library: Annotated[
        str | None, typer.Option(metavar="NAME", help="cann-shmem, openshmem or wheel, if it has several.")
    ] = None,
    no_tls: Annotated[bool, typer.Option("--no-tls", help="Run CANN SHMEM without TLS.")] = False,
    timeout: Annotated[
        int, typer.Option(min=1, max=86400, metavar="SECONDS", help="The time that the run may take.")
    ] = 180,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
    verbose: options.Verbose = False,
) -> None:
    """Compile and run a self-checking program. Exits 1 when a step fails."""
    from npuenv.cli.views.recipes import show_proof
    from npuenv.model.environment import open_environment
    from npuenv.recipes.shmem.check import Trial, check_shmem

    environment = open_environment(env)
    trial = Trial(pes, (library or "").strip().lower(), not no_tls, timeout)
    proof = check_shmem(environment, trial, TerminalReporter(quiet, verbose))
    show_proof(environment, proof, pes, as_json)
    raise typer.Exit(int(has_errors(proof.findings)))


@app.command()
def certs(
    cluster: options.ClusterFile = None,
    hosts: options.Hosts = None,
    folder: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="A CA that is already there is kept.")
    ] = CERTIFICATES_FOLDER,
    days: Annotated[int, typer.Option(min=1, max=3650, metavar="N", help="The life of new ones.")] = 365,
    renew: Annotated[bool, typer.Option("--renew", help="Also replace those that are still good.")] = False,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
) -> None:
    """Make a CA, and a certificate for each node of ./cluster.yml that lacks a good one."""
    from npuenv.cli.views.recipes import show_certificates
    from npuenv.model.cluster import Node, load_cluster
    from npuenv.recipes.shmem.certificates import make_certificates

    names = targets.required_hosts(hosts, cluster)
    inventory = None if hosts is not None else load_cluster(cluster or targets.DEFAULT_CLUSTER_FILE)
    nodes = inventory.nodes if inventory else [Node(name) for name in names]
    made = make_certificates(nodes, folder, days, TerminalReporter(quiet), renew=renew)
    show_certificates(folder, made, as_json)
    words = [
        "npuenv",
        "render-launch",
        "--launcher",
        "shmem",
        *(["--cluster", str(cluster)] if cluster else []),
    ]
    if folder != CERTIFICATES_FOLDER:
        words += ["--node-files", str(folder / NODES_FOLDER)]
    output.next_step(shlex.join(words))
