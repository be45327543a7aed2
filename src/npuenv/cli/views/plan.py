"""`npuenv plan`, as text and as JSON."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from npuenv.cli import output
from npuenv.envs.cann.judge import judge_for_node
from npuenv.envs.cann.planner import Pick, Plan, Site
from npuenv.knowledge.pairs import Fit, Verdict
from npuenv.model.cann import CannInstall


@dataclass(frozen=True)
class Offer:
    stack: str
    plan: Plan
    command: str = ""  # makes it; "" when nothing fits
    bundle: str = ""  # packs it, where the node was described and so is not this machine


def offer(stack: str, plan: Plan, site: Site, flags: Sequence[str], *, changes_stack: bool) -> Offer:
    if not plan.is_usable:
        return Offer(stack, plan)
    wishes = [stack, *(["--fit"] if changes_stack else []), *flags]
    # A release that the user names is taken to be the one that the nodes have.
    lacks_cann = not plan.home and not site.cann_version and bool(site.node.driver or site.node.chip)
    install = ["--cann", "install"] if lacks_cann else []
    bundle = ["npuenv", "bundle", *wishes, *(install if site.node.chip else []), "--platform", "aarch64"]
    return Offer(
        stack, plan, shlex.join(["npuenv", "create", *wishes, *install]), shlex.join(bundle) if flags else ""
    )


def to_json(site: Site, offers: Sequence[Offer]) -> dict[str, Any]:
    return {
        "chip": site.node.chip or None,
        "driver": site.node.driver or None,
        "installed": [
            {
                "cann": cann.version,
                "home": cann.home,
                "problems": [*map(str, _problems(cann, site))],
            }
            for cann in site.canns
        ],
        "plans": [
            {
                "stack": item.stack,
                "usable": item.plan.is_usable,
                "cann": {**_pick_json(item.plan.cann), "home": item.plan.home or None},
                "framework": {**_pick_json(item.plan.framework), "package": item.plan.package},
                "python": _pick_json(item.plan.python),
                "numpy": _pick_json(item.plan.numpy),
                "command": item.command or None,
                "bundle": item.bundle or None,
            }
            for item in offers
        ],
    }


def print_offers(site: Site, offers: Sequence[Offer]) -> None:
    output.say(f"chip {site.node.chip or 'unknown'}, driver {site.node.driver or 'unknown'}")
    for cann in site.canns:
        problems = "".join(f"; {verdict.reason}" for verdict in _problems(cann, site))
        output.say(f"CANN {cann.version} is installed at {cann.home}{problems}")
    sources: dict[str, int] = {}
    for item in offers:
        plan = item.plan
        picks = {"CANN": plan.cann, plan.package: plan.framework, "Python": plan.python, "numpy": plan.numpy}
        output.say()
        output.print_table(
            (item.stack, "version", "verdict", "why"), [_row(*pick, sources) for pick in picks.items()]
        )
        output.say(
            f"$ {item.command}" if item.command else "No known versions fit.",
            "cyan" if item.command else "red",
        )
    output.say()
    for source, number in sources.items():
        output.say(f"[{number}] {source}", "dim")
    best = next((item for item in offers if item.command), None)
    output.next_step(best.command if best else "npuenv plan --help, to describe another driver or CANN")
    if best and best.bundle:
        output.next_step(f"{best.bundle}   # or this, for Arm nodes with no network")


def _problems(cann: CannInstall, site: Site) -> list[Verdict]:
    return [verdict for verdict in judge_for_node(cann, site.node) if verdict.fit is not Fit.FITS]


def _row(name: str, pick: Pick, sources: dict[str, int]) -> tuple[str, ...]:
    marks = "".join(
        f"[{sources.setdefault(text, len(sources) + 1)}]" for text in pick.verdict.source.split(" | ") if text
    )
    fit = pick.verdict.fit if pick.version else Fit.UNKNOWN
    return (name, pick.version or "unknown", fit.value, f"{pick.verdict.reason} {marks}")


def _pick_json(pick: Pick) -> dict[str, Any]:
    verdict = pick.verdict
    return {
        "version": pick.version or None,
        "verdict": verdict.fit.value,
        "reason": verdict.reason,
        "source": verdict.source or None,
    }
