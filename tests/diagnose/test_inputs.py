"""Every shape in which logs arrive, and the command's own behaviour."""

import gzip
import os
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npuenv.errors import NpuenvError
from npuenv.faults.diagnose.reading import files
from tests.support.job_simulator import FAULTS, Job


@pytest.fixture
def job(tmp_path):
    job = Job(16, seed=3)
    job.plant("out_of_memory")
    job.write(tmp_path / "logs")
    return job


def test_the_verdict_is_short_and_cites_its_line(npuenv, job):
    result = npuenv("diagnose", "logs", status=1)
    assert result.stdout.startswith(f"Root cause: worker-0 device-{job.culprit} (rank {job.culprit})\n")
    assert len(result.stdout.splitlines()) < 12
    place = result.stdout.splitlines()[2].split()[1].split(":")
    assert "207001" in (npuenv.cwd / "logs" / place[0]).read_text().splitlines()[int(place[1]) - 1]
    assert f"next: less +{place[1]}g logs/{place[0]}" in result.stderr


def test_clean_logs_exit_with_0(npuenv, tmp_path):
    assert npuenv("diagnose", Job(8).start().write(tmp_path / "logs")).stdout.startswith("No fault")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["empty"], "empty holds no logs"),
        (["absent"], "absent does not exist"),
        (["-"], "stdin holds nothing but empty logs"),
        (["noise.bin"], "it is not text"),
        (["empty", "--job", "empty"], "--job already says"),
    ],
)
def test_nothing_to_read_exits_with_2(npuenv, tmp_path, arguments, message):
    (tmp_path / "empty").mkdir()
    (tmp_path / "noise.bin").write_bytes(bytes(range(256)) * 9)
    assert message in npuenv("diagnose", *arguments, status=2).stderr


@pytest.mark.parametrize("kind", ["gztar", "zip"])
def test_an_archive_is_read_by_name_and_from_a_pipe(npuenv, job, tmp_path, kind):
    archive = shutil.make_archive(str(tmp_path / "bundle"), kind, tmp_path, "logs")
    with open(archive, "rb") as stream:  # noqa: PTH123
        arguments = {"stdin": stream.read()} if kind == "gztar" else {}
    result = npuenv("diagnose", *([] if arguments else [archive]), "--json", status=1, **arguments)
    assert result.json["root_cause"] == [job.place(job.culprit)]


def test_one_workers_folder_keeps_its_name(diagnosed, job, tmp_path):
    assert diagnosed(tmp_path / "logs/worker-0")["root_cause"] == [job.place(job.culprit)]


@pytest.mark.parametrize("inner", ["ascend/log", "asys_output_20251009085320000/dfx/log/host/cann"])
def test_one_hosts_logs_name_no_worker(diagnosed, job, tmp_path, inner):
    shutil.copytree(tmp_path / "logs/worker-0/process_log", tmp_path / "one" / inner)
    assert diagnosed(tmp_path / "one")["root_cause"] == [job.place(job.culprit) | {"worker": None}]


def test_folders_named_after_hosts_are_workers(diagnosed, job, tmp_path):
    for number, name in enumerate(("alpha", "beta")):
        (tmp_path / f"logs/worker-{number}").rename(tmp_path / "logs" / name)
    document = diagnosed(tmp_path)
    assert (document["root_cause"][0]["worker"], len(document["ranks"])) == ("alpha", 16)


def test_nodes_that_log_into_one_folder_are_told_apart(diagnosed, tmp_path):
    job = Job(16, seed=3)
    job.pid = lambda rank: 4000 + rank
    job.worker = lambda _rank: "shared"
    job.plant("silent")
    document = diagnosed(job.write(tmp_path))
    assert ([place["rank"] for place in document["root_cause"]], len(document["ranks"])) == (
        [job.culprit],
        16,
    )


def gzipped(path):
    path.with_name(f"{path.name}.1.gz").write_bytes(gzip.compress(path.read_bytes()))
    path.unlink()


DAMAGE = {
    "cut": lambda data: b"ime[3] cut short\n" + data + b"[ERROR] HCCL(4",
    "coloured": lambda data: data.replace(b"[ERROR]", b"[\x1b[31mERROR\x1b[0m]"),
    "prefixed": lambda data: b"".join(
        b"\x1b[36m(Worker pid=7)\x1b[0m " + line for line in data.splitlines(True)
    ),
    "joined": lambda data: data.replace(b"\n", b""),
    "crlf": lambda data: data.replace(b"\n", b"\r\n"),
    "nuls": lambda data: b"\0" * 5000 + data,
    "tight": lambda data: (
        data.replace(b"] HCCL", b"]HCCL").replace(b",python)", b",)").replace(b" [source", b"[source")
    ),
}


