"""Reading what npu-smi prints: the `info` table, `info -m`, `info -l`, `info -t board`, and its errors."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from npuenv.model.chips import family_of_model
from npuenv.model.facts import DeviceFacts, DeviceProcess

_FAMILY_OF_PCI_ID = {
    "d100": "310",
    "d107": "310b",
    "d500": "310p",
    "d801": "910",
    "d802": "910b",
    "d803": "A3",
    "d806": "950",
}
_NUMBER = r"[0-9]{1,9}"
_BANNER = re.compile(r"npu-smi\s+\S+\s+Version:\s*([^\s|]+)")
_ERROR_CODE = re.compile(r"ret is (-?[0-9]{1,9})")
_CARD_AND_MODEL = re.compile(rf"({_NUMBER})\s+(\S.*)")
_USAGE = re.compile(rf"({_NUMBER})\s*/\s*({_NUMBER})")
_LSPCI = re.compile(r"^(\S+) .*(?:Huawei.* Device |19e5:)(d[0-9a-f]{3})\b", re.MULTILINE)


@dataclass(frozen=True)
class SmiReport:
    """Whatever the text gave. The rest stays empty."""

    devices: tuple[DeviceFacts, ...] = ()
    chip: str = ""  # the family
    cards: int = 0
    version: str = ""  # the driver's
    firmware: str = ""
    lists_processes: bool = False
    error_code: int | None = None


def family_of_pci_id(device_id: str) -> str:
    return _FAMILY_OF_PCI_ID.get(device_id.strip().lower().removeprefix("0x"), "")


def read_npu_smi(text: str) -> SmiReport:
    """Never raises. Also takes `lspci` output, which names the chip where there is no driver."""
    if error := _ERROR_CODE.search(text):
        return SmiReport(error_code=int(error[1]))
    readings = (read(text) for read in (_read_table, _read_map, _read_pci_list, _read_board))
    return next((report for report in readings if report.cards), SmiReport())


def labelled_values(text: str) -> dict[str, str]:
    """`Key : value` lines, with lower-case keys. A value may hold colons, and the first of a key wins."""
    values: dict[str, str] = {}
    for line in text.splitlines():
        key, colon, value = line.partition(":")
        if colon:
            values.setdefault(key.strip().lower(), value.strip())
    return values


def whole_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[0-9]{1,18}", text) else None


def _read_table(text: str) -> SmiReport:
    # Tables are 93 to 116 columns wide, so cells are found by their bars and never by offset.
    device_part, heading, process_part = text.partition("Process id")
    has_two_dies = "Phy-ID" in device_part
    processes = list(_processes(process_part))
    devices = tuple(
        replace(device, processes=tuple(p for at, p in processes if at == (device.card, device.card_chip)))
        for device in _table_devices(_rows(device_part))
    )
    banner = _BANNER.search(text)
    return replace(
        _summarise(devices, has_two_dies), version=banner[1] if banner else "", lists_processes=bool(heading)
    )


def _rows(text: str) -> list[list[str]]:
    lines = (line.strip() for line in text.splitlines())
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines if line.startswith("|")]


def _table_devices(rows: list[list[str]]) -> Iterator[DeviceFacts]:
    # The 950 splits the first cell in two.
    merged = [(" ".join(row[:-2]).strip(), row[-2], row[-1]) for row in rows if len(row) >= 3]
    for (title, health, _), (ids, bus_id, usage) in pairwise(merged):
        named = _CARD_AND_MODEL.fullmatch(title)
        numbers = [whole_number(word) for word in ids.split()]
        if not named or not health.isalpha() or None in numbers:
            continue
        card = int(named[1])
        used, total = (_USAGE.findall(usage) or [(0, 0)])[-1]
        yield DeviceFacts(
            id=(numbers[1] or 0) if len(numbers) > 1 else card,
            card=card,
            card_chip=(numbers[0] or 0) if numbers else 0,
            model=named[2],
            health=health,
            bus_id="" if bus_id == "NA" else bus_id,
            memory_used_mb=int(used),
            memory_total_mb=int(total),
        )


def _processes(text: str) -> Iterator[tuple[tuple[int, int], DeviceProcess]]:
    for row in _rows(text):
        place = [whole_number(word) for word in row[0].split()]
        pid = whole_number(row[1]) if len(row) >= 4 else None
        if pid is not None and place and None not in place:
            card, chip, *_ = (*place, 0)
            yield (card or 0, chip or 0), DeviceProcess(pid, row[2], whole_number(row[3]) or 0)


def _read_map(text: str) -> SmiReport:
    rows = [re.split(r"\s{2,}|\t", line.strip()) for line in text.splitlines()]
    header = next((row for row in rows if row[0] == "NPU ID" and "Chip Name" in row), [])
    devices = []
    for row in rows:
        cells = dict(zip(header, row, strict=False))
        card, chip = whole_number(cells.get("NPU ID", "")), whole_number(cells.get("Chip ID", ""))
        # The rows of a card's controller, "Mcu", have no id.
        number = whole_number(cells.get("Chip Phy-ID") or cells.get("Chip Logic ID", ""))
        if card is not None and number is not None:
            devices.append(DeviceFacts(number, card, chip or 0, cells.get("Chip Name", "")))
    return _summarise(tuple(devices), "Chip Phy-ID" in header)


def _read_pci_list(text: str) -> SmiReport:
    found = [(bus, pci_id) for bus, pci_id in _LSPCI.findall(text) if family_of_pci_id(pci_id)]
    devices = tuple(DeviceFacts(n, n, model=pci_id, bus_id=bus) for n, (bus, pci_id) in enumerate(found))
    return SmiReport(devices, family_of_pci_id(found[0][1]) if found else "", len(found))


def _read_board(text: str) -> SmiReport:
    values = labelled_values(text)
    card = whole_number(values.get("npu id", ""))
    if card is None:
        return SmiReport()
    count = whole_number(values.get("total count") or values.get("card count", ""))
    model = values.get("chip name", "")
    is_one_card = count in (None, 1)
    return SmiReport(
        (DeviceFacts(card, card, model=model, bus_id=values.get("pcie bus info", "")),)
        if is_one_card
        else (),
        family_of_pci_id(values.get("pci device id", "")) or family_of_model(model) or "",
        count or 1,
        values.get("software version", ""),
        values.get("firmware version", ""),
    )


def _summarise(devices: tuple[DeviceFacts, ...], has_physical_ids: bool) -> SmiReport:
    family = next(filter(None, (family_of_model(device.model) for device in devices)), "")
    # An A3 calls itself plain "Ascend910". Only the extra column tells it from the first generation.
    if family == "910" and has_physical_ids:
        family = "A3"
    return SmiReport(devices, family, len({device.card for device in devices}))
