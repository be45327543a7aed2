"""A diagnosis on a terminal: the verdict, its evidence, and what to do."""

import shlex
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from npuenv.cli import output
from npuenv.faults.diagnose import report
from npuenv.faults.diagnose.diagnosis import Diagnosis, State
from npuenv.faults.diagnose.rank import Rank
from npuenv.faults.diagnose.traces import Line
from npuenv.text import counted, human_size

if TYPE_CHECKING:
    from npuenv.faults.diagnose.vendor import VendorReport

_LABEL_WIDTH = 12
_CHAIN_STEPS = 6
_CHAINS = 3
_SIDE_FINDINGS = 5


def print_diagnosis(diagnosis: Diagnosis, verbose: bool = False) -> None:
    if diagnosis.found_fault:
        _print_verdict(diagnosis)
        _print_cause(diagnosis)
    else:
        _print_row("No fault", report.reason(diagnosis), "green")
    read = diagnosis.read
    _print_row("Read", f"{counted(read.files, 'file')}, {human_size(read.size)}{_tally(diagnosis)}")
    findings = list(report.side_findings(diagnosis))
    if findings:
        from npuenv.remote.hosts import fold

        output.say()
        shown = findings if verbose else findings[:_SIDE_FINDINGS]
        output.print_findings(shown, fold, None if verbose else 1)
        if len(shown) < len(findings):
            output.say(f"and {counted(len(findings) - len(shown), 'more finding')}; -v shows them all", "dim")


def print_vendor_report(theirs: "VendorReport", diagnosis: Diagnosis) -> None:
    output.say()
    _print_row("ascend-fd", theirs.summary(diagnosis))
    for line in (theirs.description, theirs.chain, *theirs.faults, *theirs.problems):
        if line:
            output.say(f"  | {line}", "dim")


def next_command(diagnosis: Diagnosis, reach_flags: list[str]) -> str:
    """What to run now, if there is anything."""
    sources, cause = diagnosis.roster.sources, diagnosis.cause
    if not diagnosis.found_fault:
        return ""
    job = sources.job
    if job and sources.in_place and not (sources.clocks or job.rehearsal or job.scheduler):
        # The launch folder here has only the consoles of other nodes.
        return shlex.join(["npuenv", "diagnose", "--job", sources.name])
    hosts = report.suspect_hosts(diagnosis)
    in_program = cause and cause.signature.id.startswith(("job.", "operator.", "npu.out-of-memory"))
    if hosts and not in_program and not (job and job.rehearsal):
        return shlex.join(["npuenv", "doctor", "--hosts", ",".join(hosts), *reach_flags])
    line = next(iter(cause.lines if cause else diagnosis.evidence), None)
    file = next((file for file in sources.files if line and file.name == line.file), None)
    if line and file and sources.in_place:
        return shlex.join(["less", f"+{line.number or 1}g", file.path])
    if not sources.in_place and job and job.folder.exists():
        return shlex.join(["npuenv", "collect", "--job", sources.name, *reach_flags])
    return ""


def _print_row(label: str, text: str, style: str = "bold") -> None:
    print(output.paint(f"{label}:".ljust(_LABEL_WIDTH), style), end="")
    print(output.wrapped(text, _LABEL_WIDTH))


def _print_verdict(diagnosis: Diagnosis) -> None:
    verdict = diagnosis.verdict
    _print_row("Root cause", report.headline(diagnosis), "red")
    sure = f" ({verdict.confidence.value} confidence)" if verdict and diagnosis.suspects else ""
    _print_row("Why", report.reason(diagnosis) + sure)
    _print_lines(diagnosis.evidence)
    for chain in verdict.chains[:_CHAINS] if verdict else ():
        _print_row("Waiting", _arrows(chain))


def _print_cause(diagnosis: Diagnosis) -> None:
    if cause := diagnosis.cause:
        _print_row("Cause", f"{cause.summary} [{', '.join(filter(None, (cause.signature.id, cause.code)))}]")
        _print_lines(
            line for line in cause.lines[:1] if line.place not in {each.place for each in diagnosis.evidence}
        )
    if effects := report.effects(diagnosis):
        _print_row("Effects", "; ".join(f"{fault.summary} ({len(fault.sightings):,})" for fault in effects))
    if advice := report.advice(diagnosis):
        _print_row("Fix", advice, "green")


def _print_lines(lines: Iterable[Line]) -> None:
    for line in lines:
        output.say(f"  | {line.quote()}", "dim")


def _arrows(chain: Sequence[Rank | str]) -> str:
    steps = [step if isinstance(step, str) else step.name for step in chain]
    if len(steps) > _CHAIN_STEPS:
        steps[2:-3] = [f"{len(steps) - 5:,} more"]
    return " -> ".join(steps)


def _tally(diagnosis: Diagnosis) -> str:
    counts = Counter(diagnosis.states().values())
    parts = ", ".join(f"{counts[state]:,} {report.STATE_WORDS[state]}" for state in State if counts[state])
    return f"; {counted(counts.total(), 'rank')}: {parts}" if counts else ""
