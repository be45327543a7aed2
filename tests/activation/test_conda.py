"""The hooks under the real conda and micromamba, which write PATH themselves around them."""

import pytest

from tests.activation.scenario import SHELLS, activate, entries, make_prefix, quoted, snapshots
from tests.support import needs
from tests.support.cann import write_cann

pytestmark = pytest.mark.slow


def _setup(manager, shell):
    program = quoted(needs.conda_tool(manager))
    hook = "shell.posix hook" if manager == "conda" else f"shell hook -s {shell}"
    return f'eval "$({program} {hook})"'


def _ours(snapshot):
    """The managers keep, or empty, variables of their own."""
    return {k: v for k, v in snapshot.items() if not k.startswith(("CONDA_", "_CONDA", "_CE_", "MAMBA_"))}


@pytest.fixture
def env(tmp_path):
    return {
        "HOME": str(tmp_path),
        "CONDA_AUTO_ACTIVATE": "false",
        "MAMBA_ROOT_PREFIX": str(tmp_path / "root"),
    }


@pytest.mark.parametrize("shell", SHELLS)
@pytest.mark.parametrize("manager", ["conda", "micromamba"])
def test_activating_switching_and_deactivating(manager, shell, tmp_path, env):
    new, old = write_cann(tmp_path / "it is new"), write_cann(tmp_path / "old", "8.1.RC1")
    # Both managers write a prefix into shell code unescaped, so neither can activate one with a quote in it.
    first = make_prefix(tmp_path / "the first 环境", new)
    second = make_prefix(tmp_path / "second", old, ["cann"])
    plain = tmp_path / "plain"
    (plain / "conda-meta").mkdir(parents=True)
    (plain / "conda-meta/history").touch()
    enter = [f"{manager} activate {quoted(prefix)}" for prefix in (first, first, second, plain)]
    steps = [*enter, *[f"{manager} deactivate"] * 3]

    states = snapshots(shell, *steps, env=env, setup=_setup(manager, shell))

    before, once, twice, in_second, in_plain, back_in_second, back_in_first, after = map(_ours, states)
    assert once["ASCEND_HOME_PATH"] == str(new)
    assert f"{new}/bin" in entries(once, "PATH")
    assert once == twice == back_in_first
    assert in_second == back_in_second
    assert in_second["ASCEND_HOME_PATH"] == str(old)
    assert str(new) not in str(in_second)
    assert in_plain == {**before, "PATH": f"{plain}/bin:{before['PATH']}"}
    assert after == before


def test_npuenv_activate_over_conda_and_back(tmp_path, env):
    first = make_prefix(tmp_path / "first", write_cann(tmp_path / "new"))
    second = make_prefix(tmp_path / "second", write_cann(tmp_path / "old", "8.1.RC1"))
    steps = [
        f"micromamba activate {quoted(first)}",
        f"{activate(second)}; npuenv_deactivate",
        f"{activate(first)}; npuenv_deactivate",
        "micromamba deactivate",
    ]

    states = snapshots("bash", *steps, env=env, setup=_setup("micromamba", "bash"))

    before, in_conda, after_other, after_same, after = map(_ours, states)
    assert after_other == in_conda
    assert after_same == in_conda
    assert after == before
