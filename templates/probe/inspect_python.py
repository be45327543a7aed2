"""Describes the interpreter that runs it, as one JSON list a line, and imports none of its packages.

It runs on the node under any Python from 3.6 on, and judges nothing.
"""

# Importing pathlib would add a third to the run time.
# ruff: noqa: PTH112, PTH118, PTH123, PTH208
import sys

sys.path[:] = [entry for entry in sys.path if entry]

import json  # noqa: E402
import os  # noqa: E402
import re  # noqa: E402
import site  # noqa: E402
from importlib.machinery import PathFinder  # noqa: E402

FRAMEWORKS = ("mindspore", "torch", "torch_npu", "tensorflow", "tensorflow_core", "npu_device", "npu_bridge")
CANN_MODULES = ("te", "tbe", "numpy", "decorator", "sympy", "cffi", "google.protobuf", "attr", "yaml")
CANN_MODULES += ("pathlib2", "scipy", "requests", "psutil", "absl")
CORE = re.compile(r"(torch|torch.npu|mindspore|tensorflow|numpy|protobuf|triton.ascend|vllm)(?![\w.-])", re.I)
PACKAGE_ROW = re.compile(r"^(\w+)/__init__\.py,(sha256=[^,]+),(\d{3,})", re.M)
NATIVE = {
    "mindspore": r"_c_expression\..*so",
    "torch": r"_C\..*so",
    "torch_npu": r"_C\..*so",
    "torch_npu/lib": r"libop_plugin_atb\.so",
    "tensorflow/python": r"_pywrap_tensorflow_internal\.so",
    "triton/_C": r"libtriton\.so",
}


def emit(*fields):
    print(json.dumps(fields))


def names_in(folder):
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []


def text_of(path):
    with open(path, encoding="utf-8-sig", errors="replace") as stream:
        return stream.read()


def locate(module):
    search = sys.path
    for part in module.split("."):
        spec = PathFinder.find_spec(part, search)
        if spec is None:
            return ""
        folders = spec.submodule_search_locations
        search = list(getattr(folders, "_path", folders) or [])
    return search[0] if search else spec.origin or ""


def describe_distribution(folder, entry):
    path = os.path.join(folder, entry)
    metadata = os.path.join(path, "METADATA" if entry.endswith("dist-info") else "PKG-INFO")
    name, _, version = entry.rsplit(".", 1)[0].partition("-")
    try:
        head = text_of(metadata if os.path.isdir(path) else path).split("\n\n", 1)[0]
    except OSError:
        head = ""
    fields = re.findall(r"^(Name|Version|Requires-Dist): *(.*?)\s*$", head, re.M)
    given = dict(reversed(fields))
    name = given.get("Name") or name
    needs = [
        v
        for k, v in fields
        if k == "Requires-Dist" and "extra" not in v and (CORE.match(v) or CORE.match(name))
    ]
    emit(
        "distribution",
        name,
        given.get("Version") or version.partition("-")[0],
        folder,
        "Version" in given,
        needs,
    )
    try:
        for package, digest, _ in PACKAGE_ROW.findall(text_of(os.path.join(path, "RECORD"))):
            yield package, name, digest
    except OSError:
        return


def describe_folder(folder):
    owners = {}
    for entry in names_in(folder):
        if entry.endswith((".dist-info", ".egg-info")):
            for package, name, digest in describe_distribution(folder, entry):
                owners.setdefault(package, {})[digest] = name
        elif entry.endswith(".libs"):
            for name in names_in(os.path.join(folder, entry)):
                if name.startswith("libgomp"):
                    emit("openmp", os.path.join(folder, entry, name))
    for package, claims in owners.items():
        if len(set(claims.values())) > 1:
            emit("contested", package, sorted(set(claims.values())))


def trace_loading(folder, name):
    """Have the loader link one file into this interpreter, as an import would, but run no code."""
    import subprocess

    with open(os.path.join(folder, name), "rb") as stream:
        head = stream.read(20)
    # The preload list cannot hold a space or a colon, so the file is named from its own folder.
    tracing = dict(os.environ, LD_TRACE_LOADED_OBJECTS="1", LD_PRELOAD="./" + name)
    if "atb" in name:
        tracing.update(LD_WARN="1", LD_BIND_NOW="1")
    done = subprocess.run(
        [sys.executable, "-c", ""], env=tracing, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    lines = done.stdout.decode(errors="replace").splitlines()
    complaints = [
        line.strip() for line in lines if re.search(r"not found|undefined symbol: _ZN\w?3atb", line)
    ]
    machine = int.from_bytes(head[18:20], "little") if head.startswith(b"\x7fELF") else 0
    emit("native", os.path.join(folder, name), machine, sorted(set(complaints))[:12])


def describe_modules():
    for module in FRAMEWORKS + CANN_MODULES:
        emit("module", module, locate(module))


def describe_native_files():
    for place, pattern in NATIVE.items():
        package, _, below = place.partition("/")
        root = locate(package)
        folder = os.path.join(root, below)
        for name in names_in(folder) if root else ():
            if re.fullmatch(pattern, name):
                trace_loading(folder, name)


def describe_conda_files():
    folder = os.path.join(sys.prefix, "conda-meta")
    for entry in names_in(folder):
        if entry.endswith(".json"):
            files = json.loads(text_of(os.path.join(folder, entry))).get("files", [])
            gone = [
                f
                for f in files
                if not f.endswith(".pyc") and not os.path.lexists(os.path.join(sys.prefix, f))
            ]
            if gone:
                emit("damaged", entry[:-5], len(gone), gone[0])


def attempt(step, *arguments):
    try:
        step(*arguments)
    except Exception as error:
        emit("trouble", f"{type(error).__name__}: {error}")


version = ".".join(map(str, sys.version_info[:3]))
emit(
    "python", sys.executable, version, sys.prefix, site.getusersitepackages() if site.ENABLE_USER_SITE else ""
)
for folder in {os.path.realpath(entry): entry for entry in sys.path}.values():
    attempt(describe_folder, folder)
attempt(describe_modules)
attempt(describe_native_files)
if "deep" in sys.argv[1].split():
    attempt(describe_conda_files)
