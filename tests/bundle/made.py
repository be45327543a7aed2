"""Bundles that several tests use, made once for each state of the project's files."""

import os
import shutil
import subprocess

from tests.support import needs
from tests.support.command import Npuenv
from tests.support.environments import tiny_stack, wheel

THIS_CPU = os.uname().machine


def tiny_bundle(platform=THIS_CPU):
    return _bundle(f"tiny-{platform}", lambda folder: tiny_stack(folder / "tiny"), platform)


def python_bundle():
    """Python, with a wheel and a source distribution of our own."""
    return _bundle("python", _python_stack, THIS_CPU)


def mindspore_bundle(platform=THIS_CPU):
    return _bundle(f"mindspore-{platform}", lambda _: "mindspore-ascend", platform)


def unpacked(bundle, folder):
    folder.mkdir()
    subprocess.run(["tar", "-xf", bundle, "-C", folder], check=True)
    return folder


def _python_stack(folder):
    wheel(folder, "own-wheel", "1.0")
    project = folder / "own_source-2.0"
    project.mkdir()
    (project / "own_source.py").write_text("VERSION = '2.0'\n")
    (project / "PKG-INFO").write_text("Metadata-Version: 2.2\nName: own-source\nVersion: 2.0\n")
    (project / "pyproject.toml").write_text('[project]\nname = "own-source"\nversion = "2.0"\n')
    shutil.make_archive(project, "gztar", folder, project.name)
    pip = "[./own_wheel-1.0-py3-none-any.whl, ./own_source-2.0.tar.gz]"
    (folder / "environment.yml").write_text(f"name: small\ndependencies: [python=3.11, pip: {pip}]\n")
    return "environment.yml"


def _bundle(name, stack_in, platform):
    def make(folder):
        folder.mkdir()
        Npuenv(folder, folder / "home")(
            "bundle", stack_in(folder), "--platform", platform, "-o", "bundle.tar"
        )
        # Nothing that the bundle was made from may be there when it is installed.
        for path in set(folder.iterdir()) - {folder / "bundle.tar"}:
            shutil.rmtree(path) if path.is_dir() else path.unlink()

    return needs.made_for_this_code(f"bundle-{name}", make) / "bundle.tar"
