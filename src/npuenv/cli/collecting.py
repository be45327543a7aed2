"""What `collect` and `rerun` share: their flags, and what happens to a bundle once it is written."""

import shlex
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from npuenv.cli import output
from npuenv.errors import NpuenvError
from npuenv.model.fault_bundle import Layout, Manifest
from npuenv.progress import SILENT, Reporter

if TYPE_CHECKING:
    from npuenv.faults.collect.collector import Examine
    from npuenv.faults.collect.options import Options
    from npuenv.remote.fleet import Fleet

_BUNDLE = "The bundle"
Output = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="DIR",
        help="The bundle's folder. In one that is not empty, a dated folder is made.",
        rich_help_panel=_BUNDLE,
    ),
]
LayoutOption = Annotated[
    Layout,
    typer.Option("--layout", case_sensitive=False, help="Which vendor tool's tree.", rich_help_panel=_BUNDLE),
]
MaxSize = Annotated[
    str,
    typer.Option(
        "--max-size",
        metavar="SIZE",
        help="The budget for each node. Errors and the tails of logs are kept first.",
        rich_help_panel=_BUNDLE,
    ),
]
Archive = Annotated[
    bool, typer.Option("--archive", help="Write a .tar.gz in place of a folder.", rich_help_panel=_BUNDLE)
]
AsysTar = Annotated[str, typer.Option("--tar", hidden=True)]
Upload = Annotated[
    str | None,
    typer.Option(
        "--upload", metavar="REMOTE", help="Copy it to rclone's NAME:BUCKET/FOLDER.", rich_help_panel=_BUNDLE
    ),
]
Diagnose = Annotated[bool, typer.Option("--diagnose", help="Then say which rank failed first, and why.")]
Packages = Annotated[
    Path | None,
    typer.Option("--packages", metavar="FILE", help="A dependent_package.csv: more versions to record."),
]
ToolTimeout = Annotated[
    int,
    typer.Option(
        "--tool-timeout",
        min=1,
        max=86400,
        metavar="SECONDS",
        help="The most that msnpureport or a search may take.",
    ),
]


def collection_options(
    layout: Layout, max_size: str, tool_seconds: int, packages: Path | None, reporter: Reporter
) -> "Options":
    from npuenv.faults import asys_files
    from npuenv.faults.collect.budget import WORKER_BYTES
    from npuenv.faults.collect.options import Options, parse_size

    packages = asys_files.find_packages(packages)
    if packages is None and Path(asys_files.PACKAGES_FILE).is_file():
        reporter.info(
            f"To run the commands in ./{asys_files.PACKAGES_FILE}, add: --packages {asys_files.PACKAGES_FILE}"
        )
    max_bytes = parse_size(max_size)
    if max_bytes > WORKER_BYTES and layout is Layout.FAULTDIAG:
        reporter.warn("Ascend FaultDiag takes at most 5 GB from a node; npuenv diagnose takes any size")
    return Options(layout, None, max_bytes, tool_seconds, asys_files.read_packages(packages))


def wants_archive(archive: bool, asys_tar: str, folder: Path | None) -> bool:
    if asys_tar.upper() not in ("T", "TRUE", "F", "FALSE"):
        raise NpuenvError(f"--tar: {asys_tar!r} is neither T nor F", hint="Write --tar=T, or --archive.")
    return archive or asys_tar.upper().startswith("T") or str(folder).endswith((".tar.gz", ".tgz"))


def doctor_for(env: str, tool_seconds: int, reporter: Reporter) -> "Examine":
    def reports(fleet: "Fleet") -> Mapping[str, Mapping[str, Any]]:
        from npuenv.doctor.visit import Request, examine
        from npuenv.faults.collect.survey import QUICK_SECONDS

        request = Request(env=env, tool_seconds=min(tool_seconds, QUICK_SECONDS))
        here = all(map(fleet.is_local, fleet.hosts))
        try:
            report = examine(request, None if here else fleet, SILENT if here else reporter)
        except NpuenvError as error:
            reporter.warn(f"doctor could not run: {error.message}")
            return {}
        schema = {"schema": output.JSON_SCHEMA}
        if here:
            return {host: {**schema, **report.to_json()} for host in fleet.hosts}
        return {node.name: {**schema, **report.to_json(node.name)} for node in report.nodes}

    return reports


@dataclass(frozen=True)
class Delivery:
    """What to do with a finished bundle."""

    archive: bool
    upload: str | None
    diagnose: bool
    as_json: bool

    def check(self) -> None:
        if self.upload is not None:
            from npuenv.faults.storage import check_remote

            check_remote(self.upload)

    def deliver(self, folder: Path, manifest: Manifest, reporter: Reporter) -> int:
        """Returns the exit status: 1 if no node answered or diagnosis finds a fault."""
        from npuenv.cli.views import collect as view
        from npuenv.faults import storage
        from npuenv.faults.collect.destination import pack
        from npuenv.masking import mask_text

        bundle = pack(folder, reporter) if self.archive else folder
        document = view.to_json(bundle, manifest)
        if not self.as_json:
            view.print_summary(bundle, manifest)
        if self.upload is not None:
            document["uploaded"] = mask_text(storage.upload(bundle, self.upload, reporter))
            if not self.as_json:
                output.say(f"Uploaded to {document['uploaded']}")
        has_files = any(worker.files for worker in manifest.workers)
        status = 0 if any(worker.reached for worker in manifest.workers) else 1
        if self.diagnose and has_files:
            status = max(status, self._diagnose(bundle, document, reporter))
        elif has_files and not self.as_json:
            output.next_step(f"npuenv diagnose {shlex.quote(str(bundle))}")
        if self.as_json:
            output.print_json(document)
        return status

    def _diagnose(self, bundle: Path, document: dict[str, Any], reporter: Reporter) -> int:
        from npuenv.cli.commands.diagnose import diagnose_and_print, diagnose_to_json

        if not self.as_json:
            output.say()
            return diagnose_and_print(bundle, reporter)
        document["diagnosis"], status = diagnose_to_json(bundle, reporter)
        return status
