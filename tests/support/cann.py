"""Stand-ins for CANN: an installed tree, the vendor's installers and the TF Adapter wheel.

As root the installers write to /etc and /var/log, as the real ones do: run them only under `on_node`.
"""

import hashlib
import io
import json
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path

from tests.support import cann_installer, cann_tree
from tests.support.cann_tree import ARCH, home_of, is_old, write_nnal, write_ops, write_toolkit
from tests.support.faulty_server import NODE_URL

ADAPTER_RELEASES = {"npu_bridge": "1.15.0", "npu_device": "2.6.5"}


@dataclass
class StandIn:
    path: Path
    cann: str
    part: str
    chip: str = ""


def write_cann(install_path, version="9.0.0", chip="910b", *, ops=True, nnal=False, arch=ARCH):
    """An installed CANN, in the layout of its version. Returns its home."""
    write_toolkit(install_path, version, arch)
    if ops and chip:
        write_ops(install_path, version, chip, arch)
    if nnal:
        write_nnal(install_path, version)
    return home_of(install_path, version)


def write_installers(folder, version="9.0.0", chip="910b", *, zipped=(), faults=None):
    """The toolkit, operators and NNAL under the vendor's names. `zipped` and `faults` go by part."""
    old_ops = "Atlas-A3-cann-kernels" if chip == "A3" else f"Ascend-cann-kernels-{chip}"
    packages = {
        "toolkit": "Ascend-cann-toolkit",
        "ops": old_ops if is_old(version) else f"Ascend-cann-{chip}-ops",
        "nnal": "Ascend-cann-nnal",
    }
    folder.mkdir(parents=True, exist_ok=True)
    written = []
    for part, package in packages.items():
        stem = f"{package}_{version}_linux-{ARCH}"
        content = _installer(part, version, chip, (faults or {}).get(part, ""))
        if part in zipped:
            inner = _zip({f"{stem}.run": content})
            content = _zip({f"{stem}.zip": inner, f"{stem}.zip.cms": "signature", "crldata.crl": "list"})
        path = folder / f"{stem}.{'zip' if part in zipped else 'run'}"
        path.write_bytes(content)
        written.append(StandIn(path, version, part, chip if part == "ops" else ""))
    return written


def write_adapter(folder, package="npu_device", cann="9.0.0"):
    """Its name is the same for every CANN, as the vendor's is."""
    release = ADAPTER_RELEASES[package]
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{package}-{release}-py3-none-manylinux2014_{ARCH}.whl"
    files = {
        f"{package}/__init__.py": f"cann = {cann!r}\n",
        f"{package}-{release}.dist-info/METADATA": f"Name: {package}\nVersion: {release}\n",
    }
    path.write_bytes(_zip(files))
    return StandIn(path, cann, package)


def publish(home, stand_ins, base_url=NODE_URL, unsummed=()):
    """Rows in the user's own vendor-files.yml under `home`. The parts in `unsummed` get no sha256."""
    rows = [
        {
            "cann": item.cann,
            "part": item.part,
            "chip": item.chip or None,
            "url": f"{base_url}/{item.path.name}",
            "sha256": None if item.part in unsummed else hashlib.sha256(item.path.read_bytes()).hexdigest(),
        }
        for item in stand_ins
    ]
    path = home / ".config/npuenv/vendor-files.yml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"files": rows}))


def _installer(part, version, chip, fault):
    sources = [Path(module.__file__).read_text() for module in (cann_tree, cann_installer)]
    lines = [line for line in "\n".join(sources).splitlines() if not line.startswith("from tests.")]
    program = "\n".join([*lines, f"main({part!r}, {version!r}, {chip!r}, {fault!r})"])
    return f"#!/bin/sh\nexec '{sys.executable}' -I /dev/fd/4 \"$@\" 4<<'END'\n{program}\nEND\n".encode()


def _zip(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return content.getvalue()
