"""A launch folder against the live nodes."""

import shlex
from collections.abc import Iterator
from dataclasses import replace

from npuenv.doctor.checks.cluster import differences
from npuenv.doctor.registry import Context, check, cluster_check, error, warning
from npuenv.model.facts import NodeFacts
from npuenv.model.finding import Finding

_RENDER_AGAIN = "npuenv discover --hosts HOSTS -o cluster.yml && npuenv render-launch ..."


@cluster_check("job.table", "The rank table is valid, and as rendered", when=lambda context: context.job)
def _table(context: Context) -> Iterator[Finding]:
    yield from context.table_findings


@check(
    "job.nodes",
    "Each node has the devices and addresses that the job was rendered for",
    when=lambda _node, context: context.job and not context.job.rehearsal,
    follows=("driver.files", "device.npu-smi", "device.count", "network.address"),
    topic="addresses",
)
def _nodes(node: NodeFacts, context: Context) -> Iterator[Finding]:
    if context.job is None:
        return
    planned = context.job.to_cluster().nodes
    for index in (entry.index for entry in context.job.nodes if entry.host == node.name):
        entry = (
            replace(planned[index], devices=context.table.nodes[index].devices)
            if context.table
            else planned[index]
        )
        if stale := differences(entry, context.job.chip, node):
            summary = "The node is not as the job was rendered for"
            yield error("job.nodes", summary, stale, _RENDER_AGAIN, code="EI0014")


@check(
    "job.environment",
    "Each node has the environment that the job was rendered for",
    when=lambda _node, context: (
        context.job and context.job.environment and context.job.environment.fingerprint
    ),
    follows=("env.state",),
)
def _environment(node: NodeFacts, context: Context) -> Iterator[Finding]:
    wanted = context.job.environment if context.job else None
    found = node.environment.fingerprint
    if wanted and found != wanted.fingerprint:
        yield error(
            "job.environment",
            f"The environment {wanted.name} is not the one that the job was rendered for",
            [f"its fingerprint is {found[:12] or 'missing'}, and the job's {wanted.fingerprint[:12]}"],
            f"npuenv deploy {shlex.quote(wanted.name)} --hosts HOSTS   # or render the job again",
        )


@check(
    "job.paths",
    "Each node has the working folder and the files that the command names",
    when=lambda _node, context: context.job_paths,
)
def _paths(node: NodeFacts, context: Context) -> Iterator[Finding]:
    if absent := [path for path in context.job_paths if path in node.absent_paths]:
        # A folder may be one that the job makes, or does without.
        files = [path for path in absent if not path.endswith("/")]
        yield (error if files else warning)(
            "job.paths",
            "Paths that the job uses are not on the node",
            files or absent,
            f"npuenv render-launch --include {shlex.quote((files or absent)[0])} ...   # or share it",
        )
