"""Which devices of one server may share a job."""

import re
import unicodedata
from collections.abc import Collection

from npuenv.errors import NpuenvError

HIGHEST_DEVICE_ID = {"910": 7, "910b": 15, "A3": 15, "310p": 31}
_ANY_DEVICE_ID = 64
_HALVES = ({0, 1, 2, 3}, {4, 5, 6, 7})
# HCCL's parser takes these on a 910. Its guide allows only the two halves.
_FOUR_CARD_SETS = ("0123", "4567", "0145", "0246", "0347", "1256", "1357", "2367")


def parse_device_list(text: str) -> tuple[int, ...]:
    """Ascending ids from '0,1', '4-7' or a mix."""
    ids: list[int] = []
    for part in filter(None, re.split(r"[,\s]+", unicodedata.normalize("NFKC", text))):
        found = re.fullmatch(r"([0-9]{1,2})(?:-([0-9]{1,2}))?", part)
        span = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
        if not span or span[-1] > _ANY_DEVICE_ID:
            raise NpuenvError(
                f"'{part}' in '{text}' is not a device id or a range of them",
                hint="Write ids such as 0,1 or 4-7.",
            )
        ids += span
    if not ids or len(set(ids)) < len(ids):
        problem = "names a device twice" if ids else "names no device"
        raise NpuenvError(f"'{text}' {problem}", hint="Write each id once, as in 0,1 or 4-7.")
    return tuple(sorted(ids))


def device_set_problem(chip: str, ids: Collection[int]) -> str:
    """Why HCCL refuses these devices of one server on `chip`; '' when it takes them."""
    highest = HIGHEST_DEVICE_ID.get(chip, _ANY_DEVICE_ID)
    if max(ids, default=0) > highest:
        return f"device {max(ids)} is past the last id on a {chip or 'node'} ({highest})"
    if chip == "910" and len(ids) not in (1, 2, 4, 8):
        return f"a 910 server runs 1, 2, 4 or 8 devices, not {len(ids)}"
    if chip == "910" and len(ids) == 4 and "".join(map(str, sorted(ids))) not in _FOUR_CARD_SETS:
        return f"four devices on a 910 must be one of {', '.join(_FOUR_CARD_SETS)}"
    return ""


def spans_both_halves(ids: Collection[int]) -> bool:
    """Whether a two- or four-card job on a 910 leaves the halves that the vendor's guide keeps it in."""
    return len(ids) in (2, 4) and not any(half.issuperset(ids) for half in _HALVES)
