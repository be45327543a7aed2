"""Running the checks, and reducing what they say to one finding for each cause."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from npuenv.doctor.registry import AREAS, Check, Context, all_checks, skipped
from npuenv.errors import NpuenvError, suggest
from npuenv.model.facts import NodeFacts
from npuenv.model.finding import Finding, Severity
from npuenv.remote.hosts import fold
from npuenv.remote.results import grouped


def select_checks(only: Sequence[str] = (), skip: Sequence[str] = ()) -> tuple[Check, ...]:
    """Each word is a check's id or an area, or several with commas between."""
    wanted, unwanted = _names(only, "--only"), _names(skip, "--skip")
    chosen = tuple(
        found
        for found in all_checks()
        if (not only or wanted & {found.id, found.area}) and not unwanted & {found.id, found.area}
    )
    if not chosen:
        raise NpuenvError("--only and --skip leave no check to run", hint="See them: npuenv doctor --list")
    return chosen


def unanswered(only: Sequence[str], applied: Sequence[str]) -> list[Finding]:
    """What was asked for by name and had nothing to look at. Silence would read as a pass."""
    covered = {*applied, *(check_id.partition(".")[0] for check_id in applied)}
    return [
        skipped(name, "Nothing here for this check to look at", fix=f"npuenv doctor --list --only {name}")
        for name in sorted(_names(only, "--only") - covered)
    ]


def _names(words: Sequence[str], flag: str) -> set[str]:
    names = {name for word in words for name in word.lower().replace(",", " ").split()}
    known = [*AREAS, *(found.id for found in all_checks())]
    for name in sorted(names.difference(known)):
        hint = suggest(name, known)
        raise NpuenvError(
            f"{flag}: there is no check '{name}'",
            hint=hint if hint.endswith("?") else "See them: npuenv doctor --list",
        )
    return names


def judge(context: Context, checks: Sequence[Check]) -> tuple[list[Finding], list[str]]:
    """The findings, and the ids of the checks that applied."""
    findings: list[Finding] = []
    applied: list[str] = []
    for current in checks:
        subjects = [n for n in context.nodes if current.topic in n.topics] if current.per_node else [None]
        outcomes = [found for node in subjects if (found := _run(current, node, context)) is not None]
        findings += (finding for outcome in outcomes for finding in outcome)
        if outcomes:
            applied.append(current.id)
    return _merged(_folded(findings, {found.id: found.follows for found in checks})), applied


def _run(current: Check, node: NodeFacts | None, context: Context) -> list[Finding] | None:
    """None where the check does not apply."""
    arguments = (node, context) if node else (context,)
    try:
        if not current.when(*arguments):
            return None
        findings = list(current.judge(*arguments))
    except Exception as problem:  # A broken node can say anything, and that must not cost the other checks.
        evidence = f"{type(problem).__name__}: {problem}"
        findings = [skipped(current.id, "This check broke down", [evidence], _REPORT_IT)]
    return [replace(finding, nodes=(node.name,)) for finding in findings] if node else findings


_REPORT_IT = "Report it to npuenv, with the output of: npuenv doctor --markdown"


def _folded(findings: list[Finding], follows: dict[str, tuple[str, ...]]) -> list[Finding]:
    """Turn each finding that an error on the same nodes explains into a line of that error's evidence."""
    errors = {(f.id, f.nodes[0]): f for f in findings if f.severity is Severity.ERROR and len(f.nodes) == 1}

    def first_cause(check_id: str, node: str) -> Finding | None:
        causes = (
            first_cause(cause, node) or errors.get((cause, node)) for cause in follows.get(check_id, ())
        )
        return next(filter(None, causes), None)

    effects: dict[Finding, list[str]] = {}
    kept = []
    for finding in findings:
        causes = [cause for node in finding.nodes if (cause := first_cause(finding.id, node))]
        if not causes or len(causes) < len(finding.nodes):
            kept.append(finding)
        elif finding.severity in (Severity.ERROR, Severity.WARNING):
            for cause in causes:
                effects.setdefault(cause, []).append(f"as a result: {finding.summary}")
    return [replace(f, evidence=(*f.evidence, *effects[f])) if f in effects else f for f in kept]


def _merged(findings: Iterable[Finding]) -> list[Finding]:
    """The same finding on many nodes, once."""
    alike: dict[Finding, list[Finding]] = {}
    for finding in findings:
        alike.setdefault(replace(finding, nodes=(), evidence=()), []).append(finding)
    return [
        replace(key, nodes=tuple(dict.fromkeys(n for f in group for n in f.nodes)), evidence=_evidence(group))
        for key, group in alike.items()
    ]


def _evidence(group: list[Finding]) -> tuple[str, ...]:
    variants = grouped(group, lambda finding: finding.evidence)
    if len(variants) == 1:
        return group[0].evidence
    places = {evidence: fold(node for f in same for node in f.nodes) for evidence, same in variants.items()}
    return tuple(f"{place}: {line}" for evidence, place in places.items() for line in evidence)
