"""What many nodes answered, folded so that the odd ones stand out."""

from collections.abc import Iterable
from typing import Any

from npuenv.cli import output
from npuenv.remote.hosts import fold
from npuenv.remote.results import NodeResult, grouped


def print_results(results: Iterable[NodeResult]) -> None:
    """One line for each group of equal outcomes, then what to do about the nodes that did not answer."""
    groups = grouped(results, lambda result: result.summary)
    for summary, group in groups.items():
        print_group([result.host for result in group], summary, "green" if group[0].ok else "red")
    for group in groups.values():
        if group[0].hint:
            output.note(group[0].hint, "hint", "cyan")


def print_group(hosts: Iterable[str], summary: str, style: str = "") -> None:
    print(output.paint(f"{fold(hosts)}: ", "bold") + output.paint(summary, style))


def result_document(result: NodeResult) -> dict[str, Any]:
    """A node's entry in a --json document."""
    return {"name": result.host, "outcome": result.outcome.value, "reason": result.reason}
