"""HCCL's variables, and the ports that a job listens on."""

from collections.abc import Iterator

from npuenv.doctor.registry import Context, check, error, warning
from npuenv.doctor.subjects import has_devices
from npuenv.model.facts import NodeFacts
from npuenv.model.finding import Finding
from npuenv.model.hccl_variables import DEFAULT_BASE_PORT, variable_problems
from npuenv.model.job import HCCL_PORT_COUNT

_TABLE_MODE = ("RANK_TABLE_FILE", "RANK_ID", "RANK_SIZE")
_MASTER_PORTS = ("MASTER_PORT", "MS_SCHED_PORT", "CM_CHIEF_PORT")


@check("hccl.variables", "HCCL's variables are within their ranges", when=has_devices)
def _variables(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    variables = node.environment.variables
    if problems := variable_problems(variables, node.chip):
        yield error(
            "hccl.variables",
            f"HCCL refuses the value of {', '.join(problems)}",
            [f"{name}={variables[name]}: it takes {wanted}" for name, wanted in problems.items()],
            f"unset {' '.join(problems)}",
            code="EI0001",
        )


@check("hccl.mode", "The variables describe one way of finding the other ranks", when=has_devices)
def _mode(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    variables = node.environment.variables
    chief = sorted(name for name in variables if name.startswith(("CM_CHIEF_", "CM_WORKER_")))
    table = [name for name in _TABLE_MODE if name in variables]
    path = variables.get("RANK_TABLE_FILE", "")
    if chief and table:
        yield error(
            "hccl.mode",
            "Variables for a job with a rank table and for one without are both set",
            [f"{name}={variables[name]}" for name in (*table, *chief)],
            f"unset {' '.join(chief)}",
        )
    elif path in node.absent_paths:
        summary = "RANK_TABLE_FILE names a file that does not exist"
        yield error("hccl.mode", summary, [path], "unset RANK_TABLE_FILE", code="EI0004")


@check(
    "hccl.ports",
    "The ports that a job listens on are free",
    when=lambda node, context: node.devices or context.job,
    follows=("hccl.variables", "device.idle"),
)
def _ports(node: NodeFacts, context: Context) -> Iterator[Finding]:
    variables, taken, job = node.environment.variables, node.network.listening_ports, context.job
    base = job.hccl_base_port if job else _number(variables.get("HCCL_IF_BASE_PORT", "")) or DEFAULT_BASE_PORT
    chooses_itself = not base or variables.get("HCCL_HOST_SOCKET_PORT_RANGE") or not node.devices
    wanted = dict.fromkeys(() if chooses_itself else range(base, base + HCCL_PORT_COUNT), "HCCL")
    if node is context.nodes[0]:
        masters = {name: _number(variables.get(name, "")) for name in _MASTER_PORTS}
        wanted |= {job.master_port: "the job's master"} if job else {p: name for name, p in masters.items()}
    clashes = sorted(taken.intersection(wanted))
    if not clashes:
        return
    starts = range(DEFAULT_BASE_PORT, 65505, 100)
    free = next((n for n in starts if taken.isdisjoint(range(n, n + HCCL_PORT_COUNT))), DEFAULT_BASE_PORT)
    holders = f"ss -ltnp 'sport = :{clashes[0]}'   # who has it"
    other = f"\nexport HCCL_IF_BASE_PORT={free}" if wanted[clashes[0]] == "HCCL" and not job else ""
    yield (error if job else warning)(
        "hccl.ports",
        "Another program listens on a port that the job needs",
        [f"port {port}, for {wanted[port]}" for port in clashes],
        holders + other,
        code="EJ0003",
    )


def _number(text: str) -> int:
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 6 else 0
