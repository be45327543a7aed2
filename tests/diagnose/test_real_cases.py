"""Ascend FaultDiag's own test logs, against the verdicts that it gave."""

import csv

import pytest

from tests.support import needs

CASES = [
    "aicpu_notify",
    "cqe",
    "event_timeout",
    "host_os",
    "init_timeout",
    "mixed_8npu",
    "notify_chain_local",
    "notify_cycle",
    "notify_index",
    "signature_mix",
    "transport_init",
]


@pytest.fixture
def logs():
    return needs.samples("faultlogs")


def ids(document):
    return {finding["id"] for finding in document["findings"]}


@pytest.mark.parametrize("case", CASES)
def test_the_same_devices_are_named(diagnosed, logs, case):
    with (logs / "EXPECTED.tsv").open() as table:
        row = next(row for row in csv.DictReader(table, delimiter="\t") if row["case"] == case)
    document = diagnosed(logs / case)
    named = {f"{place['worker']} device-{place['device']}" for place in document["root_cause"]}
    assert named == set(row["root_cause_devices"].split(", ")) - {"Unknown Device"}
    assert document["fault_found"]


def test_a_rank_that_never_arrived_is_named(npuenv, logs):
    result = npuenv("diagnose", logs / "init_missing_rank", "--json", status=1)
    assert result.json["root_cause"] == [{"worker": None, "device": None, "rank": 7}]


def test_the_wait_chain_is_followed(diagnosed, logs):
    assert diagnosed(logs / "notify_chain_local")["wait_chains"] == [
        [f"worker-0 device-{n} (rank {n})" for n in range(3)]
    ]


def test_host_faults_are_found_without_any_cann_log(diagnosed, logs):
    assert ids(diagnosed(logs / "host_os")) == {
        "host.file-system",
        "host.out-of-memory",
        "host.connection-table",
        "host.memory-fault",
        "host.service-down",
    }


def test_the_port_flap_explains_the_lost_packets(diagnosed, logs):
    document = diagnosed(logs / "mixed_8npu")
    assert document["cause"]["id"] == "npu.port-flap"
    assert {"npu.overheating", "npu.congestion", "npu.packet-errors", "cann.not-loaded"} <= ids(document)


def test_changes_in_the_cards_are_found(diagnosed, logs):
    found = ids(diagnosed(logs / "signature_mix"))
    assert {"npu.card-lost", "npu.optics", "npu.fec-off", "npu.no-address", "npu.hbm-shrunk"} <= found
