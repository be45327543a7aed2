"""Reading the fields of one JSON object as HCCL does. A bad field is noted, and reading goes on."""

import json
from itertools import islice
from typing import Any

from npuenv.errors import nearest
from npuenv.model.cluster import ip_family
from npuenv.ranktable import rules
from npuenv.ranktable.rules import Faults, Rule
from npuenv.ranktable.table import UNREADABLE

U32_MAX = 2**32 - 1
_LAST_PRIVILEGED_PORT = 1023
_KNOWN_KEYS = frozenset(
    {"device_id", "device_ip", "device_num", "device_port", "local_id", "rank_id", "rank_list", "server_id"}
    | {"server_count", "server_list", "server_num", "group_count", "group_list", "group_name", "host_ip"}
    | {"instance_count", "instance_list", "net_attr", "net_layer", "net_type", "rank_count"}
)


def shown(value: Any) -> str:
    if isinstance(value, (dict, list)):
        return "an object" if isinstance(value, dict) else "a list"
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 70 else text[:67] + "..."


class Fields:
    __slots__ = ("data", "faults", "path")

    def __init__(self, data: dict[str, Any], path: str, faults: Faults) -> None:
        self.data = data
        self.path = path
        self.faults = faults

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def fault(self, rule: Rule, key: str, detail: str) -> None:
        self.faults.add(rule, f"{self.path}.{key}", detail)

    def string(self, key: str, longest: int | None = None) -> str | None:
        """With `longest`, the text must have from one to that many bytes."""
        value = self.data.get(key)
        if type(value) in (int, float):
            self.fault(rules.NUMBER_FOR_STRING, key, shown(value))
            value = str(value)
        if not isinstance(value, str):
            self._absent_or_wrong(key, "a string")
            return None
        if longest and not 0 < len(value.encode(errors="replace")) <= longest:
            self.fault(rules.RANGE, key, f"{shown(value)} must have 1 to {longest} bytes")
        return value

    def choice(self, key: str, choices: tuple[str, ...]) -> str | None:
        value = self.string(key)
        if value is not None and value not in choices:
            self.fault(rules.VALUE, key, f"{shown(value)} is not {' or '.join(choices)}")
        return value

    def quoted_integer(self, key: str, lowest: int = 0, highest: int = U32_MAX) -> int:
        """Stricter than HCCL, which reads "3x" as 3."""
        text = self.string(key)
        if text is None:
            return UNREADABLE
        if not (text.isascii() and text.isdigit() and len(text) <= 20):
            self.fault(rules.VALUE, key, f"{shown(text)} is not a whole number")
            return UNREADABLE
        return self._within(key, int(text), lowest, highest)

    def integer(self, key: str, lowest: int, highest: int) -> int:
        value = self.data.get(key)
        if isinstance(value, str) and value.isascii() and value.isdigit() and len(value) <= 20:
            self.fault(rules.STRING_FOR_NUMBER, key, shown(value))
            value = int(value)
        if type(value) is not int:
            self._absent_or_wrong(key, "a whole number")
            return UNREADABLE
        return self._within(key, value, lowest, highest)

    def port(self, key: str) -> int:
        port = self.quoted_integer(key, 1, 65535)
        if 0 < port <= _LAST_PRIVILEGED_PORT:
            self.fault(rules.PRIVILEGED_PORT, key, str(port))
        return port

    def address(self, key: str) -> str:
        text = self.string(key)
        if text is not None and not ip_family(text):
            self.fault(rules.ADDRESS, key, shown(text))
        return text or ""

    def device_addresses(self, key: str) -> str:
        """Absent, empty, one address, or several with commas between them."""
        text = self.string(key) if key in self.data else ""
        if text and not all(map(ip_family, text.split(","))):
            self.fault(rules.ADDRESS, key, shown(text))
        return text or ""

    def count(self, key: str, actual: int, of: str) -> None:
        stated = self.quoted_integer(key)
        if stated not in (UNREADABLE, actual):
            self.fault(rules.COUNT, key, f"says {stated}, but {of} has {actual}")

    def array(self, key: str, most: int | None = None) -> list[Any]:
        """A list that is not empty."""
        value = self.data.get(key)
        if not isinstance(value, list):
            self._absent_or_wrong(key, "a list")
            return []
        if not value:
            self.fault(rules.VALUE, key, "the list is empty")
        elif most and len(value) > most:
            self.fault(rules.RANGE, key, f"{len(value)} entries, and the most is {most}")
        return value

    def objects(self, key: str, most: int | None = None) -> list["Fields"]:
        found = []
        for index, item in enumerate(self.array(key, most)):
            if isinstance(item, dict):
                found.append(Fields(item, f"{self.path}.{key}[{index}]", self.faults))
            else:
                self.fault(rules.WRONG_TYPE, f"{key}[{index}]", f"wanted an object, found {shown(item)}")
        return found

    def _within(self, key: str, number: int, lowest: int, highest: int) -> int:
        if lowest <= number <= highest:
            return number
        self.fault(rules.RANGE, key, f"{shown(number)} is outside {lowest}-{highest}")
        return UNREADABLE

    def _absent_or_wrong(self, key: str, wanted: str) -> None:
        if key in self.data:
            self.fault(rules.WRONG_TYPE, key, f"wanted {wanted}, found {shown(self.data[key])}")
            return
        # HCCL ignores unknown keys, so a misspelt one shows only as a missing one.
        unknown = [name for name in islice(self.data, 20) if name not in _KNOWN_KEYS and len(name) < 30]
        misspelt = nearest(key, unknown) if unknown else None
        self.fault(rules.MISSING, key, f"absent; is '{misspelt}' meant?" if misspelt else "absent")
