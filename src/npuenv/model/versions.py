"""CANN and driver versions. PEP 440 misreads them: `8.0.RC1` is a full release."""

import re
from dataclasses import dataclass, field

_FORM = re.compile(r"(\d{1,4})\.(\d{1,4})(?:[.-]?(rc|t)?(\d{1,4}))?((?:[.-][a-z0-9]{1,16})*)", re.IGNORECASE)
_STAGES = {"t": 0, "rc": 1, "": 2}
_PRE_RELEASE = re.compile(r"alpha|beta")


@dataclass(frozen=True, order=True)
class VendorVersion:
    """Ordered as 8.0.T10 < 8.0.RC1.alpha001 < 8.0.RC1 < 8.0.RC3 < 8.0.0. Case makes no difference."""

    _key: tuple[int, int, int, int, bool, tuple[tuple[str, int], ...]]
    text: str = field(compare=False)

    @classmethod
    def parse(cls, text: str) -> "VendorVersion | None":
        found = _FORM.fullmatch(text.strip())
        if not found:
            return None
        major, minor, stage, patch, rest = (part.lower() for part in found.groups(""))
        suffix = tuple((word, int(number or 0)) for word, number in re.findall(r"(?=\w)([a-z]*)(\d*)", rest))
        final = not _PRE_RELEASE.search(rest)
        return cls((int(major), int(minor), _STAGES[stage], int(patch or 0), final, suffix), text.strip())

    @property
    def series(self) -> tuple[int, int]:
        return self._key[:2]

    def matches(self, pattern: str) -> bool:
        """Whether this is `pattern`, where `9.1` and `9.1.X` stand for the whole series."""
        series = re.fullmatch(r"(\d+)\.(\d+)(\.[x*])?", pattern.strip(), re.IGNORECASE)
        if series:
            return self.series == (int(series[1]), int(series[2]))
        return self == VendorVersion.parse(pattern)

    def __str__(self) -> str:
        return self.text
