"""What every check returns."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Any


class Severity(str, Enum):
    """Worst first. A check that could not run is SKIPPED, which is never a pass."""

    ERROR = "error"
    WARNING = "warning"
    SKIPPED = "skipped"
    INFO = "info"


@dataclass(frozen=True)
class Finding:
    id: str  # stable, as in "driver.missing"
    severity: Severity
    summary: str
    evidence: tuple[str, ...] = ()
    fix: str = ""
    nodes: tuple[str, ...] = ()
    needs_root: bool = False
    code: str = ""  # the vendor's error code, where there is one

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "severity": self.severity.value,
            "nodes": list(self.nodes),
            "summary": self.summary,
            "evidence": list(self.evidence),
            "fix": self.fix,
            "needs_root": self.needs_root,
            "code": self.code or None,
        }


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity is Severity.ERROR for finding in findings)


def worst_first(findings: Iterable[Finding]) -> list[Finding]:
    order = list(Severity)
    return sorted(findings, key=lambda finding: order.index(finding.severity))
