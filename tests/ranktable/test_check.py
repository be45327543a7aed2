import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npuenv.model.finding import Severity
from npuenv.ranktable.check import check_any_file, check_file
from npuenv.ranktable.fix import fix_file
from tests.ranktable.tables import (
    ABSENT,
    edited,
    lab_dialect,
    pod_dialect,
    rank_list,
    save,
    server_list,
    verdict,
)

DEVICE = "server_list.1.device.0"
LEVEL = "rank_list.1.level_list.0"


def two_pods():
    return server_list(servers=4, pods=2)


@pytest.mark.parametrize("make", [server_list, two_pods, pod_dialect, lab_dialect, rank_list])
def test_a_sound_table_has_no_findings(tmp_path, make):
    assert verdict(tmp_path, make()) == {}


@pytest.mark.parametrize(
    ("make", "path", "value", "name", "code"),
    [
        (server_list, "version", "9.9", "version", "EI0014"),
        (server_list, "version", ABSENT, "no-version", "EI0017"),
        (server_list, "status", "complete", "status", ""),
        (server_list, "status", ABSENT, "missing-field", "EI0017"),
        (server_list, "server_count", "3", "count", "EI0014"),
        (server_list, "server_list", [], "value", "EI0014"),
        (server_list, "server_list.1.server_id", "192.0.2.1", "duplicate", "EI0014"),
        (server_list, "server_list.1.server_id", "机" * 22, "range", "HCCL_E_PARA"),
        (server_list, "server_list.1.host_ip", "", "address", "EI0014"),
        (server_list, f"{DEVICE}.rank_id", 2, "number-for-string", "EI0017"),
        (server_list, f"{DEVICE}.rank_id", "2x", "value", "EI0014"),
        (server_list, f"{DEVICE}.rank_id", "0", "duplicate", "EI0014"),
        (server_list, f"{DEVICE}.rank_id", "9", "rank-gap", "EI0014"),
        (server_list, f"{DEVICE}.rank_id", None, "wrong-type", "EI0017"),
        (server_list, f"{DEVICE}.device_id", "1", "duplicate", "EI0014"),
        (server_list, f"{DEVICE}.device_id", "32", "device-set", "EI0014"),
        (server_list, f"{DEVICE}.device_ip", "-.-.-.-", "address", "EI0014"),
        (server_list, f"{DEVICE}.device_ip", "198.51.0.1", "duplicate", "EI0014"),
        (server_list, f"{DEVICE}.device_ip", "2001:db8::1", "device-ip-family", "EI0001"),
        (server_list, f"{DEVICE}.device_ip", "198.51.7.1,198.51.7.2", "address-list", "EI0014"),
        (server_list, f"{DEVICE}.device_ip", ABSENT, "no-device-ip", "EI0014"),
        (server_list, f"{DEVICE}.device_port", "65536", "range", "HCCL_E_PARA"),
        (two_pods, f"{DEVICE}.super_device_id", "", "value", "EI0014"),
        (two_pods, f"{DEVICE}.super_device_id", "0", "duplicate", "EI0014"),
        (two_pods, f"{DEVICE}.super_device_id", ABSENT, "super-pod", "EI0014"),
        (two_pods, f"{DEVICE}.device_ip", "", "no-device-ip", "EI0014"),
        (two_pods, "super_pod_list.1.super_pod_id", "0", "duplicate", "EI0014"),
        (two_pods, "super_pod_list.1.server_list.1", ABSENT, "super-pod", "EI0014"),
        (two_pods, "super_pod_list.1.server_list.1.server_id", "nobody", "super-pod", "EI0014"),
        (pod_dialect, "group_list.0.instance_list.1.pod_name", "a", "duplicate", "EI0014"),
        (pod_dialect, "group_list.0.device_count", "8", "count", "EI0014"),
        (pod_dialect, "group_list.0.instance_list.1.devices.0.device_id", "8", "device-set", "EI0014"),
        (lab_dialect, "para_plane_nic_location", "host", "value", "EI0014"),
        (lab_dialect, "group_list.0.server_num", "2", "count", "EI0014"),
        (rank_list, "rank_count", 3, "count", "EI0014"),
        (rank_list, "rank_list.1.rank_id", "1", "string-for-number", "EI0017"),
        (rank_list, "rank_list.1.local_id", 65, "range", "HCCL_E_PARA"),
        (rank_list, f"{LEVEL}.net_layer", 1, "value", "EI0014"),
        (rank_list, f"{LEVEL}.net_type", "CLOS", "value", "EI0014"),
        (rank_list, f"{LEVEL}.rank_addr_list.0.addr_type", "IPv4", "value", "EI0014"),
        (rank_list, f"{LEVEL}.rank_addr_list.0.addr", "2001:db8::1", "address", "EI0014"),
    ],
)
def test_one_fault_gives_one_error_with_its_code(tmp_path, make, path, value, name, code):
    found = verdict(tmp_path, edited(make(), path, value))
    assert [(key, f.code) for key, f in found.items() if f.severity is Severity.ERROR] == [(name, code)]
    assert all(line.startswith("$") for line in found[name].evidence)


@pytest.mark.parametrize(
    ("chip", "devices", "expected"),
    [
        ("910", (0, 1, 2), {"device-set"}),
        ("910", (0, 1, 2, 4), {"device-set"}),
        ("910", (0, 1, 4, 5), {"halves"}),
        ("910", (4, 5, 6, 7), set()),
        ("910b", (0, 5, 15), set()),
        ("A3", (16,), {"device-set"}),
        ("310p", (31,), set()),
        ("950", (0,), {"version-for-chip"}),
        ("", (0, 1, 2), {"needs-chip"}),
    ],
)
def test_device_sets_follow_the_chip(tmp_path, chip, devices, expected):
    assert set(verdict(tmp_path, server_list(1, devices), chip)) == expected


