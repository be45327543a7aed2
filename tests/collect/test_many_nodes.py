import json
import shutil

import pytest

from npuenv.model.fault_bundle import load_manifest
from npuenv.model.job import load_job
from tests.collect.bundles import (
    MIB,
    assert_accounted_for,
    assert_faultdiag_reads,
    assert_nowhere,
    files_of,
    log_line,
    plog,
    reasons,
)
from tests.collect.nodes import DEVICES, fill_node
from tests.support.ascend_node import put
from tests.support.testbed import Testbed, wait_until

pytestmark = pytest.mark.slow

SECRETS = ("from-a-variable-9", "from-the-command-9", "in-a-log-9")
# Each rank logs as CANN would. Rank 3 runs out of memory once the monitor has its first samples.
TRAIN = f"""
log() {{
    mkdir -p "$ASCEND_PROCESS_LOG_PATH/$1/plog"
    echo "[$2] HCCL($$,python3):$(date +%F-%T.000.000) [x.cc:1]$3" \\
        >>"$ASCEND_PROCESS_LOG_PATH/$1/plog/plog-$$_20260301101500123.log"
}}
log run INFO "hcom init by file success, rankNum[6], rank[$RANK_ID], server[x], device[$DEVICE_ID]"
log debug WARNING "started with $HF_TOKEN and $2 and password={SECRETS[2]}"
echo graph >"$DUMP_GRAPH_PATH/ge_proto_$RANK_ID.txt"
until [ -e "$ASCEND_WORK_PATH/../monitor/npu_1_details.csv" ]; do sleep 0.1; done
echo "rank $RANK_ID is up, as $HF_TOKEN"
[ "$RANK_ID" = 3 ] || exec sleep 600
until [ -e "$HOME/fail" ]; do sleep 0.1; done
log debug ERROR "EL0004: Failed to allocate memory."
exit 7
"""


def bed_of(folder, count, **options):
    bed = Testbed(folder, count, **options)
    for index, node in enumerate(bed.nodes):
        fill_node(node.tree, index)
    return bed


def test_a_failed_job_gives_one_bundle_with_a_dead_node_in_the_manifest(npuenv, tmp_path):
    bed = bed_of(tmp_path / "bed", 3, user="root")
    for node in bed.nodes:
        put(node.home / "train.sh", TRAIN)
    put(
        bed.nodes[1].tree / "usr/local/bin/date",
        '#!/bin/sh\nTZ=CST-8 exec /bin/date -d "+90 seconds" "$@"',
        0o755,
    )
    with bed:
        npuenv("discover", *bed.options, "-o", "cluster.yml", wrapper=bed.wrapper)
        settings = ["--env", "none", "--launcher", "ranktable", "--monitor", "--dump-graph", "2"]
        command = ["sh", "/home/root/train.sh", "--api-key", SECRETS[1]]
        npuenv(
            "render-launch", *settings, "--node-dir", "job", "-e", f"HF_TOKEN={SECRETS[0]}", "--", *command
        )
        launch = npuenv.start("launch", "launch", "--ssh-config", bed.ssh_config, wrapper=bed.wrapper)
        logs = [tmp_path / f"launch/logs/rank-{rank}.log" for rank in range(6)]
        wait_until(lambda: all(log.exists() and "is up" in log.read_text() for log in logs), "the ranks")
        put(bed.nodes[1].home / "fail", "")
        assert "npuenv collect --job launch --diagnose" in launch.communicate()[0]
        bed.nodes[2].stop_sshd()
        result = npuenv("collect", "--job", "launch", "--diagnose", "--json", wrapper=bed.wrapper, status=1)
        wait_until(lambda: not bed.processes(), "the nodes to be idle")
        assert not [left for node in bed.nodes for left in node.path("/tmp").glob("npuenv-collect-*")]
    (bundle,) = tmp_path.glob("npuenv-faults-*")
    first, second, dead = load_manifest(bundle).workers
    for worker, ranks in ((first, (0, 1)), (second, (2, 3))):
        folder = bundle / worker.folder
        assert_faultdiag_reads(folder, DEVICES)
        assert files_of(folder / "console") == [*(f"rank-{n}.log" for n in ranks), f"{worker.name}-start.log"]
        assert files_of(folder / "graph") == [f"ge/ge_proto_{rank}.txt" for rank in ranks]
        assert json.loads((folder / "doctor.json").read_text())["nodes"][0]["name"] == worker.host
        assert (worker.outcome, worker.missed) == ("ok", ())
    assert abs(first.clock.offset) < 5 and abs(second.clock.offset - 90) < 5
    assert (second.clock.utc_offset, second.clock.time_zone) == (8 * 3600, "CST")
    assert (dead.host, dead.outcome, dead.clock, reasons(dead)) == (
        "node3",
        "unreachable",
        None,
        {"node3": "unreachable"},
    )
    assert "rank 5 is up" in (bundle / "worker-2/console/rank-5.log").read_text()
    assert load_job(bundle).command[-2:] == ("--api-key", "***") and (bundle / "rank_table.json").exists()
    assert_nowhere(bundle, SECRETS)
    assert_accounted_for(bundle)
    assert [cause["rank"] for cause in result.json["diagnosis"]["root_cause"]] == [3]


