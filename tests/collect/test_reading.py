"""What users type or save, and what nodes and older bundles hold."""

import contextlib
import json
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npuenv.errors import NpuenvError
from npuenv.faults.asys_files import parse_packages, parse_settings, read_packages, read_settings
from npuenv.faults.collect.options import parse_since, parse_size
from npuenv.faults.collect.survey import read_survey
from npuenv.model.fault_bundle import Clock, is_fault_bundle, load_manifest

NOW = datetime(2026, 3, 1, 10, 0)


def pieces(*words):
    return st.lists(st.sampled_from(words) | st.text(max_size=3), max_size=14).map("".join)


def test_the_default_debug_settings_are_those_of_asys():
    variables = dict(read_settings(None).variables)
    assert (variables["DUMP_GE_GRAPH"], variables["DUMP_GRAPH_LEVEL"]) == ("2", "3")
    assert (variables["ASCEND_GLOBAL_LOG_LEVEL"], variables["ASCEND_GLOBAL_EVENT_ENABLE"]) == ("1", "1")
    assert variables["ASCEND_SLOG_PRINT_TO_STDOUT"] == "0"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_settings_as_people_save_them(tmp_path, encoding):
    text = '; 调试\r\n[Launch]\r\n\r\n  Graph = false  # 关\r\nlog-level: "debug"\r\nops=1\r\n'
    (tmp_path / "asys.ini").write_bytes(text.encode(encoding))
    settings = read_settings(tmp_path / "asys.ini")
    assert (settings.graph, settings.ops) == (False, True)
    assert dict(settings.variables)["ASCEND_GLOBAL_LOG_LEVEL"] == "0"
    assert "DUMP_GE_GRAPH" not in dict(settings.variables)


@pytest.mark.parametrize(
    ("text", "message", "hint"),
    [
        ("[launch]\nlog_levle=INFO", "asys.ini:2: unknown key", "Did you mean 'log_level'?"),
        ("log_level=WARN", "log_level cannot be 'WARN'", "Did you mean 'WARNING'?"),
        ("[lunch]", "unknown section", "[launch]"),
        ("graph=TRUE\ngraph=FALSE", "set twice", "Keep one"),
        ("graph", "is not a setting", "log_level=INFO"),
    ],
)
def test_a_bad_setting_is_named(text, message, hint):
    with pytest.raises(NpuenvError, match=message) as raised:
        parse_settings(text, "asys.ini")
    assert hint in raised.value.hint


@pytest.mark.parametrize(
    "text",
    [
        """zlib,dpkg -l zlib | awk '{print $3", "$4}'\n""",
        """name,command\r\n\r\nzlib,"dpkg -l zlib | awk '{print $3"", ""$4}'",,\r\n,,\r\n""",
        """sep=;\n"zlib";"dpkg -l zlib | awk '{print $3"", ""$4}'"\n""",
        """# 依赖\n zlib \t dpkg -l zlib | awk '{print $3", "$4}'""",
    ],
)
def test_package_rows_as_people_save_them(tmp_path, text):
    (tmp_path / "p.csv").write_bytes(text.encode("gbk"))
    assert read_packages(tmp_path / "p.csv") == (("zlib", """dpkg -l zlib | awk '{print $3", "$4}'"""),)


@pytest.mark.parametrize("row", ["cmake", "cmake,cmake --version,a remark", "cmake --version,cmake"])
def test_a_row_that_is_not_a_name_and_a_command_is_refused(row):
    with pytest.raises(NpuenvError, match=r"p\.csv:2: .* is not a name and a command"):
        parse_packages(f"gcc,gcc --version\n{row}", "p.csv")


@pytest.mark.parametrize(
    ("text", "size"), [("500M", 500e6), ("1.5 gb", 1.5e9), ("2GiB", 2**31), ("200000", 2e5)]
)
def test_sizes(text, size):
    assert parse_size(text) == size


@pytest.mark.parametrize(
    ("text", "seconds_back"),
    [
        ("90s", 90),
        ("1h30m", 5400),
        ("2 days ago", 172800),
        ("09:30", 1800),
        ("23:00", 39600),
        ("2026-03-01", 36000),
        ("2026/03/01 09:59", 60),
        ("2026-03-01-09:59:30.123.456", 30),
    ],
)
def test_times(text, seconds_back):
    assert NOW.timestamp() - parse_since(text, NOW) == seconds_back


@pytest.mark.parametrize("text", ["", "5", "2 months", "25:00", "2027-01-01", "01/02/2026"])
def test_a_time_that_is_unclear_is_refused(text):
    with pytest.raises(NpuenvError, match="--since"):
        parse_since(text, NOW)


def test_a_clock_is_read_by_the_stamp_that_was_quickest_to_arrive():
    answer = b"\nM\tclock\t1100.0 -0330 NST\t\n\nM\tclock\t1105.0 -0330 NST\t\n"
    assert read_survey(answer, "M", [1000.5, 1005.1]).clock == Clock(99.9, -12600, "NST")


def test_a_newer_bundle_is_refused_and_another_manifest_is_not_a_bundle(tmp_path):
    (tmp_path / "manifest.json").write_text('{"name": "an extension"}')
    assert not is_fault_bundle(tmp_path)
    (tmp_path / "manifest.json").write_text('{"npuenv_fault_bundle": 2}')
    with pytest.raises(NpuenvError, match="format 2 is newer"):
        load_manifest(tmp_path)


@given(
    pieces(
        "[launch]", "graph", "log_level", "=", "\n", "TRUE", ",", '"', ";", "2", "h", "GiB", "-", ":", "2026"
    )
)
def test_any_text_gives_a_result_or_a_message(text):
    for parse, context in ((parse_settings, "f"), (parse_packages, "f"), (parse_since, NOW)):
        with contextlib.suppress(NpuenvError):
            assert parse(text, context) is not None
    with contextlib.suppress(NpuenvError):
        assert parse_size(text) > 0


@given(
    pieces("\nM\t", "list\t", "made\t", "status\t", "clock\t", "op\t", "\n", "file 1 2 3:4 ", "/", "1 +0800 ")
)
def test_any_answer_of_a_node_can_be_read(text):
    assert all(found.size >= 0 for found in read_survey(text.encode(), "M", [0.0, 1.0]).files)


KEYS = st.sampled_from(["name", "host", "folder", "outcome", "clock", "offset", "files", "missed", "size"])
VALUES = st.recursive(
    st.none() | st.floats() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=6),
)


@given(st.dictionaries(KEYS, VALUES, max_size=3))
def test_any_manifest_gives_a_result_or_a_message(tmp_path_factory, changes):
    worker = {"name": "w", "host": "h", "folder": "w", "outcome": "ok", **changes}
    document = {"npuenv_fault_bundle": 1, "created": "now", "layout": "asys", "workers": [worker]}
    folder = tmp_path_factory.getbasetemp()
    (folder / "manifest.json").write_text(json.dumps(document))
    with contextlib.suppress(NpuenvError):
        assert len(load_manifest(folder).workers) == 1
