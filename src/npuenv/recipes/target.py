"""What a build is made for: an activated environment on this machine, its packages and its CANN."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from npuenv.activation.shell import activated_variables
from npuenv.model.cann import CannInstall, read_cann
from npuenv.model.environment import Environment


@dataclass(frozen=True)
class Target:
    environment: Environment
    variables: Mapping[str, str]
    packages: Mapping[str, str]  # each conda package's version
    cann: CannInstall | None  # as it is now, which may not be as it was at `create`
    chip: str


def inspect_target(environment: Environment, chip: str = "") -> Target:
    variables = activated_variables(environment.prefix)
    home = variables.get("ASCEND_HOME_PATH")
    cann = read_cann(Path(home)) if home else None
    only_chip = cann.chips[0] if cann and len(cann.chips) == 1 else ""
    packages = installed_packages(environment)
    return Target(environment, variables, packages, cann, chip or environment.chip or only_chip)


def installed_packages(environment: Environment) -> dict[str, str]:
    records = (path.stem.rsplit("-", 2) for path in environment.prefix.glob("conda-meta/*-*-*.json"))
    return {name: version for name, version, _build in sorted(records)}


def glibc_version() -> str:
    return (os.confstr("CS_GNU_LIBC_VERSION") or "").removeprefix("glibc ")
