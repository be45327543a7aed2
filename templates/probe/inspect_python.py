"""Describes the interpreter that runs it, one `kind|field|...` a line, and imports none of its packages.

It runs on the node under any Python from 3.6 on, and judges nothing. Its arguments are the probe's topics
and the modules to look for.
"""

# Importing pathlib, json or re would double the run time, which shows across a cluster.
# ruff: noqa: PTH112, PTH118, PTH123, PTH208
import os
import site
import sys

sys.path[:] = [entry for entry in sys.path if entry]

from importlib.machinery import PathFinder  # noqa: E402

CORE = ("torch", "mindspore", "tensorflow", "numpy", "protobuf", "triton", "vllm")
# By folder, how the name of a framework's extension module starts.
NATIVE = {
    "mindspore": "_c_expression.",
    "torch": "_C.",
    "torch_npu": "_C.",
    "torch_npu/lib": "libop_plugin_atb.",
    "tensorflow/python": "_pywrap_tensorflow_internal.",
    "triton/_C": "libtriton.",
}
INIT_ROW = "/__init__.py,sha256="


def emit(*fields):
    line = "|".join(str(field).replace("|", "?").replace("\n", " ") for field in fields)
    sys.stdout.buffer.write(line.encode("utf-8", "replace") + b"\n")


def names_in(folder):
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []


def text_of(path):
    try:
        with open(path, "rb") as stream:
            return stream.read().decode("utf-8", "replace").lstrip("\ufeff").replace("\r\n", "\n")
    except OSError:
        return ""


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
    head = text_of(metadata if os.path.isdir(path) else path).split("\n\n", 1)[0]
    fields = [(key, value.strip()) for key, _, value in (line.partition(":") for line in head.split("\n"))]
    given = dict(reversed(fields))
    name, version = [*entry.rsplit(".", 1)[0].split("-"), ""][:2]
    name = given.get("Name") or name
    needs = [value for key, value in fields if key == "Requires-Dist" and "extra" not in value]
    needs = [need for need in needs if name.lower().startswith(CORE) or need.lower().startswith(CORE)]
    emit("distribution", name, given.get("Version") or version, folder, int("Version" in given), *needs)
    return name


def top_packages(record):
    """Each top-level package of a RECORD, with the hash of its __init__.py."""
    pieces = record.split(INIT_ROW)
    for index, after in enumerate(pieces[1:]):
        package = pieces[index].rpartition("\n")[2]
        if package.isidentifier():
            yield package, after.partition(",")[0]


def describe_folder(folder):
    owners = {}
    for entry in names_in(folder):
        if entry.endswith((".dist-info", ".egg-info")):
            name = describe_distribution(folder, entry)
            for package, digest in top_packages(text_of(os.path.join(folder, entry, "RECORD"))):
                owners.setdefault(package, {})[digest] = name
        elif entry.endswith(".libs"):
            for name in names_in(os.path.join(folder, entry)):
                if name.startswith("libgomp"):
                    emit("openmp", os.path.join(folder, entry, name))
    for package, claims in owners.items():
        if len(set(claims.values())) > 1:
            emit("contested", package, *sorted(set(claims.values())))


def trace_loading(folder, name):
    """Have the loader link one file into this interpreter, as an import would, but run no code."""
    import subprocess

    with open(os.path.join(folder, name), "rb") as stream:
        head = stream.read(20)
    # The preload list cannot hold a space or a colon, so the file is named from its own folder.
    preload = os.environ.get("LD_PRELOAD", "") + " ./" + name
    tracing = dict(os.environ, LD_TRACE_LOADED_OBJECTS="1", LD_PRELOAD=preload)
    if "atb" in name:
        tracing.update(LD_WARN="1", LD_BIND_NOW="1")
    done = subprocess.run(
        [sys.executable, "-c", ""], env=tracing, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    lines = sorted({line.strip() for line in done.stdout.decode(errors="replace").splitlines()})
    absent = [line for line in lines if "not found" in line]
    undefined = [line for line in lines if line.startswith("undefined symbol: _ZN3atb")]
    machine = int.from_bytes(head[18:20], "little") if head.startswith(b"\x7fELF") else 0
    emit("native", os.path.join(folder, name), machine)
    for line in absent + undefined[:3]:
        emit("complaint", os.path.join(folder, name), line)


def describe_modules():
    for module in sys.argv[2].split():
        emit("module", module, locate(module))


def describe_native_files():
    for place, start in NATIVE.items():
        package, _, below = place.partition("/")
        root = locate(package)
        folder = os.path.join(root, below)
        for name in names_in(folder) if root else ():
            if name.startswith(start) and name.endswith(".so"):
                trace_loading(folder, name)


def describe_conda_files():
    import json

    folder = os.path.join(sys.prefix, "conda-meta")
    for entry in (name for name in names_in(folder) if name.endswith(".json")):
        files = json.loads(text_of(os.path.join(folder, entry))).get("files", [])
        wanted = (file for file in files if not file.endswith(".pyc"))
        gone = [file for file in wanted if not os.path.lexists(os.path.join(sys.prefix, file))]
        if gone:
            emit("damaged", entry[: -len(".json")], len(gone), gone[0])


def attempt(step, *arguments):
    try:
        step(*arguments)
    except Exception as error:
        emit("trouble", f"{type(error).__name__}: {error}")


# A .pth file may have printed part of a line.
print(flush=True)
user_site = site.getusersitepackages() if site.ENABLE_USER_SITE else ""
emit("python", sys.executable, ".".join(map(str, sys.version_info[:3])), sys.prefix, user_site)
for folder in {os.path.realpath(entry): entry for entry in sys.path}.values():
    attempt(describe_folder, folder)
attempt(describe_modules)
attempt(describe_native_files)
if "deep" in sys.argv[1].split():
    attempt(describe_conda_files)
