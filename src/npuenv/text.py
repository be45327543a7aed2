"""Reading text as people save it, and showing text that others wrote."""

import codecs
import re
from pathlib import Path

from npuenv import limits
from npuenv.errors import NpuenvError

# UTF-32 comes first: its little-endian mark starts with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_COLOUR_CODES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def wide_encoding(head: bytes) -> str | None:
    """The UTF-16 or UTF-32 codec of a file that starts with `head`; None for byte-oriented text."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    # Without a mark, mostly-ASCII UTF-16 has a NUL in every other byte.
    even, odd = head[0:512:2], head[1:512:2]
    if odd.count(0) > len(odd) / 2 and even.count(0) <= len(even) / 10:
        return "utf-16-le"
    if even.count(0) > len(even) / 2 and odd.count(0) <= len(odd) / 10:
        return "utf-16-be"
    return None


def decode(data: bytes, source: str) -> str:
    """Text with plain newlines, from UTF-8, UTF-16, UTF-32, GBK or Windows-1252 bytes."""
    wide = wide_encoding(data)
    for encoding in (wide,) if wide else ("utf-8", "gb18030", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            # Marks also turn up mid-file, where two files were joined. Ctrl-Z ends old DOS files.
            text = text.replace("\ufeff", "").replace("\xa0", " ").removesuffix("\x1a")
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise NpuenvError(f"{source} is not a text file", hint="Check the path, or save the file as UTF-8.")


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
    return _unfenced(decode(read_bytes(path, max_bytes), str(path)))


def _unfenced(text: str) -> str:
    """Without the Markdown fence that came along from a web page. Lines keep their numbers."""
    body = text.strip()
    if not (body.startswith("```") and body.endswith("\n```")):
        return text
    start = text.index("```")
    return text[:start] + text[text.index("\n", start) : text.rindex("```")]


def printable(text: str) -> str:
    """`text` without colour codes, and with other control characters spelt out."""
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
