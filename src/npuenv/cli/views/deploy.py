"""The result of a deploy, folded."""

from collections.abc import Sequence
from typing import Any

from npuenv.cli import output
from npuenv.cli.views.fleet import print_group
from npuenv.envs.deploy.outcome import Action, Deployed
from npuenv.remote.results import grouped

_DONE = {
    Action.SKIPPED: "ok, already at {prefix}",
    Action.INSTALLED: "ok, installed at {prefix}",
    Action.SHARED: "ok, {prefix} is shared and was written once, by {writer}",
}
_PLANNED = {
    Action.SKIPPED: "already at {prefix}",
    Action.INSTALLED: "would install at {prefix}",
    Action.SHARED: "would share {prefix} with {writer}",
}


def print_deployed(nodes: Sequence[Deployed], dry_run: bool) -> None:
    def summary(node: Deployed) -> str:
        if not node.ok:
            return f"{node.outcome.words}: {node.reason}"
        text = (_PLANNED if dry_run else _DONE)[node.action].format(prefix=node.prefix, writer=node.writer)
        return f"{text} (fingerprint {node.fingerprint[:12]})"

    groups = grouped(nodes, summary)
    for text, group in sorted(groups.items(), key=lambda item: not item[1][0].ok):
        print_group([node.host for node in group], text, "green" if group[0].ok else "red")
        for line in group[0].details:
            output.say(f"  | {line}", "dim")
    for hint in dict.fromkeys(group[0].hint for group in groups.values() if group[0].hint):
        output.note(hint, "hint", "cyan")


def deploy_document(nodes: Sequence[Deployed], dry_run: bool) -> dict[str, Any]:
    entries = [
        {
            "name": node.host,
            "outcome": node.outcome.value,
            "action": node.action.value,
            "prefix": node.prefix or None,
            "fingerprint": node.fingerprint or None,
            "writer": node.writer or None,
            "reason": node.reason,
            "hint": node.hint,
            "details": node.details,
        }
        for node in nodes
    ]
    return {"dry_run": dry_run, "nodes": entries}
