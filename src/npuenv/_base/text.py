"""Reading text as people save it, and showing text that others wrote."""

import codecs
import re
from pathlib import Path

from npuenv._base import limits
from npuenv.errors import NpuenvError

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "gb18030", "cp1252"]
# In charset-normalizer's measure of noise, symbols can pass 1, and UTF-16 that is read as UTF-8 scores 4.
_MOST_NOISE = 2.5
_COLOUR_CODES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def _encoding_of(data: bytes) -> str | None:
    # Imported here: it costs 10 ms, and `run`, `list` and `activate` read no file that a user saved.
    from charset_normalizer import from_bytes

    readings = from_bytes(
        data.replace(b"\x1b", b" "),  # one colour code would stop the library from counting NULs
        threshold=_MOST_NOISE,
        language_threshold=1.0,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    )
    # The library ranks by how much a reading is like prose, which addresses and versions are not.
    best = min(readings, key=lambda reading: "utf_8" not in reading.could_be_from_charset, default=None)
    return best.encoding if best else None


def wide_encoding(head: bytes) -> str | None:
    """The UTF-16 or UTF-32 codec of a file that starts with `head`; None for byte-oriented text."""
    encoding = _encoding_of(head)
    return codecs.lookup(encoding).name if encoding and encoding.startswith(("utf_16", "utf_32")) else None


def decode(data: bytes, source: str) -> str:
    """Text with plain newlines, from UTF-8, UTF-16, UTF-32, GBK or Windows-1252 bytes."""
    encoding = _encoding_of(data)
    if encoding is None or "\0" in (text := data.decode(encoding)):
        raise NpuenvError(f"{source} is not a text file", hint="Check the path, or save the file as UTF-8.")
    # Marks also turn up mid-file, where two files were joined. Ctrl-Z ends old DOS files.
    text = text.replace("\ufeff", "").replace("\xa0", " ").removesuffix("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: Path, max_bytes: int = limits.TEXT_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as stream:
            data = stream.read(max_bytes + 1)
    except OSError as error:
        raise NpuenvError(
            f"cannot read {path}: {error.strerror}", hint="Give the path of a file that you can read."
        ) from error
    if len(data) > max_bytes:
        raise NpuenvError(
            f"{path} is larger than the limit of {max_bytes // limits.MIB} MiB for this kind of file",
            hint="Check that this is the file you meant.",
        )
    return data


def read_text(path: Path, max_bytes: int = limits.TEXT_FILE_BYTES) -> str:
    """Read a file that a user wrote or saved."""
    return _unfenced(_COLOUR_CODES.sub("", decode(read_bytes(path, max_bytes), str(path))))


def _unfenced(text: str) -> str:
    """Without the Markdown fence that came along from a web page. Lines keep their numbers."""
    body = text.strip()
    if not (body.startswith("```") and body.endswith("\n```")):
        return text
    start = text.index("```")
    return text[:start] + text[text.index("\n", start) : text.rindex("```")]


def printable(text: str) -> str:
    """`text` without colour codes, and with other control characters written out."""
    return _CONTROL_CHARACTERS.sub(lambda found: f"\\x{ord(found[0]):02x}", _COLOUR_CODES.sub("", text))


def counted(number: int, noun: str, plural: str = "") -> str:
    """'1 node', '2 nodes'."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def human_size(size: float) -> str:
    for unit in ("B", "KiB", "MiB", "GiB"):
        if size < 1024:
            return f"{size:.0f} {unit}" if unit == "B" else f"{size:.1f} {unit}"
        size /= 1024
    return f"{size:.1f} TiB"
