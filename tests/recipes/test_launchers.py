import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npuenv.errors import NpuenvError
from npuenv.launch.symmetric import parse_heap_size
from npuenv.model.shmem import NODE_FILES, tls_info
from tests.support.ascend_node import put
from tests.support.environments import tiny_environment


def inventory(folder, *addresses, chip="910b"):
    nodes = [{"host": f"node{n}", "host_ip": ip, "devices": [{"id": 0}]} for n, ip in enumerate(addresses, 1)]
    (folder / "cluster.yml").write_text(json.dumps({"chip": chip, "nodes": nodes}))


def render(npuenv, *arguments, **options):
    return npuenv("render-launch", "--env", "none", "--launcher", "shmem", *arguments, "--", "env", **options)


def test_each_process_gets_its_rank_device_and_key_and_all_get_one_address_and_heap(npuenv, tmp_path):
    for node in ("rehearsal-0", "rehearsal-1"):
        for name in NODE_FILES:
            put(tmp_path / "keys" / node / name, node)
    render(npuenv, "--nodes", "2", "--devices", "2", "--heap-size", "1.5g", "--node-files", "keys")
    npuenv("launch", "launch", env={"SHMEM_SYMMETRIC_SIZE": "1", "EP_OPENSSL_PATH": "/ssl"})
    port = json.loads((tmp_path / "launch/job.json").read_text())["master_port"]
    for rank in range(4):
        lines = (tmp_path / f"launch/logs/rank-{rank}.log").read_text().splitlines()
        seen = dict(line.split("=", 1) for line in lines if line.startswith("SHMEM_"))
        wanted = {
            "SHMEM_PE": str(rank),
            "SHMEM_N_PES": "4",
            "SHMEM_DEVICE_ID": str(rank % 2),
            "SHMEM_IP_PORT": f"tcp://127.0.0.1:{port}",
            "SHMEM_SYMMETRIC_SIZE": str(1536 << 20),
            "SHMEM_TLS_INFO": tls_info(str(tmp_path / f"launch/private/{rank // 2}"), "/ssl"),
        }
        assert seen.items() >= wanted.items()


def test_a_job_across_nodes_never_meets_on_loopback(npuenv, tmp_path):
    inventory(tmp_path, "127.0.1.1", "192.0.2.2")
    assert "127.0.1.1" in render(npuenv, status=2).stderr
    assert not (tmp_path / "launch").exists()


def test_real_nodes_without_certificates_get_a_warning(npuenv, tmp_path):
    inventory(tmp_path, "192.0.2.1", "192.0.2.2")
    assert "Run: npuenv shmem certs" in render(npuenv).stderr


def test_what_cannot_run_is_refused_when_rendered(npuenv, tmp_path):
    tiny_environment(npuenv, stack="")
    told = npuenv("render-launch", "--launcher", "oshrun", status=2).stderr
    assert "npuenv build openshmem --env" in told
    assert "is for SHMEM jobs" in npuenv("render-launch", "--heap-size", "1G", status=2).stderr
    assert "cannot be a heap's size" in render(npuenv, "-e", "SHMEM_SYMMETRIC_SIZE=lots", status=2).stderr
    inventory(tmp_path, "192.0.2.1", "192.0.2.2", chip="910")
    assert "910" in render(npuenv, status=2).stderr


@pytest.mark.parametrize("text", ["2G", "2 GiB", "2048mb", "2147483648"])
def test_sizes_are_binary_however_spelt(text):
    assert parse_heap_size(text) == 2 << 30


@given(st.text("0123456789.KMGTiB -e²", max_size=20))
def test_any_text_is_a_size_or_an_error(text):
    with contextlib.suppress(NpuenvError):
        assert parse_heap_size(text) >= 2 << 20
