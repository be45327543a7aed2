"""What `lock` and `export` report."""

import dataclasses
import shlex
import sys
from collections.abc import Sequence
from typing import Any

from npuenv.cli import output
from npuenv.envs.relock import Written
from npuenv.model.finding import Finding, Severity
from npuenv.model.lock import CONDA, PIP
from npuenv.text import counted


def print_lock(written: Written, as_json: bool) -> None:
    _print_written(written, f"npuenv create {shlex.quote(str(written.path))}", as_json)


def print_export(written: Written, as_json: bool) -> None:
    _print_written(written, f"micromamba create -n NAME -f {shlex.quote(str(written.path))}", as_json)


def print_check(name: str, moved: Sequence[str], as_json: bool) -> None:
    fix = shlex.join(["npuenv", *(word for word in sys.argv[1:] if word not in ("--check", "--json"))])
    summary = f"the lock of {name} is out of date"
    findings = [Finding("lock.stale", Severity.ERROR, summary, tuple(moved), fix)] if moved else []
    if as_json:
        output.print_json({"findings": [finding.to_json() for finding in findings]})
    elif findings:
        output.print_findings(findings)
    else:
        output.say(f"The lock of {name} is up to date")


def _print_written(written: Written, next_step: str, as_json: bool) -> None:
    lock = written.lock
    platforms: list[dict[str, Any]] = [
        {
            "name": platform,
            "conda": len(lock.select(platform, CONDA)),
            "pip": len(lock.select(platform, PIP)),
            "sdists": [package.name for package in lock.select(platform) if package.is_sdist],
        }
        for platform in lock.platforms
    ]
    if as_json:
        changes = [dataclasses.asdict(change) for change in written.changes]
        output.print_json({"path": written.path, "platforms": platforms, "changes": changes})
        return
    # With -o /dev/stdout, the lock is the output.
    say = output.say if written.path.is_file() and written.path.parent.name != "dev" else output.note
    say(f"Wrote {written.path}")
    for platform in platforms:
        say(f"{platform['name']}: {counted(platform['conda'], 'conda package')}, {platform['pip']} from pip")
        for change in (change for change in written.changes if change.platform == platform["name"]):
            say(f"  {change}")
        if platform["sdists"]:
            say(f"  built from source when installed: {', '.join(platform['sdists'])}")
    output.next_step(next_step)
