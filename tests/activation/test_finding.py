"""One prefix on a shared disk, and nodes that keep CANN and the driver in different places."""

import pytest

from tests.activation.scenario import SHELLS, activate, entries, make_prefix, snapshots
from tests.support.ascend_node import put
from tests.support.cann import write_cann
from tests.support.testbed import on_node


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    return make_prefix(tmp_path_factory.mktemp("shared") / "env", "/gone/cann-9.0.0", ["cann", "driver"])


def _activated(prefix, tree, shell="dash", env=None):
    before, active, after = snapshots(
        shell, activate(prefix), "npuenv_deactivate", wrapper=on_node(tree), env=env
    )
    assert after == before
    return active


@pytest.mark.parametrize(
    ("version", "home", "compiler"),
    [
        ("9.0.0", "/usr/local/Ascend/cann-9.0.0", "tools/ccec_compiler/bin"),
        ("8.1.RC1", "/usr/local/Ascend/ascend-toolkit/latest", "compiler/ccec_compiler/bin"),
    ],
)
def test_either_layout_is_found_with_the_driver_after_it(prefix, tmp_path, version, home, compiler):
    write_cann(tmp_path / "usr/local/Ascend", version)
    for name in ("common", "driver"):
        put(tmp_path / f"usr/local/Ascend/driver/lib64/{name}/lib.so", "")

    active = _activated(prefix, tmp_path)

    assert active["ASCEND_HOME_PATH"] == home
    assert entries(active, "PATH")[:2] == [f"{home}/bin", f"{home}/{compiler}"]
    libraries = entries(active, "LD_LIBRARY_PATH")
    assert libraries[0] == f"{home}/lib64"
    assert libraries[-3:] == [f"/usr/local/Ascend/driver/lib64{end}" for end in ("", "/common", "/driver")]


@pytest.mark.parametrize("shell", SHELLS)
def test_the_registries_lead_to_other_places(prefix, tmp_path, shell):
    write_cann(tmp_path / "usr/local/my apps", "8.5.0")
    put(tmp_path / "usr/local/hdk/driver/lib64/driver/libascend_hal.so", "")
    put(tmp_path / "etc/Ascend/ascend_cann_install.info", "Install_Path=/usr/local/my apps\r\n")
    put(tmp_path / "etc/ascend_install.info", "UserName=x\n\nDriver_Install_Path_Param=/usr/local/hdk/")

    active = _activated(prefix, tmp_path, shell)

    assert active["ASCEND_HOME_PATH"] == "/usr/local/my apps/cann-8.5.0"
    assert entries(active, "LD_LIBRARY_PATH")[-1] == "/usr/local/hdk/driver/lib64/driver"


def test_the_users_own_cann_comes_before_the_machines(prefix, tmp_path):
    write_cann(tmp_path / "usr/local/Ascend")
    write_cann(tmp_path / "home/me/Ascend", "8.5.0")

    active = _activated(prefix, tmp_path, env={"HOME": "/home/me"})

    assert active["ASCEND_HOME_PATH"] == "/home/me/Ascend/cann-8.5.0"


def test_the_recorded_cann_beats_one_that_the_shell_has_loaded(tmp_path):
    wanted, loaded = write_cann(tmp_path / "wanted"), write_cann(tmp_path / "loaded", "8.2.RC1")
    setup = f"set +u; . {tmp_path}/loaded/ascend-toolkit/set_env.sh; set -u"

    before, active, after = snapshots(
        "bash", activate(make_prefix(tmp_path / "env", wanted, ["cann"])), "npuenv_deactivate", setup=setup
    )

    assert before["ASCEND_HOME_PATH"] == str(loaded)
    assert entries(active, "LD_LIBRARY_PATH")[0] == f"{wanted}/lib64"
    assert after == before


def test_a_node_with_neither_gets_nothing(prefix, tmp_path):
    active = _activated(prefix, tmp_path)

    assert not {"ASCEND_HOME_PATH", "LD_LIBRARY_PATH", "PYTHONPATH"} & active.keys()
