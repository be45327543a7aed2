"""A job that really ran and failed, diagnosed from its launch folder, on its nodes, and from its bundle."""

import pytest

PROGRAM = """
import os, signal, sys, time
if os.environ["RANK_ID"] != "2":
    time.sleep(600)
time.sleep(1)
{failure}
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        ("raise ValueError('bad batch')", "job.exception"),
        ("os.kill(os.getpid(), signal.SIGKILL)", "job.killed"),
    ],
)
def test_the_failed_rank_is_named(npuenv, tmp_path, failure, cause):
    (tmp_path / "train.py").write_text(PROGRAM.format(failure=failure))
    shape = ("--nodes", 2, "--devices", 2, "--env", "none", "--launcher", "ranktable")
    npuenv("render-launch", *shape, "--", "python3", tmp_path / "train.py")
    assert npuenv("launch", "launch", status=None).status != 0
    npuenv("collect", "--job", "launch", "--output", "bundle")
    for source in (["launch"], ["--job", "launch"], ["bundle"]):
        document = npuenv("diagnose", *source, "--json", status=1).json
        assert document["root_cause"] == [{"worker": "worker-1", "device": 0, "rank": 2}], source
        assert (document["cause"]["id"], document["states"]) == (cause, {"suspect": 1, "stopped": 3})
