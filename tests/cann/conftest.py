import shutil
import tempfile
from pathlib import Path

import pytest

from tests.support.ascend_node import AscendNode
from tests.support.cann import publish, write_installers
from tests.support.command import Npuenv
from tests.support.environments import conda_package, tiny_stack
from tests.support.faulty_server import FaultyServer
from tests.support.testbed import on_node


@pytest.fixture(autouse=True)
def no_settings_of_the_developers(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "home/.config"))
    monkeypatch.setenv("NPUENV_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("NPUENV_CACHE_DIR", str(tmp_path / "cache"))


class Site:
    """One node with a network of its own, where only the stand-in vendor's server answers."""

    def __init__(self, folder, user=None):
        self.folder = folder
        self.tree = folder / "node"
        self.prefix = folder / "work/env"
        self.server = FaultyServer(folder / "vendor")
        self.user = user
        for name in ("node", "work", "vendor"):
            (folder / name).mkdir()
        self.npuenv = Npuenv(folder / "work", folder / "work/home")
        self.npuenv.env.update(
            NPUENV_CACHE_DIR=str(folder / "work/cache"), XDG_CONFIG_HOME=str(self.npuenv.home / ".config")
        )
        for name in [name for name in self.npuenv.env if name.lower().endswith("_proxy")]:
            del self.npuenv.env[name]
        self.stack("hooks: [cann, driver]\ncann: 9.0.0")

    def stack(self, settings, **packages):
        """`packages` are empty conda packages, there for the names and versions in the lock."""
        folder = tiny_stack(self.folder / "work/stack", settings)
        for name, version in packages.items():
            conda_package(folder / "channel", name, version)
        pins = ["tiny", *(f"{name}={version}" for name, version in packages.items())]
        (folder / "environment.yml").write_text(f"name: tiny\nchannels: [./channel]\ndependencies: {pins}\n")

    def with_npu(self, chip="910b", driver="25.3.rc1"):
        AscendNode(chip, driver=driver).write(self.tree)

    def offer(self, version="9.0.0", chip="910b", unsummed=(), **options):
        stand_ins = write_installers(self.server.folder, version, chip, **options)
        publish(self.npuenv.home, stand_ins, unsummed=unsummed)
        return {item.part: item.path for item in stand_ins}

    @property
    def wrapper(self):
        for folder in (self.folder / "work", self.folder / "work/stack", self.server.folder):
            folder.chmod(0o777)
        return [*on_node(self.tree, user=self.user), *self.server.wrapper]

    def __call__(self, *arguments, **options):
        return self.npuenv(*arguments, wrapper=self.wrapper, **options)

    def create(self, *arguments, **options):
        return self("create", "./stack", "-p", self.prefix, *arguments, **options)

    def install(self, *arguments, **options):
        return self.create("--cann", "install", "--accept-eula", *arguments, **options)

    def shell(self, script):
        return self("run", self.prefix, "--", "sh", "-c", script).stdout.strip()


@pytest.fixture
def site():
    """Outside pytest's folders, whose mode of 700 the installer refuses from root."""
    folder = Path(tempfile.mkdtemp(prefix="npuenv-cann-", dir="/tmp"))
    folder.chmod(0o755)
    yield Site(folder)
    shutil.rmtree(folder)
