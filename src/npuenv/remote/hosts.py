"""Lists of hosts: node sets and hostfiles in, folded names out."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ClusterShell.NodeSet import RESOLVER_NOGROUP, NodeSet, NodeSetException
from ClusterShell.NodeUtils import GroupResolverError, GroupSourceError
from ClusterShell.RangeSet import RangeSetException

from npuenv._base import limits
from npuenv._base.text import read_text
from npuenv.errors import NpuenvError, suggest

# A name, an alias of ssh_config or an address, with an optional user. Never an option of ssh.
_HOST = re.compile(r"(?:\w[\w.-]*@)?[\w:][\w.:%-]{0,252}", re.ASCII)
_FOLDABLE = re.compile(r"[\w.@-]+(?<!\d{19})", re.ASCII)
_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
# Stands for a comma between brackets, so that the other commas can part the hosts.
_INNER_COMMA = "\0"
_WORD_BREAK = re.compile(r"[ ;]+|,(?=[\w-]+=|\d+(?:,|$))")
_HEADER = re.compile(r"(host|node)(s|_?name)?[ ,;]+(slots|devices|npus|count)", re.IGNORECASE)
_SLOT_KEYS = ("slots", "max_slots", "cpu", "count")
_LONGEST_LINE = 1_000_000
_EXAMPLE = "Write a node set such as 'node[01-16]', or a hostfile with one 'node01 slots=8' a line."


@dataclass(frozen=True)
class Host:
    name: str
    slots: int | None = None


def read_hosts(text_or_hostfile: str) -> tuple[Host, ...]:
    """The hosts of a node set, or of the hostfile at that path, in the order given and once each."""
    given = text_or_hostfile.strip()
    if _names_a_file(given):
        path = Path(given).expanduser()
        return parse_hostfile(read_text(path), str(path))
    return parse_hostfile(given, "--hosts", is_file=False)


def parse_hostfile(text: str, source: str, *, is_file: bool = True) -> tuple[Host, ...]:
    """Plain lists, and Open MPI's, DeepSpeed's and MPICH's files. A host named again adds its slots."""
    slots: dict[str, int | None] = {}
    for number, line in enumerate(text.split("\n"), 1):
        where = f"{source}:{number}" if is_file else source
        for host in _read_line(line.partition("#")[0], where, is_file):
            repeated = host.name in slots
            slots[host.name] = (slots[host.name] or 1) + (host.slots or 1) if repeated else host.slots
        _check_count(len(slots), where)
    if not slots:
        raise NpuenvError(f"{source} names no host", hint=_EXAMPLE)
    return tuple(Host(name, count) for name, count in slots.items())


def check_host_name(name: str, where: str = "") -> None:
    if not _HOST.fullmatch(name):
        raise NpuenvError(f"{where + ': ' if where else ''}{name[:80]!r} is not a host name", hint=_EXAMPLE)


def fold(names: Iterable[str]) -> str:
    """'node[01-15],head' for those sixteen names."""
    unique = dict.fromkeys(names)
    plain = [name for name in unique if _FOLDABLE.fullmatch(name) and not name.startswith("@")]
    try:
        folded = [str(NodeSet.fromlist(plain, resolver=RESOLVER_NOGROUP))] if plain else []
    except (NodeSetException, RangeSetException):
        folded = plain
    done = set(plain)
    return ",".join([*folded, *(name for name in unique if name not in done)])


def _names_a_file(given: str) -> bool:
    if "/" in _BRACKETS.sub("", given) or given.lower().endswith((".txt", ".yml", ".yaml", "hostfile")):
        return True
    try:
        return Path(given).is_file()
    except (OSError, ValueError):  # a node set may be too long for a file name
        return False


