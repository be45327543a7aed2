"""The flags that discover and doctor share."""

from pathlib import Path
from typing import Annotated

import typer

_PANEL = "Where ssh does not reach"

Saved = Annotated[
    list[Path] | None,
    typer.Option(
        "--from",
        metavar="FILE|DIR",
        help="Read the probe's saved output instead of live nodes. Repeat it, or give a folder.",
        rich_help_panel=_PANEL,
    ),
]
PrintProbe = Annotated[
    bool,
    typer.Option(
        "--print-probe",
        help="Print the probe, a shell script. On each node: sh probe.sh > NODE.txt",
        rich_help_panel=_PANEL,
    ),
]
ToolTimeout = Annotated[
    int,
    typer.Option(
        "--tool-timeout",
        min=1,
        max=3600,
        metavar="SECONDS",
        help="Give up on npu-smi or hccn_tool after this.",
    ),
]
