"""Host logs, the npu_info transcripts and the monitor's samples."""

import json

import pytest

from tests.support.job_simulator import START, Job

HCCN = "/usr/local/Ascend/driver/tools/hccn_tool -i 2"
SMI = "/usr/local/bin/npu-smi info -i 2"
CARD = "00.0 Processing accelerators: Huawei Technologies Co., Ltd. Device d802 (rev 20)\n"
OLD_FLAP = "[devid 2]    Mon Sep  1 10:00:00 2025    LINK DOWN\n"


@pytest.fixture
def found(diagnosed, tmp_path):
    """The ids of the warnings and errors for a healthy job with these files beside it."""

    def run(**files):
        Job(8).start().write(tmp_path)
        for name, text in files.items():
            suffix = ".txt" if "info" in name else ".json" if "metrics" in name else ".csv"
            (tmp_path / "worker-0" / f"{name}{suffix}").write_text(text)
        return [each["id"] for each in diagnosed(tmp_path)["findings"] if each["severity"] != "info"]

    return run


@pytest.mark.parametrize(
    ("command", "before", "after", "finding"),
    [
        (f"{HCCN} -link_stat -g", OLD_FLAP, OLD_FLAP.replace("Sep  1", "Oct  9") + OLD_FLAP, "npu.port-flap"),
        (f"{HCCN} -link -g", "link status: UP", "link status: DOWN", "npu.port-flap"),
        ("lspci | grep acce", f"c1:{CARD}c2:{CARD}", f"c1:{CARD}", "npu.card-lost"),
        (f"{SMI} -c 0 -t health", "\tError Code   : NA", "\tError Code   : 80E18402", "npu.health-alarm"),
        (f"{SMI} -t ecc", "HBM Double Bit Error Count : 1", "HBM Double Bit Error Count : 2", "npu.hbm-ecc"),
        (f"{HCCN} -stat -g", "roce_rx_err_pkt_num:3", "roce_rx_err_pkt_num:9", "npu.packet-errors"),
    ],
)
def test_only_a_change_during_the_job_is_reported(found, command, before, after, finding):
    before, after = (f"{command}\n{text}\n" for text in (before, after))
    assert found(npu_info_before=before, npu_info_after=after) == [finding]
    assert found(npu_info_before=before, npu_info_after=before) == []


def test_without_the_earlier_transcript_an_old_flap_is_not_the_jobs(found):
    assert found(npu_info_after=f"{HCCN} -link_stat -g\n{OLD_FLAP}") == []


@pytest.mark.parametrize(
    ("slow_samples", "busy", "celsius", "findings"),
    [(6, 90, 60, ["npu.throttling"]), (6, 90, 106, ["npu.overheating"]), (3, 90, 106, []), (6, 0, 40, [])],
)
def test_a_slow_clock_counts_once_it_lasts_under_load(found, slow_samples, busy, celsius, findings):
    rows = (
        f"{START + 15 * n},0,{busy},1800,{900 if n < slow_samples else 1800},{celsius}\n" for n in range(9)
    )
    assert (
        found(npu_smi_0_details="time,dev_id,aicore_rate,rated_freq,freq,temp\n" + "".join(rows) + "17")
        == findings
    )


@pytest.mark.parametrize(("pauses", "findings"), [(50_000, ["npu.congestion"]), (500, [])])
def test_pause_frames_show_congestion(found, pauses, findings):
    text = (
        "timestamp,mac_rx_pfc_pkt_num,mac_rx_total_pkt_num\n"
        f"{START},70000,0\n{START + 15},{70000 + pauses},1E+6\n"
    )
    assert found(npu_0_details=text) == findings


@pytest.mark.parametrize(
    ("cores", "last", "findings"),
    [
        (4, [130] * 9, ["host.cpu-contention"]),
        (64, [130] * 3 + [20] * 6, ["host.cpu-contention"]),
        (64, [2] * 9, []),
    ],
    ids=["all-cores-busy", "one-rank-starved", "an-idle-helper"],
)
def test_cpu_contention(found, cores, last, findings):
    use = {f"node_cpu_{pid}": percents for pid, percents in enumerate([[130] * 9, [130] * 9, last])}
    samples = {
        name: [[START + 15 * n, str(value)] for n, value in enumerate(each)] for name, each in use.items()
    }
    assert found(**{f"host_metrics_{cores}": json.dumps(samples)}) == findings


def test_a_kill_from_before_the_job_is_no_fault(diagnosed, tmp_path):
    job = Job(8).start()
    job.syslog(0, START - 86400, f"Out of memory: Killed process {job.pid(0)} (python)")
    document = diagnosed(job.write(tmp_path))
    assert (document["fault_found"], document["findings"][0]["id"]) == (False, "diagnose.other-times")


def test_a_kill_in_a_container_explains_the_silent_rank_on_that_node(diagnosed, tmp_path):
    job = Job(16, clocks={"worker-0": (0, 0), "worker-1": (-40, 28800)})
    job.culprit = 11
    planted = job.plant("silent")
    job.syslog(11, job.failure, "Memory cgroup out of memory: Killed process 987654 (python)")
    job.syslog(0, job.failure - 9, "EXT4-fs error (device sdb): elsewhere")
    document = diagnosed(job.write(tmp_path))
    assert (document["root_cause"], document["cause"]["id"]) == (planted, "host.out-of-memory")


def test_a_kill_is_found_in_a_flood_of_other_messages(diagnosed, tmp_path):
    job = Job(8).start()
    job.syslog(0, START, "nf_conntrack: table full, dropping packet")
    flood = job.files["worker-0/syslog"] * 20_000
    job.syslog(0, START + 20, f"Out of memory: Killed process {job.pid(0)} (python)")
    job.files["worker-0/syslog"] = [*flood, job.files["worker-0/syslog"][-1], *flood]
    assert diagnosed(job.write(tmp_path))["cause"]["evidence"]["line"] == 20_001
