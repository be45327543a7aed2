import shlex
import sys
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from npuenv.cli import options, output, targets
from npuenv.errors import NpuenvError

if TYPE_CHECKING:
    from npuenv.faults.diagnose.diagnosis import Diagnosis
    from npuenv.progress import Reporter


def diagnose_and_print(bundle: Path, reporter: "Reporter") -> int:
    from npuenv.cli.views.diagnosis import print_diagnosis

    diagnosis = _diagnosed(bundle, reporter)
    print_diagnosis(diagnosis)
    return int(diagnosis.found_fault)


def diagnose_to_json(bundle: Path, reporter: "Reporter") -> tuple[dict[str, Any], int]:
    from npuenv.faults.diagnose.report import to_json

    diagnosis = _diagnosed(bundle, reporter)
    return to_json(diagnosis), int(diagnosis.found_fault)


def _diagnosed(bundle: Path, reporter: "Reporter") -> "Diagnosis":
    from npuenv.faults.diagnose.catalog import load_catalog
    from npuenv.faults.diagnose.diagnosis import diagnose
    from npuenv.faults.diagnose.inputs import opened

    with opened(str(bundle), sys.stdin.buffer, reporter) as sources:
        return diagnose(sources, load_catalog(), str(bundle))


def command(path: str, as_json: options.Json = False, verbose: options.Verbose = False) -> None:
    """Name the rank that failed first, and why."""
    from npuenv.cli.reporter import TerminalReporter

    if as_json:
        document, status = diagnose_to_json(Path(path), TerminalReporter())
        output.print_json(document)
        raise typer.Exit(status)
    raise typer.Exit(diagnose_and_print(Path(path), TerminalReporter()))