@pytest.mark.parametrize(("chip", "expected"), [("910", "uneven"), ("910b", "uneven-slower")])
def test_uneven_servers(tmp_path, chip, expected):
    table = edited(server_list(), "server_list.1.device.1", ABSENT)
    assert set(verdict(tmp_path, table, chip)) == {expected}


def test_device_addresses_may_be_absent_with_host_networking_or_one_pod(tmp_path):
    for table, passes in ((server_list(), "910"), (server_list(pods=1), "A3")):
        for server in table["server_list"]:
            server["host_ip"] = server["server_id"]
            for device in server["device"]:
                del device["device_ip"]
        assert verdict(tmp_path, table, passes) == {}
        assert set(verdict(tmp_path, table, "910b")) == {"no-device-ip"}


def test_order_rules_of_the_guides_are_warnings(tmp_path):
    table = edited(edited(server_list(), "server_list.0.device.1.rank_id", "2"), f"{DEVICE}.rank_id", "1")
    found = verdict(tmp_path, edited(table, "server_list.0.server_id", "192.0.2.9"))
    assert {name: f.severity for name, f in found.items()} == {
        "scattered": Severity.WARNING,
        "server-order": Severity.WARNING,
    }


def test_two_spellings_of_one_ipv6_address_are_a_duplicate(tmp_path):
    table = edited(server_list(1), "server_list.0.device.0.device_ip", "2001:db8::1")
    assert set(verdict(tmp_path, edited(table, "server_list.0.device.1.device_ip", "2001:DB8:0::1"))) == {
        "duplicate"
    }


@pytest.mark.parametrize("name", ["hccl.json.bak", "run.json.d/t.json", "table.JSON"])
def test_file_name_rules_apply_after_links(tmp_path, name):
    link = tmp_path / "link.json"
    link.symlink_to(save(tmp_path, server_list(), name))
    assert [(f.id, f.code) for f in check_file(link).findings] == [("ranktable.path", "EI0004")]


@pytest.mark.parametrize(
    ("encoding", "expected"), [("utf-8-sig", set()), ("utf-16", {"encoding"}), ("gbk", {"encoding"})]
)
def test_only_utf8_is_taken(tmp_path, encoding, expected):
    text = json.dumps(edited(server_list(1), "server_list.0.server_id", "节点"), ensure_ascii=False, indent=1)
    assert set(verdict(tmp_path, text.replace("\n", "\r\n").encode(encoding))) == expected


@pytest.mark.parametrize(
    "text", ["", '{"a": NaN}', '{"a": "\\ud800"}', "[" * 100_000, '{"a":' * 99 + "1" + "}" * 99, "\0\1\2\xff"]
)
def test_what_is_not_json_is_a_syntax_error(tmp_path, text):
    assert set(verdict(tmp_path, text)) == {"syntax"}


def test_every_fault_is_shown_at_once_with_its_place(npuenv):
    table = edited(edited(server_list(), f"{DEVICE}.rank_id", 2), "server_list.0.device.0.device_id", ABSENT)
    table = edited(table, "server_list.0.device.0.Device_ID", "0")
    save(npuenv.cwd, json.dumps(table, indent=1).replace('"completed",', '"completed", // done'))
    findings = npuenv("ranktable", "check", "table.json", "--json", status=1).json["findings"]
    assert {finding["id"]: finding["evidence"] for finding in findings} == {
        "ranktable.comment": ["line 3: // done"],
        "ranktable.missing-field": ["$.server_list[0].device[0].device_id: absent; is 'Device_ID' meant?"],
        "ranktable.number-for-string": ["$.server_list[1].device[0].rank_id: 2"],
    }
    assert (
        "fix: npuenv ranktable fix table.json" in npuenv("ranktable", "check", "table.json", status=1).stdout
    )


def test_a_missing_file_is_a_usage_error(npuenv):
    assert "cannot read nothing.json" in npuenv("ranktable", "check", "nothing.json", status=2).stderr


def paths(value, prefix=""):
    for key, child in value.items() if isinstance(value, dict) else enumerate(value):
        yield f"{prefix}{key}"
        if isinstance(child, (dict, list)):
            yield from paths(child, f"{prefix}{key}.")


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.integers(0, 9).map(str),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=3,
)


@given(st.sampled_from([server_list, two_pods, pod_dialect, lab_dialect, rank_list]), st.data())
def test_any_damage_ends_in_findings_and_fix_agrees_with_check(tmp_path_factory, make, data):
    table = make()
    for _ in range(data.draw(st.integers(1, 3))):
        path = data.draw(st.sampled_from([p for p in paths(make()) if p in set(paths(table))]))
        table = edited(table, path, data.draw(json_values | st.just(ABSENT)))
    content = json.dumps(table).encode()
    cut = data.draw(st.integers(0, len(content)))
    folder = tmp_path_factory.getbasetemp()
    file = save(folder, content[:cut] + data.draw(st.just(b"") | st.binary(max_size=3)) + content[cut:])
    assert all(finding.evidence and finding.fix for finding in check_any_file(file).findings)
    fixed = fix_file(file)
    if fixed.text is not None:
        again = check_file(save(folder, fixed.text)).findings
        assert {finding.id for finding in again} == {finding.id for finding in fixed.remaining}
