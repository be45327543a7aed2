import shlex
import signal
import subprocess

import pytest

from npuenv.activation.shell import activated_variables
from tests.activation.scenario import SHELLS, snapshots
from tests.support import needs
from tests.support.command import EXECUTABLE, Npuenv
from tests.support.environments import openmpi_prefix, tiny_environment


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("commands")
    npuenv = Npuenv(folder, folder / "home")
    return npuenv, tiny_environment(npuenv, "tiny", "-p", folder / 'it\'s "mine" 环境', stack="hooks: [mpi]")


@pytest.mark.parametrize("shell", SHELLS)
def test_activate_prints_code_to_eval(made, shell):
    npuenv, prefix = made
    enter = f'eval "$({shlex.join([str(EXECUTABLE), "activate", str(prefix), "--shell", shell])})"'

    before, active, after = snapshots(shell, enter, "npuenv_deactivate", env=npuenv.env)

    assert active["PATH"] == f"{prefix}/bin:{before['PATH']}"
    assert after == before


def test_another_shell_is_sent_to_run(made):
    npuenv, prefix = made

    refused = npuenv("activate", prefix, "--shell", "fish", status=2)

    assert refused.stdout == ""
    assert "-- fish" in refused.stderr


@pytest.mark.parametrize("separator", [["--"], []])
def test_run_passes_arguments_input_and_status_through(made, separator):
    npuenv, prefix = made
    script = 'printf "%s|" "$CONDA_PREFIX" "$@"; cat; exit 7'

    done = npuenv(
        "run", prefix, *separator, "sh", "-c", script, "sh", "--help", "a $b", "", "--", stdin="in", status=7
    )

    assert (done.stdout, done.stderr) == (f"{prefix}|--help|a $b||--|in", "")


def test_run_becomes_the_command_with_ordinary_signals(made):
    npuenv, prefix = made
    child = npuenv.start("run", prefix, "sh", "-c", "echo $$; kill -PIPE $$; echo survived")

    assert child.communicate()[0] == f"{child.pid}\n"
    assert child.returncode == -signal.SIGPIPE


def test_run_explains_what_is_missing(made):
    npuenv, prefix = made

    assert "no-such-program: not found" in npuenv("run", prefix, "no-such-program", status=127).stderr
    assert "no command to run" in npuenv("run", prefix, "--", status=2).stderr
    assert "no environment 'nowhere'" in npuenv("run", "nowhere", "true", status=2).stderr


@pytest.mark.slow
def test_in_a_real_environment_mpi_loads_ssh_works_and_user_packages_are_shut_out(npuenv):
    prefix = openmpi_prefix()
    stray = npuenv.home / ".local/lib/python3.11/site-packages/stray.py"
    stray.parent.mkdir(parents=True)
    stray.touch()
    env = activated_variables(prefix, npuenv.env)

    def output(*command):
        return subprocess.run(command, env=env, capture_output=True, text=True, check=True).stdout

    output("python", "-c", "import ctypes; ctypes.CDLL('libmpi.so.40')")
    assert str(prefix) not in env.get("LD_LIBRARY_PATH", "")
    assert str(prefix) not in output("ldd", needs.program("ssh"))
    assert output("mpicc", "--showme:command").strip() == "gcc"
    assert subprocess.run([prefix / "bin/python", "-c", "import stray"], env=npuenv.env).returncode == 0
    assert "No module named 'stray'" in npuenv("run", prefix, "python", "-c", "import stray", status=1).stderr
