"""Where the pieces of a job's files go as they arrive from the nodes."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from npuenv.model.job import LOGS, NODE_FOLDERS

_LONGEST_LINE = 64 * 1024
_TAIL_BYTES = 16 * 1024
_TAIL_LINES = 15
_OWN_LAST_LINE = re.compile(rb"npuenv: rank \d+ (exited with status \d+|was stopped) at [\d.]+")


@dataclass(frozen=True)
class Piece:
    path: str  # relative to the launch folder
    offset: int
    data: bytes
    is_shared: bool = False  # the node's folder is this machine's


Sink = Callable[[Piece], None]
# Takes a label such as "rank 3", and lines of text.
LineHandler = Callable[[str, list[str]], None]


def mirror_into(folder: Path) -> Sink:
    """Copies of the nodes' files. A piece lands at its own offset, so two watchers cannot garble one."""

    def write(piece: Piece) -> None:
        path = folder / piece.path
        if piece.is_shared or size_of(path) >= piece.offset + len(piece.data):
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT, 0o666), "wb") as stream:
            stream.seek(piece.offset)
            stream.write(piece.data)

    return write


def append_into(folder: Path) -> Sink:
    def write(piece: Piece) -> None:
        (folder / piece.path).parent.mkdir(parents=True, exist_ok=True)
        with (folder / piece.path).open("ab") as stream:
            stream.write(piece.data)

    return write


class Lines:
    """Cuts the files that `wanted` accepts into whole lines."""

    def __init__(self, handle: LineHandler, wanted: Callable[[str], bool]) -> None:
        self._handle, self._wanted = handle, wanted
        self._unfinished: dict[str, bytes] = {}

    def __call__(self, piece: Piece) -> None:
        if not self._wanted(piece.path):
            return
        *lines, rest = (self._unfinished.pop(piece.path, b"") + piece.data).split(b"\n")
        if len(rest) > _LONGEST_LINE:
            lines.append(rest)
        elif rest:
            self._unfinished[piece.path] = rest
        self._pass_on(piece.path, lines)

    def flush(self) -> None:
        for path, rest in self._unfinished.items():
            self._pass_on(path, [rest])
        self._unfinished.clear()

    def _pass_on(self, path: str, lines: list[bytes]) -> None:
        if texts := _texts(lines):
            label = path.replace(f"{LOGS}/rank-", "rank ").replace(f"{NODE_FOLDERS}/", "node ")
            self._handle(label.removesuffix("/start.log").removesuffix(".log"), texts)


def pieces_of(folder: Path, path: str, offset: int = 0) -> Iterator[Piece]:
    """A file on this machine, as a node would send it."""
    if size_of(folder / path) <= offset:
        return
    with (folder / path).open("rb") as stream:
        stream.seek(offset)
        while data := stream.read(1 << 20):
            yield Piece(path, offset, data, is_shared=True)
            offset += len(data)


def start_of_last_lines(path: Path, count: int) -> int:
    """The offset at which the last `count` lines begin."""
    end = size_of(path)
    if not end or not count:
        return end
    with path.open("rb") as stream:
        end -= 1
        while end > 0:
            start = stream.seek(max(end - _LONGEST_LINE, 0))
            block = stream.read(end - start)
            if block.count(b"\n") >= count:
                return start + len(block.rsplit(b"\n", count)[0]) + 1
            count, end = count - block.count(b"\n"), start
    return 0


def last_lines(path: Path) -> tuple[str, ...]:
    offset = max(size_of(path) - _TAIL_BYTES, 0)
    data = b"".join(piece.data for piece in pieces_of(path.parent, path.name, offset))
    return tuple(line[:500] for line in _texts(data.split(b"\n")) if line.strip())[-_TAIL_LINES:]


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _texts(lines: list[bytes]) -> list[str]:
    # Of a progress bar that redraws its line, only the last state is shown.
    drawn = (line.rstrip(b"\r").rpartition(b"\r")[2] for line in lines if not _OWN_LAST_LINE.fullmatch(line))
    return [_decoded(line) for line in drawn]


def _decoded(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("gb18030", errors="replace")
