"""npuenv as users get it: built from this checkout and installed into a Python environment of its own."""

import subprocess
import sys

from uv import find_uv_bin

from tests.support import needs


def installed_from_wheel():
    """The `npuenv` program of a wheel that was built from the source distribution."""

    def make(folder):
        _uv("build", "--python", sys.executable, "-o", folder, needs.REPO)
        _install(next(folder.glob("*.whl")), folder / "venv")

    return needs.made_for_this_code("wheel", make) / "venv/bin/npuenv"


def pip_install_from_git(folder):
    """pip itself builds and installs the last commit. uv brings the dependencies, which is quicker."""
    _install(f"--requirements={needs.REPO / 'pyproject.toml'}", folder)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]
    subprocess.run([*pip, "install", "-q", f"git+{needs.REPO.as_uri()}"], check=True)
    return folder / "bin/npuenv"


def _install(requirement, folder):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    pinned = ("-c", needs.REPO / "constraints.txt")
    _uv("pip", "install", "--compile-bytecode", "--python", folder / "bin/python", *pinned, requirement)


def _uv(*arguments):
    subprocess.run([find_uv_bin(), "-q", "--no-config", "--system-certs", *arguments], check=True)
