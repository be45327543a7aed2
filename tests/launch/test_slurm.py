"""A real two-node Slurm, used from a node by an ordinary user."""

import functools
import json

import pytest

from npuenv.ranktable.check import check_file
from tests.launch.jobs import STUBBORN
from tests.support.ascend_node import HCCN_TOOL, AscendNode
from tests.support.environments import openmpi_prefix, python_prefix
from tests.support.slurm import is_daemon, start_slurm
from tests.support.testbed import Testbed, wait_until

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("launch-slurm")]
HARDWARE = [AscendNode("A3", index, devices=(0, 1, 10, 11)) for index in range(2)]


@pytest.fixture(scope="module")
def bed(tmp_path_factory):
    made = Testbed(tmp_path_factory.mktemp("slurm"), 2)
    for node, hardware in zip(made.nodes, HARDWARE, strict=True):
        hardware.write(node.tree)
    (made.nodes[1].tree / HCCN_TOOL).unlink()
    with made:
        start_slurm(made)
        yield made


@pytest.fixture
def work(bed, tmp_path):
    folder = bed.shared / tmp_path.name
    folder.mkdir()
    folder.chmod(0o777)
    return folder


@pytest.fixture
def login(npuenv, bed, work):
    return functools.partial(npuenv, wrapper=bed.nodes[0].wrapper(work))


def render(login, *arguments, env="none"):
    return login("render-launch", "--scheduler", "slurm", "--nodes", "2", "--env", env, *arguments)


def strays(bed):
    return [process for found in bed.processes().values() for process in found if not is_daemon(process)]


def test_the_table_is_built_inside_the_allocation(login, work):
    render(login, "--chip", "A3", "--sbatch", "comment=two words", env=python_prefix())
    assert not (work / "launch/rank_table.json").exists()
    said = login("launch").stdout
    assert "[rank 7] rank 7 of 8: all-reduce sum 36.0, expected 36.0: ok" in said
    assert "node[1-2]: succeeded" in said
    checked = check_file(work / "launch/rank_table.json", "A3")
    assert (checked.findings, checked.contents.format) == ([], "1.2")
    assert [(s.host_ip, [(r.device_id, r.ip) for r in s.ranks]) for s in checked.contents.table.servers] == [
        (f"10.77.0.{node.index + 2}", [(n, node.address(n)) for n in node.ids]) for node in HARDWARE
    ]
    assert "[rank 5] rank 5 of 8" in login("logs", "--rank", "5", "--tail", "2").stdout


def test_mpirun_runs_in_an_allocation_that_was_submitted_by_hand(login, bed, work):
    render(login, "--launcher", "mpirun", "--devices", "2", env=openmpi_prefix())
    bed.nodes[0].run(f"cd {work}/launch && sbatch --wait job.sbatch")
    assert login("logs").stdout.count("sum 10.0, expected 10.0: ok (Open MPI on CPU)") == 4
    assert login("status", "--json").json["state"] == "succeeded"


def test_a_failed_rank_gives_the_job_its_status(login, bed, work):
    render(
        login, "--devices", "10,", "--", "sh", "-c", '[ "$RANK_ID" = 0 ] && exec sleep 600; sleep 1; exit 7'
    )
    report = login("launch", "--json", status=7).json
    assert (report["first_failure"]["node"], report["first_failure"]["rank"]) == ("node2", 1)
    number = json.loads((work / "launch/run.json").read_text())["slurm_job"]
    assert "ExitCode=7:0" in bed.nodes[0].run(f"scontrol show job {number}")
    wait_until(lambda: not strays(bed), "the ranks to end", 30)


def test_a_detached_job_is_refused_again_and_cancelled(login, bed, work):
    render(login, "--devices", "1", "--", "sh", "-c", STUBBORN)
    login("launch", "--detach")
    assert "already running" in login("launch", status=2).stderr
    wait_until(lambda: login("logs").stdout.count("ready") == 2, "the ranks")
    assert login("status", "--json").json["state"] == "running"
    stopped = login("stop", "--json").json
    assert (stopped["state"], stopped["scheduler"].split()[-1]) == ("stopped", "CANCELLED")
    wait_until(lambda: not strays(bed), "the ranks to end", 30)


def test_what_slurm_or_the_allocation_refuses_is_shown(login):
    render(login, "--sbatch", "partition=nowhere")
    assert "invalid partition" in login("launch", status=2).stderr
    render(login, "--devices", "2,3")
    assert "no rank table can be made: device 3 of node2 has no address" in login("launch", status=1).stdout