def test_bare_nodes_behind_banners_send_their_files_intact(npuenv, tmp_path):
    bed = bed_of(tmp_path / "bed", 3, bare=True, banner=True)
    text = "".join(log_line(f"step {n}") for n in range(30_000))
    dump = bytes(range(256)) * 4096
    plog(bed.nodes[0].home / "ascend/log", text)
    put(bed.nodes[0].home / "run/empty.log", "")
    put(bed.nodes[0].home / "run/extra-info/data-dump/0/tensor", "").write_bytes(dump)
    plog(bed.nodes[1].home / "ascend/log", log_line("first", "ERROR") + text * 3)
    with bed:
        bed.nodes[2].hang()
        limits = ["--max-size", "5MB", "--connect-timeout", "3"]
        result = npuenv(
            "collect", *bed.options, *limits, "--task-dir", "~/run", "-o", "out", wrapper=bed.wrapper
        )
    out = tmp_path / "out"
    assert next(out.glob("worker-0/process_log/debug/plog/*")).read_text() == text
    assert (out / "worker-0/data-dump/0/tensor").read_bytes() == dump
    assert (out / "worker-0/console/worker-0-empty.log").read_text() == ""
    cut = next(out.glob("worker-1/process_log/debug/plog/*")).read_text()
    assert (
        cut.startswith(log_line("first", "ERROR")) and cut.endswith(text) and 4 * MIB < len(cut) < 5_000_000
    )
    assert [worker.outcome for worker in load_manifest(out).workers] == ["ok", "ok", "timed_out"]
    assert "from 2 of 3 nodes" in result.stdout and "warning: node3: timed out" in result.stderr
    assert_accounted_for(out)


def test_a_node_lost_in_mid_transfer_keeps_what_had_arrived(npuenv, tmp_path):
    bed = bed_of(tmp_path / "bed", 1)
    (node,) = bed.nodes
    for pid in (1, 2):
        plog(node.home / "ascend/log", log_line("arrived") * 1000, pid=pid)
    stall = '#!/bin/sh\n/usr/bin/head "$@" || exit\ncase $* in *plog-*) touch ~/stalled; sleep 600 ;; esac'
    put(node.tree / "usr/local/bin/head", stall, 0o755)
    with bed:
        collect = npuenv.start("collect", *bed.options, "-o", "out", wrapper=bed.wrapper)
        wait_until(
            lambda: (node.home / "stalled").exists() and list(tmp_path.rglob("out/**/plog-*")), "the log"
        )
        node.stop_sshd()
        assert "node1: unreachable" in collect.communicate()[0]
    (worker,) = load_manifest(tmp_path / "out").workers
    (partial,) = (file for file in worker.files if file.kind == "cann_log")
    assert "broke off" in partial.cut and partial.size > 0
    assert [gap.reason for gap in worker.missed if gap.kind == "cann_log"] == ["unreachable"]
    assert_accounted_for(tmp_path / "out")


def test_when_no_node_answers_the_status_says_so(npuenv, tmp_path):
    with Testbed(tmp_path / "bed", 1) as bed:
        bed.nodes[0].stop_sshd()
        result = npuenv("collect", *bed.options, "--json", wrapper=bed.wrapper, status=1)
    assert [worker["outcome"] for worker in result.json["workers"]] == ["unreachable"]


def test_each_node_of_a_rehearsal_is_a_worker(npuenv, tmp_path):
    npuenv("render-launch", "--nodes", "2", "--env", "none", "--", "sh", "-c", "echo hello; exit 1")
    npuenv("launch", "launch", status=None)
    shutil.copytree(tmp_path / "launch/logs", tmp_path / "other-logs")
    npuenv("collect", "--job", "launch", "--layout", "asys", "-o", "out")
    (bundle,) = (tmp_path / "out").iterdir()
    for index in (0, 1):
        assert files_of(bundle / f"worker-{index}/dfx/log/host/console") == [f"rank-{index}.log", "start.log"]
    assert_accounted_for(bundle)
