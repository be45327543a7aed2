"""Time stamps as logs write them, put on one clock.

The common clock is the first node's wall clock, freed of its drift, in seconds as if it were UTC.
"""

import calendar
import functools
import re
import time
from dataclasses import dataclass

YEARLESS = 2000  # a leap year, so that 29 February exists
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_NUMERIC = re.compile(
    r"(?<!\d)(\d{4}[-/]\d\d[-/]\d\d)[-T_ ](\d\d):(\d\d):(\d\d)"
    r"(?:[.,](\d{1,9})(?:\.(\d{3}))?)?(Z|[+-]\d\d:?\d\d)?",
    re.ASCII,
)
_SPELT = re.compile(rf"({'|'.join(_MONTHS)}) +(\d\d?) (\d\d):(\d\d):(\d\d)(?: (\d{{4}})\b)?", re.ASCII)
_STAMP_WITHIN = 400


@functools.lru_cache(maxsize=1024)
def _midnight(date: str) -> int | None:
    year, month, day = int(date[:4]), int(date[5:7]), int(date[8:])
    valid = 1970 <= year < 3000 and 1 <= month <= 12 and 1 <= day <= 31
    return calendar.timegm((year, month, day, 0, 0, 0)) if valid else None


@dataclass(frozen=True)
class NodeClock:
    """Reads one node's stamps. The default takes them as they stand."""

    utc_offset: int | None = None  # of the node's logs, where it is known
    ahead: float = 0  # seconds that its wall clock is ahead of the common one

    def read(self, text: str) -> float | None:
        """The time of the first stamp such as 2025-01-24-11:24:07.908.424 or 2025-01-24T11:24:07+08:00."""
        stamp = _NUMERIC.search(text, 0, _STAMP_WITHIN)
        if not stamp or (midnight := _midnight(stamp[1])) is None:
            return None
        _, hours, minutes, seconds, fraction, micro, zone = stamp.groups("")
        moment = midnight + int(hours) * 3600 + int(minutes) * 60 + float(f"{seconds}.{fraction}{micro}")
        if zone and self.utc_offset is not None:
            east = 0 if zone == "Z" else int(zone[1:3]) * 3600 + int(zone[-2:]) * 60
            moment += self.utc_offset - (-east if zone[0] == "-" else east)
        return moment - self.ahead

    def read_spelt(self, text: str) -> tuple[float | None, bool]:
        """The time of a stamp such as 'Mar 15 03:40:50', and whether it lacks a year."""
        stamp = _SPELT.search(text, 0, 64)
        if not stamp:
            return None, False
        month, day, hours, minutes, seconds, year = stamp.groups()
        date = f"{year or YEARLESS}-{_MONTHS.index(month) + 1:02}-{int(day):02}"
        return self.read(f"{date} {hours}:{minutes}:{seconds}"), not year

    def from_epoch(self, epoch: float) -> float | None:
        if not 0 < epoch < 1e10:
            return None
        zone = time.localtime(epoch).tm_gmtoff if self.utc_offset is None else self.utc_offset
        return epoch + zone - self.ahead


def nearest_year(yearless: float, near: float) -> float:
    """A time that was read without a year, moved to the year that brings it closest to `near`."""
    parts, year = time.gmtime(yearless), time.gmtime(near).tm_year
    moved = (calendar.timegm((year + step, *parts[1:6])) + yearless % 1 for step in (-1, 0, 1))
    return min(moved, key=lambda moment: abs(moment - near))


def shown(moment: float) -> str:
    whole, milliseconds = divmod(round(moment * 1000), 1000)
    return time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(whole)) + f".{milliseconds:03}"


def duration(seconds: float) -> str:
    for unit, length, above in (("days", 86400, 172800), ("h", 3600, 7200), ("min", 60, 600)):
        if seconds >= above:
            return f"{seconds / length:.0f} {unit}"
    return f"{seconds:.0f} s" if seconds >= 10 else f"{seconds:.2g} s"