@pytest.mark.parametrize("damage", [*DAMAGE, "gzipped"])
def test_damaged_logs_give_the_same_verdict(diagnosed, job, tmp_path, damage):
    for path in list((tmp_path / "logs").rglob("*.log")):
        gzipped(path) if damage == "gzipped" else path.write_bytes(DAMAGE[damage](path.read_bytes()))
    document = diagnosed(tmp_path / "logs")
    assert (document["root_cause"], document["cause"]["id"]) == (
        [job.place(job.culprit)],
        "npu.out-of-memory",
    )


def test_pipes_loops_and_broken_files_cost_only_themselves(diagnosed, job, tmp_path):
    worker = tmp_path / "logs/worker-1"
    os.mkfifo(worker / "rank-9.log")
    (worker / "loop").symlink_to("..")
    (worker / "knot.log").symlink_to("knot.log")
    (worker / "messages.1.gz").write_bytes(b"\x1f\x8b\x08 not gzip at all")
    document = diagnosed(tmp_path / "logs")
    assert (document["root_cause"], len(document["ranks"])) == ([job.place(job.culprit)], 16)
    (unread,) = (finding for finding in document["findings"] if finding["id"] == "diagnose.unread")
    assert any(line.startswith("worker-1/messages.1.gz: ") for line in unread["evidence"])


def test_a_1_gb_line_is_read_within_300_mb(npuenv, job, tmp_path):
    path = next((tmp_path / "logs/worker-0/process_log/debug/plog").glob(f"plog-{job.pid(job.culprit)}_*"))
    error = path.read_bytes()
    with path.open("wb") as stream:
        stream.write(b"[INFO] a line without end ")
        stream.seek(1 << 30)
        stream.write(b"\n" + error)
    result = npuenv("diagnose", "logs", "--json", status=1, wrapper=["prlimit", f"--data={300 << 20}"])
    assert (result.json["root_cause"], result.json["cause"]["evidence"]["line"]) == (
        [job.place(job.culprit)],
        2,
    )


def test_many_processes_read_what_one_does(diagnosed, job, tmp_path, monkeypatch):
    alone = diagnosed(tmp_path / "logs")
    monkeypatch.setattr(files, "_BYTES_A_PROCESS", 1)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _pid: range(3))
    assert diagnosed(tmp_path / "logs") == alone


def _sample_lines():
    lines = []
    for number, name in enumerate(FAULTS):
        job = Job(4, number, new=number % 2)
        job.plant(name)
        lines += [line for each in job.files.values() for line in each]
    return [
        *sorted({line.split("]", 3)[-1]: line for line in lines}.values()),
        "npuenv: rank 1 exited with status 137 at 1760000000",
        "  rank      : 2 (local_rank: 2)\n  exitcode  : -9 (pid: 42)",
        "[rank1]: [ERROR] 2025-01-01-10:00:00 (PID:9, Device:0, RankID:0) ERR00100",
        "/usr/local/Ascend/driver/tools/hccn_tool -i 0 -link_stat -g\n"
        "[devid 0] Tue Aug  1 14:44:40 2022 LINK DOWN",
        "/usr/local/bin/npu-smi info -i 0 -t usages\nHBM Capacity(MB) : 31129",
        "time,dev_id,freq,temp\n1,0,1000,40\n2,0,800,50\n99,0,800,50",
        '{"node_cpu_1": [[1, "800"], [99, "800"]]}',
    ]


_NAMES = ("plog-1_2.log", "plog-2_2.log", "rank-1.log", "job.out", "messages", "npu_info_after.txt")
_MONITOR_NAMES = ("npu_smi_0_details.csv", "npu_0_details.csv", "host_metrics_8.json")
_EDITS = st.tuples(
    st.integers(0, 400),
    st.integers(0, 9),
    st.sampled_from([b"", b"0", b"9" * 30, b"]", b"-1", b"\xff", "²".encode()]),
)


@given(
    st.dictionaries(
        st.sampled_from(_NAMES + _MONITOR_NAMES),
        st.lists(st.tuples(st.sampled_from(_sample_lines()), st.none() | _EDITS), max_size=12),
    )
)
def test_any_mix_of_mangled_lines_gives_a_diagnosis_or_a_refusal(diagnosed, tmp_path_factory, logs):
    (folder := tmp_path_factory.getbasetemp() / "mangled").mkdir(exist_ok=True)
    for name in _NAMES + _MONITOR_NAMES:
        content = b""
        for line, edit in logs.get(name, ()):
            at, removed, added = edit or (0, 0, b"")
            at %= len(line)
            content += line.encode()[:at] + added + line.encode()[at + removed :] + b"\n"
        (folder / name).write_bytes(content)
    try:
        document = diagnosed(folder)
    except NpuenvError as error:
        assert "mangled holds" in error.message
    else:
        assert document["fault_found"] == any(
            finding["severity"] == "error" for finding in document["findings"]
        )
