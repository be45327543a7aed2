"""Checking version 2.0, the Ascend 950's. It depends on factory topology files, so it is never written."""

import re
import socket

from npuenv.model.cluster import ip_family
from npuenv.ranktable import rules
from npuenv.ranktable.fields import Fields, shown
from npuenv.ranktable.table import UNREADABLE
from npuenv.ranktable.topology import check_rank_ids

_MOST_RANKS = 65536
_FAMILIES = {"IPV4": socket.AF_INET, "IPV6": socket.AF_INET6}


def check_rank_list(top: Fields) -> int:
    """Returns the number of ranks."""
    stated = top.integer("rank_count", 1, _MOST_RANKS)
    entries = top.objects("rank_list")
    if entries and stated not in (UNREADABLE, len(entries)):
        top.fault(rules.COUNT, "rank_count", f"says {stated}, but rank_list has {len(entries)}")
    check_rank_ids([(_rank(entry), entry.path) for entry in entries], top.faults)
    return len(entries)


def _rank(entry: Fields) -> int:
    entry.integer("local_id", 0, 64)
    entry.integer("device_id", 0, 64)
    for key in ("device_port", "host_port"):
        if key in entry:
            entry.integer(key, 1, 65535)
    previous = UNREADABLE
    for index, level in enumerate(entry.objects("level_list", most=8)):
        layer = level.integer("net_layer", 0, 7)
        if layer != UNREADABLE and (layer <= previous or (index == 0 and layer != 0)):
            level.fault(rules.VALUE, "net_layer", f"{layer}, but layers must ascend from 0")
        previous = max(previous, layer)
        level.string("net_instance_id", 1024)
        level.choice("net_type", ("TOPO_FILE_DESC",) if layer == 0 else ("TOPO_FILE_DESC", "CLOS"))
        for address in level.objects("rank_addr_list", most=24):
            _address(address)
    return entry.integer("rank_id", 0, _MOST_RANKS - 1)


def _address(entry: Fields) -> None:
    kind = entry.choice("addr_type", ("EID", *_FAMILIES))
    text = entry.string("addr", 256)
    if text and kind in _FAMILIES and ip_family(text) != _FAMILIES[kind]:
        entry.fault(rules.ADDRESS, "addr", f"{shown(text)} is not of type {kind}")
    if text and kind == "EID" and not re.fullmatch(r"(0x)?[0-9a-fA-F:]+", text):
        entry.fault(rules.VALUE, "addr", f"{shown(text)} is not a hexadecimal EID")
    for index, port in enumerate(entry.array("ports", most=16)):
        if not isinstance(port, str):
            entry.fault(rules.WRONG_TYPE, f"ports[{index}]", f"wanted a string, found {shown(port)}")
