"""What a bundle carries beyond its lock: CANN's installers, and packages built from recipes."""

import json

import pytest

from npuenv.envs.bundle.write import source_to_ship
from npuenv.envs.create import add_package
from npuenv.model.environment import open_environment
from npuenv.progress import SILENT
from tests.support import cann
from tests.support.environments import conda_package, tiny_environment
from tests.support.testbed import Testbed

pytestmark = pytest.mark.slow
WITH_CANN = ("--cann", "install", "--chip", "910b", "--cann-files", "vendor")


def test_cann_and_a_built_package_reach_a_node(npuenv, tmp_path, in_memory, monkeypatch):
    monkeypatch.setenv("NPUENV_HOME", str(tmp_path / "state"))
    monkeypatch.setenv("NPUENV_CACHE_DIR", str(tmp_path / "cache"))
    installers = cann.write_installers(tmp_path / "vendor")
    cann.publish(npuenv.home, installers)
    prefix = tiny_environment(npuenv, stack="hooks: [cann, driver]\ncann: 9.0.0")
    built = conda_package(tmp_path / "built", "own-op", "1.0", {"bin/own-op": "#!/bin/sh\necho own-op\n"})
    fingerprint = add_package(open_environment(prefix), built, SILENT).fingerprint
    made = npuenv("bundle", "tiny", "-o", "all.tar", *WITH_CANN, "--json").json
    assert made["vendor_files"] == [installer.path.name for installer in installers[:2]]

    with Testbed(in_memory / "bed", 1) as bed:

        def deploy(*arguments, **options):
            return npuenv(
                "deploy", "all.tar", "-p", "~/env", *bed.options, *arguments, wrapper=bed.wrapper, **options
            )

        assert "--accept-eula" in deploy(status=2).stderr
        assert deploy("--cann", "none", "--json").json["nodes"][0]["fingerprint"] == fingerprint
        assert deploy("--accept-eula", "--json").json["nodes"][0]["action"] == "installed"
        assert deploy("--accept-eula", "--json").json["nodes"][0]["action"] == "skipped"
        node = bed.nodes[0]
        home, output = node.run('. env/.npuenv/activate.sh; echo "$ASCEND_HOME_PATH"; own-op').split()
        assert (home.startswith("/home/tester/env/Ascend/"), output) == (True, "own-op")
        findings = json.loads(node.run("env/bin/npuenv verify ./env --json"))["findings"]
        assert [finding for finding in findings if finding["severity"] == "error"] == []


def test_a_stacks_name_means_its_environment_once_something_is_built_into_it(npuenv, tmp_path, monkeypatch):
    for variable, folder in (
        ("NPUENV_HOME", npuenv.home / ".local/share/npuenv"),
        ("NPUENV_CACHE_DIR", tmp_path),
    ):
        monkeypatch.setenv(variable, str(folder))
    prefix = tiny_environment(npuenv, "mindspore-ascend")
    assert source_to_ship("mindspore-ascend", SILENT).prefix is None
    built = conda_package(tmp_path / "built", "own-op", "1.0")
    add_package(open_environment(prefix), built, SILENT)
    assert [file.name for file in source_to_ship("mindspore-ascend", SILENT).recipes] == [built.name]


def test_a_wrong_installer_is_not_bundled(npuenv, tmp_path):
    installers = cann.write_installers(tmp_path / "vendor")
    cann.publish(npuenv.home, installers)
    tiny_environment(npuenv, stack="hooks: [cann, driver]\ncann: 9.0.0")
    installers[1].path.write_bytes(b"#!/bin/sh\n")
    result = npuenv("bundle", "tiny", "-o", "all.tar", *WITH_CANN, status=2)
    assert installers[1].path.name in result.stderr
    assert "sha256" in result.stderr
    assert list(tmp_path.glob("*all.tar*")) == []