def _read_line(line: str, where: str, is_file: bool) -> list[Host]:
    if len(line) > _LONGEST_LINE:
        raise NpuenvError(f"{where}: the line is longer than {_LONGEST_LINE:,} characters", hint=_EXAMPLE)
    if re.match(r"\s*(version|nodes|chip):(\s|$)", line):
        raise NpuenvError(f"{where}: this is an inventory, not a list of hosts", hint="Pass it as --cluster.")
    if re.fullmatch(r"\s*\d+(\.\d+){3}(\s+[A-Za-z][\w.-]*)+\s*", line):
        raise NpuenvError(
            f"{where}: an address and a name, as in /etc/hosts, would count as two hosts",
            hint="Keep one of the two columns. If they are two hosts, put a comma between them.",
        )
    line = line.translate(str.maketrans("，；＝：", ",;=:", "\"'"))
    line = re.sub(r" ?= ?", "=", " ".join(line.split()))
    line = _BRACKETS.sub(lambda found: found[0].replace(" ", "").replace(",", _INNER_COMMA), line)
    if is_file and _HEADER.fullmatch(line):
        return []
    hosts: list[Host] = []
    latest: list[Host] = []
    for word in filter(None, (word.strip(",") for word in _WORD_BREAK.split(line))):
        if "=" in word:
            latest = _with_setting(latest, word, where)
            continue
        if word.isdecimal():
            # In a file it is a column of slots. In 'node1,2' it is a node set gone wrong.
            if not is_file or not latest:
                raise NpuenvError(f"{where}: {word[:80]!r} is a number, not a host name", hint=_EXAMPLE)
            latest = _with_setting(latest, f"slots={word}", where)
            continue
        hosts += latest
        latest = _expand(word, where)
        _check_count(len(hosts) + len(latest), where)
    return hosts + latest


def _with_setting(hosts: list[Host], word: str, where: str) -> list[Host]:
    key, _, value = word.partition("=")
    key = key.lower().replace("-", "_")
    if not hosts:
        raise NpuenvError(f"{where}: {word[:80]!r} follows no host", hint=_EXAMPLE)
    if key not in _SLOT_KEYS:
        raise NpuenvError(f"{where}: unknown setting {key[:80]!r}", hint=suggest(key, _SLOT_KEYS))
    if not re.fullmatch(r"[0-9]{1,6}", value):
        raise NpuenvError(f"{where}: {word[:80]!r} gives no whole number of slots", hint="Write slots=8.")
    return hosts if key == "max_slots" else [Host(host.name, int(value)) for host in hosts]


def _expand(pattern: str, where: str) -> list[Host]:
    """NodeSet sorts what it reads, so each operand is expanded alone and the order is kept here."""
    hosts: list[Host] = []
    parts = [",", *re.split("([,!&^])", pattern)]
    for operator, operand in zip(parts[::2], parts[1::2], strict=True):
        others = _expand_operand(operand.replace(_INNER_COMMA, ","), where) if operand else []
        if operator == ",":
            hosts += others
        else:
            mine, theirs = {host.name for host in hosts}, {host.name for host in others}
            hosts = [host for host in hosts if (host.name in theirs) == (operator == "&")]
            hosts += [host for host in others if operator == "^" and host.name not in mine]
        _check_count(len(hosts), where)
    return hosts


def _expand_operand(operand: str, where: str) -> list[Host]:
    slots = None
    if not operand.startswith("@") and (with_slots := re.fullmatch(r"([^:]+):([0-9]{1,6})", operand)):
        operand, slots = with_slots[1], int(with_slots[2])
    names = [operand]
    if "[" in operand or operand.startswith("@"):
        _check_count(_size_of(operand), where)
        try:
            names = [name for part in _in_given_order(operand) for name in NodeSet(part)]
        except (
            NodeSetException,
            RangeSetException,
            GroupResolverError,
            GroupSourceError,
            ValueError,
        ) as error:
            raise NpuenvError(
                f"{where}: {operand[:80]!r} is not a node set: {str(error)[:200]}", hint=_EXAMPLE
            ) from error
    for name in names:
        check_host_name(name, where)
    return [Host(name, slots) for name in names]


def _in_given_order(operand: str) -> list[str]:
    """'n[3,1-2]' as 'n[3]' and 'n[1-2]'."""
    parts = re.fullmatch(r"([^\[]*)\[([^\]]*)\](.*)", operand)
    return [f"{parts[1]}[{span}]{parts[3]}" for span in parts[2].split(",")] if parts else [operand]


def _size_of(operand: str) -> int:
    """At least the number of names in `operand`, worked out without making them."""
    sizes = []
    for ranges in _BRACKETS.findall(operand):
        spans = (re.findall(r"\d+", span.partition("/")[0]) for span in ranges.split(","))
        sizes.append(sum(abs(int(ends[-1][:40]) - int(ends[0][:40])) + 1 for ends in spans if ends))
    return math.prod(max(size, 1) for size in sizes)


def _check_count(count: int, where: str) -> None:
    if count > limits.NODES:
        raise NpuenvError(
            f"{where}: more than the limit of {limits.NODES:,} hosts", hint="Check the ranges in brackets."
        )
