"""How an environment's CANN and TF Adapter differ from what `create` set up."""

from collections.abc import Iterator
from pathlib import Path

from npuenv.activation.shell import activated_variables
from npuenv.activation.standard import ADAPTER_FOLDER
from npuenv.envs.cann import receipt
from npuenv.envs.cann.options import INSTALL_FOLDER
from npuenv.errors import NpuenvError
from npuenv.knowledge.vendor_files import FIRST_USE
from npuenv.model.cann import read_cann
from npuenv.model.environment import Environment
from npuenv.model.finding import Finding, Severity


def verify_cann(environment: Environment) -> list[Finding]:
    if "cann" not in environment.hooks:
        return []
    findings = [*_check_release(environment)]
    if Path(environment.cann_home).is_relative_to(environment.prefix / INSTALL_FOLDER):
        findings += _check_folder(environment, INSTALL_FOLDER, "cann", "CANN")
    if environment.cann and "tf_adapter" in environment.hooks:
        findings += _check_folder(environment, ADAPTER_FOLDER, "adapter", "TF Adapter")
    return findings


def _check_release(environment: Environment) -> Iterator[Finding]:
    """Asks the hook, so the answer is the CANN that a job on this node would load."""
    try:
        home = activated_variables(environment.prefix).get("ASCEND_HOME_PATH")
    except NpuenvError as error:
        summary = f"could not tell which CANN is loaded: {error.message}"
        yield Finding("verify.cann", Severity.SKIPPED, summary, error.details, environment.command)
        return
    found = read_cann(Path(home)) if home else None
    now = f"CANN {found.version} at {found.home}" if found else "no CANN"
    if not environment.cann:
        if found:
            summary = f"this node has {now}, which create did not see and so did not check"
            yield Finding("verify.cann", Severity.WARNING, summary, fix=environment.command)
    elif not found or found.version != environment.cann:
        summary = f"the environment was made with CANN {environment.cann}, and now gets {now}"
        evidence = (f"made with: {environment.cann_home}",)
        yield Finding("verify.cann", Severity.ERROR, summary, evidence, environment.command)
    elif environment.chip and found.chips and environment.chip not in found.chips:
        summary = f"the operators of {now} are for {', '.join(found.chips)}, not {environment.chip}"
        yield Finding("verify.cann", Severity.ERROR, summary, fix=environment.command)


def _check_folder(environment: Environment, name: str, kind: str, title: str) -> Iterator[Finding]:
    folder = environment.prefix / name
    sources = receipt.sources_of(folder)
    if not sources and folder.is_dir():
        # Somebody else installed it, so there is no record to compare with.
        return
    if changes := receipt.differences(folder) if sources else [f"missing: {folder}"]:
        repair = f"{environment.command} --repair"
        summary = f"{title}'s files are not as they were installed"
        yield Finding(f"verify.{kind}-files", Severity.ERROR, summary, tuple(changes), repair)
    if unvouched := [f"{file.name} sha256 {file.sha256}" for file in sources if file.sum_from == FIRST_USE]:
        summary = f"{title} came from files with no published sum, pinned on first use"
        yield Finding("verify.first-use", Severity.INFO, summary, tuple(unvouched))
