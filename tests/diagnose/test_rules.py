"""Cases in which a careless rule would blame the wrong rank. The plain ones are in test_simulated_jobs.py."""

import pytest

from tests.support.job_simulator import GROUP, START, Job


@pytest.fixture
def blamed(diagnosed, tmp_path):
    return lambda job: [place["rank"] for place in diagnosed(job.write(tmp_path))["root_cause"]]


def test_ranks_that_all_time_out_alike_single_out_nobody(blamed):
    job = Job(8).start()
    for rank in range(8):
        job.notify_timeout(rank)
    assert blamed(job) == []


@pytest.mark.parametrize(
    "peers", [(1, 2, 1, 0), (1, 2, 0, 0), ("local",) * 4], ids=["tail", "ring", "no-edges"]
)
def test_waiting_without_an_end_singles_out_nobody(blamed, peers):
    job = Job(4, new=False).start()
    for rank, peer in enumerate(peers):
        job.notify_timeout(rank, peer=peer, delay=10 * rank)
    assert blamed(job) == []


def test_logs_that_were_not_gathered_are_not_suspects(blamed):
    job = Job(64, new=False).start(range(8))
    for rank in range(8):
        job.notify_timeout(rank, peer=rank + 1)
    assert blamed(job) == []


def test_a_rank_with_another_count_stands_out(blamed):
    job = Job(8).start()
    job.others_time_out()
    job.notify_timeout(job.culprit, count=255)
    assert blamed(job) == [job.culprit]


def test_an_error_that_a_victim_survived_does_not_make_it_a_suspect(blamed):
    job = Job(8)
    job.log(0, START + 100, "rtMalloc:ErrCode=207001", module="RUNTIME")
    job.plant("silent")
    assert blamed(job) == [job.culprit]


def test_a_rank_whose_own_fault_is_logged_as_a_timeout_is_no_victim(blamed):
    job = Job(8).start()
    job.log(job.culprit, job.failure - 1, "fftsplus task execute failed, err_type=4[fftsplus sdma error]")
    job.notify_timeout(job.culprit, delay=-job.exec_timeout)
    job.others_time_out()
    assert blamed(job) == [job.culprit]


def test_collectives_on_the_vector_cores_time_out_like_any_other(blamed):
    job = Job(8).start()
    for rank in job.others:
        text = "Aicore kernel execute failed, fault kernel_name=aiv_all_reduce_910b_float, retCode=507034"
        job.log(rank, job.failure + job.exec_timeout - 1, text, module="RUNTIME")
    job.others_time_out()
    assert blamed(job) == [job.culprit]


@pytest.mark.parametrize(
    ("text", "suspects"),
    [
        ("HcclCommResume:success", []),
        ("the above error log can be ignored", []),
        ("Process group work 3: error log can be ignored", [2]),
    ],
)
def test_errors_before_a_recovery_do_not_count(blamed, text, suspects):
    job = Job(8).start()
    for _ in range(50):
        job.log(2, START + 100, "Aicore kernel execute failed")
    job.log(2, START + 200, text, "INFO" if "Resume" in text else "ERROR")
    assert blamed(job) == suspects


def test_a_larger_earlier_run_leaves_no_suspects_behind(diagnosed, tmp_path):
    earlier = Job(8).start(at=START - 9000)
    earlier.log(7, START - 8000, "rtMalloc:ErrCode=207001")
    earlier.write(tmp_path)
    later = Job(4)
    later.pid_base = 5000
    document = diagnosed(later.start().write(tmp_path))
    assert (document["fault_found"], len(document["ranks"])) == (False, 4)


def test_lost_packets_are_blamed_on_a_peer_that_had_died(blamed):
    job = Job(16).start()
    job.cqe(0, 9)
    assert sorted(blamed(job)) == [0, 9]
    job.syslog(9, job.failure, f"Out of memory: Killed process {job.pid(9)} (python)")
    assert blamed(job) == [9]


def test_a_roll_call_that_is_cut_short_is_not_trusted(blamed):
    job = Job(24).start([0])
    job.roll_call(list(range(23)))
    next(lines for name, lines in job.files.items() if "debug" in name).pop()
    assert blamed(job) == [0]


def test_any_rank_can_pass_on_who_never_arrived(blamed):
    job = Job(8).start([2])
    job.log(2, START + 130, 'TopoDetect ERROR occur !!! fault_info["Failed to connect agent[5,7,]"]')
    assert blamed(job) == [5, 7]


def test_virtual_addresses_and_device_numbers_stay_on_their_host(blamed):
    job = Job(16, new=False).start()
    for rank in range(16):
        job.log(rank, START + 11, f"[Vnic]Listen on ip[192.1.2.{rank % 8}], devPhyId[{rank % 8}]", "INFO")
    job.log(8, job.failure, "   |  192.1.2.1(1)   |   192.1.2.0(0)   |  server  | no connect |")
    job.log(9, job.failure + 1, "connected p2p timeout, timeout:120 s.local logicDevid:1,remote physic id:5")
    assert blamed(job) == [13]


def test_peers_are_found_by_eid_on_ascend_950(blamed):
    job = Job(4)
    for rank in range(4):
        text = (
            f"[RootInfoDetect] nRanks[4], rank[{rank}], identifier[{GROUP}], devPhyId[{rank}], eid[ab{rank}]"
        )
        job.log(rank, START, text, "INFO")
    for rank in (0, 1):
        job.log(rank, job.failure, f"cqe error status[5], localInfo{{eid[ab{rank}]}}, remoteInfo{{eid[ab3]}}")
    assert blamed(job) == [3]


def test_without_the_clocks_a_late_rank_is_blamed_with_less_confidence(diagnosed, tmp_path):
    job = Job(16, clocks={"worker-1": (400, 0)}).start()
    for rank in range(16):
        job.notify_timeout(rank)
    assert diagnosed(job.write(tmp_path))["root_cause"] == []
    (tmp_path / "manifest.json").unlink()
    document = diagnosed(tmp_path)
    assert (document["confidence"], "same time" in document["reason"]) == ("medium", True)


def test_a_communicator_after_hundreds_of_others_is_known(blamed):
    job = Job(4).start()
    for rank in range(4):
        for number in range(300):
            job.join(rank, START + 20, f"group_{number}", 3 - rank, 4)
        job.notify_timeout(
            rank, peer=3 - job.culprit if rank != job.culprit else "local", group=("group_299", 3 - rank, 4)
        )
    assert blamed(job) == [job.culprit]
