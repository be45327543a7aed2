"""Folders of links that make a few of a prefix's libraries loadable.

Wheels look for CUDA, NCCL and MPI on LD_LIBRARY_PATH. The whole of `lib` must never be there:
the system's ssh would load conda's OpenSSL and stop working.
"""

import re
import shutil
import struct
from pathlib import Path
from typing import BinaryIO

from npuenv.model.environment import STATE_FOLDER

LINK_FOLDER = f"{STATE_FOLDER}/lib"

_EXPOSED = {
    "mpi": re.compile(r"lib(mpi|oshmem)\w*\.so.*"),
    "nccl": re.compile(
        r"lib(nccl|npp|cu(dart|dnn|blas|fft|rand|solver|sparse|pti|tensor)|nv(rtc|vm|jpeg|Tools|Jit))"
        r"[\w-]*\.so.*"
    ),
}
# What the system's own programs load. The environment's Python finds its copies through its RPATH.
_LEFT_TO_THE_SYSTEM = re.compile(
    r"lib(crypto|ssl|crypt|z|zstd|bz2|lzma|lz4|krb5\w*|k5crypto|gssapi\w*|com_err|keyutils|selinux|pcre.*"
    r"|tinfo\w*|ncurses\w*|readline|edit|curl|ssh2|ffi|uuid|cap|attr|acl|systemd|udev|gcrypt|gpg-error"
    r"|expat|stdc\+\+|gcc_s|cuda|nvidia-ml)\.so.*"
)
_ELF64_LITTLE_ENDIAN = b"\x7fELF\x02\x01"
_SHT_DYNAMIC, _DT_NEEDED = 6, 1


def link_libraries(prefix: Path, hooks: list[str]) -> None:
    shutil.rmtree(prefix / LINK_FOLDER, ignore_errors=True)
    # Python and what mpicc builds find Open MPI by RPATH. Outside a GPU stack that is enough, and links
    # would put conda's RDMA libraries before the ones that the host's network tools and HCCL load.
    if "nccl" not in hooks:
        return
    for hook in _EXPOSED.keys() & hooks:
        folder = prefix / LINK_FOLDER / hook
        for name in _with_dependencies(prefix / "lib", _EXPOSED[hook]):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / name).symlink_to(f"../../../lib/{name}")


def _with_dependencies(lib: Path, wanted: re.Pattern[str]) -> set[str]:
    """A library's $ORIGIN is the folder of the link, so what it needs must be linked there too."""
    present = {path.name for path in lib.glob("*.so*") if path.is_file()}
    pending = list(filter(wanted.fullmatch, present))
    found: set[str] = set()
    while pending:
        name = pending.pop()
        if name in present and name not in found and not _LEFT_TO_THE_SYSTEM.fullmatch(name):
            found.add(name)
            pending += needed_libraries(lib / name)
    return found


def needed_libraries(path: Path) -> list[str]:
    """The DT_NEEDED names of a 64-bit ELF file; none for anything else. Bare nodes have no readelf."""
    with path.open("rb") as stream:
        try:
            return _read_needed(stream)
        except (struct.error, IndexError, ValueError, OverflowError, OSError):
            return []


def _read_needed(stream: BinaryIO) -> list[str]:
    def read(offset: int, size: int) -> bytes:
        stream.seek(offset)
        return stream.read(min(size, 1 << 22))

    header = read(0, 64)
    if not header.startswith(_ELF64_LITTLE_ENDIAN):
        return []
    table, count = struct.unpack("<40xQ12xH2x", header)
    # Each section's type, offset, size and the index of its string table.
    sections = list(struct.iter_unpack("<4xI16xQQI20x", read(table, 64 * count)))
    return [
        read(sections[strings][1] + value, 256).partition(b"\0")[0].decode()
        for kind, offset, size, strings in sections
        if kind == _SHT_DYNAMIC
        for tag, value in struct.iter_unpack("<qQ", read(offset, size))
        if tag == _DT_NEEDED
    ]
