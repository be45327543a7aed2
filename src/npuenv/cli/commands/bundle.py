import shlex
from pathlib import Path
from typing import Annotated

import typer

from npuenv.cli import cann_options, options, output, source_options
from npuenv.cli.reporter import TerminalReporter
from npuenv.errors import NpuenvError
from npuenv.text import counted, human_size


def command(
    stack: source_options.SourceArgument,
    path: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE.tar", help="By default STACK-PLATFORM.tar.")
    ] = None,
    platform: Annotated[
        str | None,
        typer.Option(
            "--platform", metavar="P", help="The nodes' CPU, x86_64 or aarch64. By default this one's."
        ),
    ] = None,
    cann: Annotated[
        str,
        typer.Option("--cann", metavar="auto|install", help="With 'install' it carries CANN's installers."),
    ] = "auto",
    chip: options.Chip = None,
    nnal: cann_options.Nnal = False,
    cann_files: cann_options.CannFiles = None,
    fit: cann_options.Fit = False,
    driver: cann_options.Driver = None,
    cann_version: cann_options.CannVersion = None,
    with_conda: source_options.With = None,
    with_pip: source_options.WithPip = None,
    glibc: source_options.Glibc = None,
    conda_mirror: source_options.CondaMirror = None,
    pypi_mirror: source_options.PypiMirror = None,
    offline: options.Offline = False,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
    verbose: options.Verbose = False,
) -> None:
    """Pack an environment, and npuenv itself, into one file for nodes with no network."""
    from npuenv.envs.bundle import is_bundle
    from npuenv.envs.bundle.write import source_to_ship, write_bundle
    from npuenv.envs.mirrors import load_mirrors
    from npuenv.envs.source import with_extras
    from npuenv.model.stack import parse_platform, this_platform

    reporter = TerminalReporter(quiet, verbose)
    target = parse_platform(platform) if platform else this_platform()
    if cann.lower() not in ("auto", "install"):
        raise NpuenvError(
            f"--cann {cann} is a choice for the node, not for the bundle",
            hint=f"Leave it out here, and give it to install.sh or deploy: --cann {shlex.quote(cann)}",
        )
    if is_bundle(Path(stack)):
        raise NpuenvError(
            f"{stack} is a bundle already", hint=f"Install it: npuenv deploy {shlex.quote(stack)}"
        )
    source = source_to_ship(stack, reporter)
    source = source_options.fitted(source, reporter, fit, chip, driver, cann_version, cann)
    source = with_extras(source, with_conda or [], with_pip or [], glibc)
    path = path or Path(f"{source.stack.name.replace('/', '_')}-{target}.tar")
    vendor = cann_options.cann_options(cann, chip, False, nnal, cann_files, offline)
    bundle = write_bundle(
        source, target, path, vendor, load_mirrors(offline, conda_mirror, pypi_mirror), reporter
    )
    if as_json:
        manifest = bundle.manifest
        output.print_json(
            {
                "path": path,
                "size": bundle.size,
                "sha256": bundle.sha256,
                "stack": manifest.stack,
                "platform": manifest.platform,
                "fingerprint": manifest.fingerprint,
                "packages": bundle.packages,
                "vendor_files": bundle.vendor_files,
            }
        )
        return
    contents = [counted(bundle.packages, "package"), *bundle.vendor_files, "npuenv"]
    output.say(f"Wrote {path} for {target} ({human_size(bundle.size)}): {', '.join(contents)}", "green")
    output.say(f"sha256 {bundle.sha256}")
    quoted, eula = shlex.quote(str(path)), " --accept-eula" if bundle.manifest.cann_chip else ""
    output.next_step(f"on one node: tar -xf {shlex.quote(path.name)} && sh install.sh -p PREFIX{eula}")
    output.next_step(f"or on many: npuenv deploy {quoted} --hosts HOSTS{eula}")
