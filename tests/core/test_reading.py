import socket

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from npuenv._base.text import decode, read_text
from npuenv._base.yamlfile import parse_yaml
from npuenv.errors import NpuenvError
from npuenv.model.chips import family_of_model, parse_chip
from npuenv.model.cluster import Cluster, Device, Node, dump_cluster, ip_family, load_cluster
from npuenv.model.versions import VendorVersion
from npuenv.remote.hosts import read_hosts

INVENTORY = """# 训练集群
version: 1
chip: 910B
nodes:
  - host: 节点1
    host_ip: 192.0.2.1
    devices:
      - {id: 0, ip: 198.51.100.1}
  - host: 192.0.2.2
"""
READ = Cluster(
    (Node("节点1", "192.0.2.1", (Device(0, "198.51.100.1"),)), Node("192.0.2.2", "192.0.2.2")), "910b"
)


def load(tmp_path, content):
    (tmp_path / "cluster.yml").write_bytes(content.encode() if isinstance(content, str) else content)
    return load_cluster(tmp_path / "cluster.yml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\n\n"])
def test_an_inventory_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    assert load(tmp_path, INVENTORY.replace("\n", newline).encode(encoding)) == READ


def test_keys_read_in_any_case(tmp_path):
    assert load(tmp_path, INVENTORY.replace("host_ip", "Host-IP").replace("nodes", "Nodes")) == READ


def test_an_inventory_survives_writing(tmp_path):
    cluster = Cluster((Node("010", "2001:db8::1", (Device(0, "", 0),), "eth0", "1e3"), Node("null")), "910")
    assert load(tmp_path, dump_cluster(cluster)) == cluster


@pytest.mark.parametrize(
    ("old", "new", "message", "hint"),
    [
        ("host_ip", "hots_ip", "nodes[0]: unknown key 'hots_ip'", "Did you mean 'host_ip'?"),
        ("version: 1", "version: 2\nracks: 1", "format 2 is newer", "Upgrade"),
        ("198.51.100.1", "198.51.100.256", "nodes[0].devices[0].ip", "address"),
        ("节点1", "192.0.2.2", "listed twice", "Keep one"),
        ("节点1", "-oProxyCommand=x", "not a host name", "ssh"),
        ("    host_ip", "\thost_ip", "cluster.yml:6", "tabs"),
        ("chip: 910B", "chip: 910B\nchip: A3", "'chip' appears twice", "Keep one"),
        ("910B", "911b", "unknown chip", "910b"),
    ],
)
def test_a_bad_inventory_names_the_place_and_the_fix(tmp_path, old, new, message, hint):
    with pytest.raises(NpuenvError) as raised:
        load(tmp_path, INVENTORY.replace(old, new))
    assert message in raised.value.message
    assert hint in raised.value.hint


def test_yaml_scalars_stay_as_typed_and_aliases_work():
    text = "a: &base {python: 3.10, id: 010, on: no}\nb: {<<: *base, id: 2, none: ~}"
    assert parse_yaml(text, "x")["b"] == {"python": "3.10", "id": "2", "on": "no", "none": None}


@pytest.mark.parametrize(
    "text",
    ["[" * 1000, "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))],
    ids=["nesting", "aliases"],
)
def test_yaml_past_a_limit_is_refused(text):
    with pytest.raises(NpuenvError, match="limit"):
        parse_yaml(text, "x")


@given(st.text("0123456789.", max_size=16) | st.ip_addresses(v=4).map(str))
def test_the_fast_address_check_agrees_with_the_c_library(text):
    try:
        socket.inet_pton(socket.AF_INET, text)
    except OSError:
        assert ip_family(text) is None
    else:
        assert ip_family(text) == socket.AF_INET


def test_vendor_versions_are_in_release_order():
    order = [
        "7.0.T10",
        "8.0.RC1.alpha001",
        "8.0.RC1",
        "8.0.RC3",
        "8.0.0",
        "9.1.0-beta.3",
        "9.1.0",
        "25.0.rc1.1",
    ]
    assert sorted(order[3:] + order[:3], key=VendorVersion.parse) == order
    assert VendorVersion.parse("25.3.rc1") == VendorVersion.parse("25.3.RC1")
    assert VendorVersion.parse("25.0.rc1.1").matches("25.0.X")
    assert not VendorVersion.parse("8.0.RC1").matches("8.0.0")
    assert VendorVersion.parse("latest") is None


def test_a_bare_910b_is_first_generation_hardware_but_the_a2_family_when_typed():
    assert [family_of_model(name) for name in ("910B", "910B3", "910ProB", "Ascend910_9382")] == [
        "910",
        "910b",
        "910",
        "A3",
    ]
    assert [parse_chip(name) for name in ("910B", "a2", "a3", "Ascend310P3")] == [
        "910b",
        "910b",
        "A3",
        "310p",
    ]


def test_a_markdown_fence_is_dropped_and_lines_keep_their_numbers(tmp_path):
    path = tmp_path / "pasted.yml"
    path.write_text("\n```yaml\nchip: 910b\n```\n")
    assert read_text(path) == "\n\nchip: 910b\n"


@pytest.mark.parametrize("text", ["/home/jürgen/x", "name: café\nprefix: /srv/données/größe\n"])
def test_windows_1252_is_not_taken_for_gbk(tmp_path, text):
    (tmp_path / "saved").write_bytes(text.encode("cp1252"))
    assert read_text(tmp_path / "saved") == text


NUMBER = st.integers(0, 255)
LINES_UNLIKE_PROSE = st.one_of(
    st.builds("10.0.{}.{}".format, NUMBER, NUMBER),
    st.builds("peft{}1.{}.{}".format, st.sampled_from(["==", "~=", ">="]), NUMBER, NUMBER),
    st.builds("\x1b[1mtqdm\x1b[0m==4.{}".format, NUMBER),
    st.builds("name: {}{}".format, st.sampled_from(["节点", "机架", "鑫", "café"]), NUMBER),
)


@given(
    st.lists(LINES_UNLIKE_PROSE, min_size=1, max_size=40),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]),
)
@example(["peft>=1.6.6", "a~=1.26.3"], "utf-8")
@example(["# 节点", "10.2.6.192", "10.0.3.30"], "utf-8")
def test_addresses_and_versions_are_not_taken_for_another_encoding(lines, encoding):
    text = "".join(f"{line}\n" for line in lines)
    assert decode(text.encode(encoding), "saved") == text


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("count", [1, 2, 4])
def test_a_hostfile_of_short_addresses_is_not_taken_for_another_encoding(tmp_path, encoding, count):
    hosts = [f"10.0.0.{number + 1}" for number in range(count)]
    (tmp_path / "hostfile").write_text("".join(f"{host}\n" for host in hosts), encoding)
    assert [host.name for host in read_hosts(str(tmp_path / "hostfile"))] == hosts


def test_colour_codes_from_a_terminal_are_dropped(tmp_path):
    (tmp_path / "requirements.txt").write_text("\x1b[1mtqdm\x1b[0m==4.66.1\n")
    assert read_text(tmp_path / "requirements.txt") == "tqdm==4.66.1\n"
