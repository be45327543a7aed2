import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npuenv.errors import NpuenvError
from npuenv.remote.fleet import Fleet
from npuenv.remote.hosts import Host, fold, parse_hostfile, read_hosts
from npuenv.remote.results import folded_lines


def names(text):
    return [host.name for host in read_hosts(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("node[08-10]", ["node08", "node09", "node10"]),
        ("zeta,node[1-2],alpha", ["zeta", "node1", "node2", "alpha"]),
        ("node[3,1-2]", ["node3", "node1", "node2"]),
        ("b a;c，d", ["b", "a", "c", "d"]),
        ("node[1, 3]", ["node1", "node3"]),
        ("node[1-4]!node[2-3]", ["node1", "node4"]),
        ("node[1-4]&node[3-9]", ["node3", "node4"]),
        ("r[1-2]n[1-2]", ["r1n1", "r1n2", "r2n1", "r2n2"]),
        ("node[1-5/2],node1", ["node1", "node3", "node5"]),
        ("192.0.2.[9-10],me@head,2001:db8::1", ["192.0.2.9", "192.0.2.10", "me@head", "2001:db8::1"]),
    ],
)
def test_node_sets_keep_the_order_given(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize(
    "content",
    [
        b"b slots=8\na slots=2\n",
        b"# Open MPI\nb  slots = 8 max-slots=16 # rack 1\n\n\ta\tSLOTS=2",
        b"b:8\r\na:2\r\n",
        b"b 8\na 2\n",
        b"Host,Slots\nb,8\na,2\n",
        b"b slots=4\na\nb slots=4\na\n",
        b'"b",slots=8\n"a",slots=2\n',
        codecs.BOM_UTF8 + b"b slots=8\na slots=2\n",
        "b slots=8\na slots=2\n".encode("utf-16"),
        "# 训练节点\nb slots＝8\na slots=2\n".encode("gbk"),
    ],
)
def test_hostfiles_as_people_save_them(tmp_path, content):
    (tmp_path / "hosts").write_bytes(content)
    assert read_hosts(str(tmp_path / "hosts")) == (Host("b", 8), Host("a", 2))


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "names no host"),
        ("node[1-", "not a node set"),
        ("node[9-1]", "not a node set"),
        ("-oProxyCommand", "not a host name"),
        ("a$(id)", "not a host name"),
        ("node[1-99999999999999]", "limit of 100,000"),
        ("a[1-1000]b[1-1000]", "limit of 100,000"),
        ("node1,2", "'2' is a number"),
        ("a slot=8", "unknown setting 'slot'"),
        ("a slots=many", "no whole number"),
        ("hosts.txt", "cannot read hosts.txt"),
        ("version: 1", "an inventory"),
        ("192.0.2.1 node1\n192.0.2.2 node2", "an address and a name"),
    ],
)
def test_bad_hosts_are_explained(text, problem):
    with pytest.raises(NpuenvError, match=problem):
        read_hosts(text)


def test_names_fold_into_ranges():
    assert fold(["node03", "node01", "node02", "node16", "2001:db8::1"]) == "node[01-03,16],2001:db8::1"
    assert fold([]) == ""


@given(st.lists(st.from_regex(r"[ab][ab0-9.-]{0,6}", fullmatch=True), min_size=1, max_size=8))
def test_folding_loses_no_name(hosts):
    assert {host.name for host in parse_hostfile(fold(hosts), "folded")} == set(hosts)


@given(st.text("ab019[],-/!&^:=@. \n#²é", max_size=24) | st.text(max_size=24))
def test_any_hostfile_is_read_or_refused(text):
    try:
        hosts = parse_hostfile(text, "hostfile")
    except NpuenvError:
        return
    assert Fleet(tuple(host.name for host in hosts)).hosts
    assert fold(host.name for host in hosts)


def test_this_machine_needs_no_ssh(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    results = Fleet(("localhost", "127.0.0.2")).run(
        'pwd; exit "$1"', {"localhost": ["0"], "127.0.0.2": ["3"]}
    )
    assert results["localhost"].text == f"{tmp_path}\n"
    assert folded_lines(results.values()) == ["localhost: ok", "127.0.0.2: failed: exit status 3"]


def test_the_fleet_works_after_a_callback_has_raised():
    def interrupt(*_):
        raise KeyboardInterrupt

    fleet = Fleet(("a", "b", "c"), fanout=2, all_local=True)
    with pytest.raises(KeyboardInterrupt):
        fleet.follow("echo up; sleep 600", on_output=interrupt)
    assert [result.text for result in fleet.run("echo again").values()] == ["again\n"] * 3


def test_a_script_that_ignores_its_input_still_ends():
    assert Fleet(("localhost",)).run("echo no", stdin=bytes(5_000_000))["localhost"].text == "no\n"
