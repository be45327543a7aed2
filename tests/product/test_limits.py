"""Input past a stated limit is refused in words, under a cap on memory and on processor time."""

import gzip
import tarfile

import pytest

from npuenv import limits
from tests.support import needs

ALIASES = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
READERS_OF_YAML = [
    "render-launch --cluster {}",
    "create {}",
    "diagnose --signatures {} .",
]


@pytest.fixture
def capped(npuenv):
    caps = [needs.program("prlimit"), f"--data={1024 * limits.MIB}", "--cpu=20"]
    # No node may be contacted, should a limit fail to hold.
    needs.root()
    return lambda line, status=2: npuenv(*line.split(), wrapper=["unshare", "-n", *caps], status=status)


@pytest.mark.parametrize("command", READERS_OF_YAML)
@pytest.mark.parametrize(
    ("text", "told"),
    [(ALIASES, f"{limits.DOCUMENT_VALUES:,}"), ("a: " + "[" * 100_000, str(limits.NESTING_DEPTH))],
    ids=["aliases", "nesting"],
)
def test_yaml_that_expands_or_nests(capped, tmp_path, command, text, told):
    (tmp_path / "input.yml").write_text(text)
    assert told in capped(command.format("input.yml")).stderr


@pytest.mark.parametrize("command", [*READERS_OF_YAML, "discover --hosts {}", "ranktable check {}"])
def test_a_huge_file(capped, tmp_path, command):
    with (tmp_path / "input.yml").open("wb") as stream:
        stream.write(b"# a comment\n" * 1000)
        stream.truncate(8 << 30)
    assert "larger than the limit" in capped(command.format("input.yml")).stderr


@pytest.mark.parametrize("hosts", ["n[1-999999999999]", "r[1-9999]n[1-9999]c[1-9999]"])
@pytest.mark.parametrize("command", ["discover --hosts", "render-launch --hosts"])
def test_a_node_set_that_expands(capped, command, hosts):
    assert f"{limits.NODES:,}" in capped(f"{command} {hosts}").stderr


def test_a_rehearsal_of_too_many_nodes(capped):
    assert "--nodes" in capped("render-launch --env none --nodes 999999999").stderr


@pytest.mark.parametrize("command", ["diagnose", "create"])
def test_an_archive_that_expands(capped, tmp_path, command):
    member = tarfile.TarInfo("worker-0/console/rank-0.log")
    member.size = 64 << 30
    zeros = gzip.compress(bytes(64 * limits.MIB))
    (tmp_path / "faults.tar.gz").write_bytes(gzip.compress(member.tobuf()) + zeros * 16)
    assert "faults.tar.gz" in capped(f"{command} faults.tar.gz").stderr
    assert sum(path.stat().st_size for path in tmp_path.rglob("*") if path.is_file()) < 10 * limits.MIB
