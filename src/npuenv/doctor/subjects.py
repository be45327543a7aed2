"""Questions about a node that several checks ask, and the commands that their fixes share."""

import posixpath
import shlex
from collections.abc import Iterable, Iterator

from npuenv.doctor.registry import Context, error, skipped
from npuenv.knowledge.pairs import Fit, Verdict
from npuenv.model.facts import CannFacts, DeviceFacts, NodeFacts, PythonFacts
from npuenv.model.finding import Finding

ASCEND_FRAMEWORKS = ("mindspore", "mindspore-ascend", "torch-npu", "npu-bridge", "npu-device")
# The packages whose versions decide whether a job runs at all.
CORE_PACKAGES = (
    *ASCEND_FRAMEWORKS,
    *(
        "torch",
        "tensorflow",
        "tensorflow-cpu",
        "numpy",
        "protobuf",
        "triton",
        "triton-ascend",
        "vllm",
        "vllm-ascend",
    ),
)
_NO_PYTHON = PythonFacts("python3", "", "")


def python_of(node: NodeFacts) -> PythonFacts:
    """Empty where there is no interpreter."""
    return node.environment.python or _NO_PYTHON


def has_python(node: NodeFacts, _context: Context) -> bool:
    return node.environment.python is not None


def has_devices(node: NodeFacts, _context: Context) -> bool:
    return bool(node.devices)


def shows_ascend(node: NodeFacts, _context: Context | None = None) -> bool:
    """Whether anything says that the machine has, or should have, an NPU."""
    driver = node.driver
    return bool(node.devices or driver.pci_chips or driver.nodes or driver.version or driver.npu_smi)


def needs_cann(node: NodeFacts, _context: Context | None = None) -> bool:
    """Whether the node has NPUs, and the environment something to run on them."""
    hooks = node.environment.record.get("hooks")
    has_hook = isinstance(hooks, list) and "cann" in hooks
    return bool(node.devices) and (has_hook or bool(python_of(node).version_of(*ASCEND_FRAMEWORKS)))


def uses_cann(node: NodeFacts, _context: Context) -> bool:
    return needs_cann(node) and node.cann is not None


def cann_of(node: NodeFacts) -> CannFacts:
    """For a check that applies only where there is one."""
    return node.canns[0]


def is_inside(path: str, *folders: str) -> bool:
    plain = posixpath.normpath(path) + "/"
    return any(folder and plain.startswith(posixpath.normpath(folder) + "/") for folder in folders)


def entries(node: NodeFacts, variable: str) -> list[str]:
    return list(filter(None, node.environment.variables.get(variable, "").split(":")))


def libraries(node: NodeFacts, name: str) -> list[str]:
    """Each copy of a library on LD_LIBRARY_PATH, the one that loads first."""
    return list(dict.fromkeys(path for path in node.environment.libraries if path.endswith(f"/{name}")))


def used_devices(node: NodeFacts, context: Context) -> list[DeviceFacts]:
    """Those that the job or the inventory has on this node; all of them when there is neither."""
    planned = context.planned_devices.get(node.name)
    return [device for device in node.devices if planned is None or device.id in planned]


def listed(numbers: Iterable[int]) -> str:
    """'device 3', 'devices 0, 1'."""
    words = list(map(str, numbers))
    return f"device{'s' * (len(words) != 1)} {', '.join(words)}"


def pip(node: NodeFacts, *words: str) -> str:
    return shlex.join([python_of(node).executable, "-m", "pip", *words])


def hccn_tool(node: NodeFacts) -> str:
    return shlex.quote(f"{node.driver.root or '/usr/local/Ascend/driver'}/tools/hccn_tool")


def without_entries(variable: str, unwanted: Iterable[str]) -> str:
    """A command that takes folders out of a search path."""
    patterns = " ".join(f"-e {shlex.quote(folder)}" for folder in dict.fromkeys(unwanted))
    return f"export {variable}=$(echo \"${variable}\" | tr : '\\n' | grep -vxF {patterns} | paste -sd:)"


def create_again(node: NodeFacts, *flags: str) -> str:
    """The command that makes the node's environment, or else one of the usual stack, with `flags`."""
    command = node.environment.record.get("command") or "npuenv create mindspore-ascend"
    return " ".join([str(command), *flags])


def plan(node: NodeFacts) -> str:
    known = (("--chip", node.chip), ("--driver", node.driver.version))
    return shlex.join(["npuenv", "plan", *(word for pair in known if pair[1] for word in pair)])


def pair_finding(check_id: str, verdict: Verdict, fix: str) -> Iterator[Finding]:
    """Nothing for a listed pair. Many an unlisted one works, so that is neither a pass nor a warning."""
    source = [verdict.source and f"source: {verdict.source}"]
    if verdict.fit is Fit.DOES_NOT_FIT:
        yield error(check_id, verdict.reason, source, fix)
    elif verdict.fit is Fit.UNKNOWN:
        yield skipped(check_id, f"This pair is unknown: {verdict.reason}", source, fix)
