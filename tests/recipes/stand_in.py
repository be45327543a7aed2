"""A CANN with a working stand-in compiler, a stand-in SHMEM source tree, and an environment for them."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from types import SimpleNamespace

from tests.support.cann import write_cann
from tests.support.command import Npuenv
from tests.support.environments import conda_package, tiny_stack

_FILES = Path(__file__).parent / "stand_ins"


def make_site(folder, *specs, **cann):
    """An environment `e` on a stand-in CANN, with the source beside it and an empty cache."""
    npuenv = Npuenv(folder, folder / "home")
    # git then refuses every address that is not a folder.
    npuenv.env.update(NPUENV_CACHE_DIR=str(folder / "cache"), GIT_ALLOW_PROTOCOL="file")
    home = write_toolkit(folder / "Ascend", **cann)
    npuenv("create", write_stack(folder / "stack", *specs), "-n", "e", "--cann", home)
    prefix = npuenv.home / ".local/share/npuenv/envs/e"
    source = write_source(folder / "shmem-1.6.0")

    def build(*arguments, **options):
        return npuenv("build", "cann-shmem", "--env", "e", *arguments, **options)

    return SimpleNamespace(npuenv=npuenv, folder=folder, cann=home, prefix=prefix, source=source, build=build)


def write_toolkit(install_path, version="9.0.0", chip="910b", **options):
    home = write_cann(install_path, version, chip, **options)
    shutil.copy(_FILES / "cann/bisheng", home / "bin")
    shutil.copytree(_FILES / "cann/include", home / "include", dirs_exist_ok=True)
    for name in ("libascendcl.so", "libruntime.so"):
        subprocess.run(["gcc", "-shared", "-xc", "/dev/null", "-o", home / "lib64" / name], check=True)
    return home


def write_source(folder):
    return shutil.copytree(_FILES / "shmem", folder)


def write_stack(folder, *specs):
    """A stack whose channel has the machine's own OpenSSL, and an empty Open MPI."""
    tiny_stack(folder, "hooks: [cann, driver]")
    files = {f"lib/{name}": _system_library(f"{name}.3") for name in ("libssl.so", "libcrypto.so")}
    conda_package(folder / "channel", "openssl", "3.0", files)
    conda_package(folder / "channel", "openmpi", "5.0", {"bin/mpicxx": "#!/bin/sh\n"})
    listed = ", ".join(["tiny", *specs])
    (folder / "environment.yml").write_text(f"name: tiny\nchannels: [./channel]\ndependencies: [{listed}]\n")
    return folder


def _system_library(name):
    """A stub that brings the real one in: symbols are also looked up in what a library needs."""
    command = ["gcc", "-shared", "-xc", "/dev/null", "-xnone", "-Wl,--no-as-needed", f"-l:{name}", "-o"]
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*command, f"{folder}/stub.so"], check=True)
        return Path(folder, "stub.so").read_bytes()


def commit_and_tag(folder, tag):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for words in (["init"], ["add", "-A"], ["commit", "--allow-empty", "-m", tag], ["tag", "-f", tag]):
        subprocess.run(["git", "-C", folder, *identity, *words], check=True, capture_output=True)


def files_of(prefix):
    return {path: path.read_bytes() for path in prefix.rglob("*") if path.is_file()}
