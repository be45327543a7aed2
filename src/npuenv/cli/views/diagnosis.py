"""A diagnosis on a terminal: the verdict, its evidence, and what to do."""

from collections import Counter
from collections.abc import Iterable, Sequence

from npuenv.cli import output
from npuenv.faults.diagnose import report
from npuenv.faults.diagnose.diagnosis import Diagnosis, State
from npuenv.faults.diagnose.rank import Rank
from npuenv.faults.diagnose.traces import Line
from npuenv.text import counted, human_size

_LABEL_WIDTH = 12
_CHAIN_STEPS = 6
_CHAINS = 3
_SIDE_FINDINGS = 5


def print_diagnosis(diagnosis: Diagnosis, verbose: bool = False) -> None:
    if diagnosis.found_fault:
        _print_verdict(diagnosis)
        _print_cause(diagnosis)
    else:
        print_row("No fault", report.reason(diagnosis), "green")
    read = diagnosis.read
    print_row("Read", f"{counted(read.files, 'file')}, {human_size(read.size)}{_tally(diagnosis)}")
    findings = list(report.side_findings(diagnosis))
    if findings:
        from npuenv.remote.hosts import fold

        output.say()
        shown = findings if verbose else findings[:_SIDE_FINDINGS]
        output.print_findings(shown, fold, None if verbose else 1)
        if len(shown) < len(findings):
            output.say(f"and {counted(len(findings) - len(shown), 'more finding')}; -v shows them all", "dim")


def print_row(label: str, text: str, style: str = "bold") -> None:
    print(output.paint(f"{label}:".ljust(_LABEL_WIDTH) if label else " " * _LABEL_WIDTH, style), end="")
    print(output.wrapped(text, _LABEL_WIDTH))


def _print_verdict(diagnosis: Diagnosis) -> None:
    verdict = diagnosis.verdict
    print_row("Root cause", report.headline(diagnosis), "red")
    sure = f" ({verdict.confidence.value} confidence)" if verdict and diagnosis.suspects else ""
    print_row("Why", report.reason(diagnosis) + sure)
    _print_lines(diagnosis.evidence)
    for chain in verdict.chains[:_CHAINS] if verdict else ():
        print_row("Waiting", _arrows(chain))


def _print_cause(diagnosis: Diagnosis) -> None:
    if cause := diagnosis.cause:
        print_row("Cause", f"{cause.summary} [{', '.join(filter(None, (cause.signature.id, cause.code)))}]")
        _print_lines(
            line for line in cause.lines[:1] if line.place not in {each.place for each in diagnosis.evidence}
        )
    if effects := report.effects(diagnosis):
        print_row("Effects", "; ".join(f"{fault.summary} ({len(fault.sightings):,})" for fault in effects))
    if advice := report.advice(diagnosis):
        print_row("Fix", advice, "green")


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
