import pytest
from hypothesis import given
from hypothesis import strategies as st

from npuenv.faults.collect import budget
from npuenv.faults.collect.budget import KeyLines
from npuenv.faults.collect.found import Found, Kind
from npuenv.faults.collect.layouts import Places
from npuenv.model.fault_bundle import Layout


def found(kind, size, name="a.log", modified=0):
    return Found(kind, f"/{name}", name, size, modified, name)


FILES = st.lists(
    st.tuples(st.sampled_from(Kind), st.integers(0, 10**9) | st.integers(0, 5000), st.integers(0, 10**6)),
    max_size=20,
)


@given(FILES, st.integers(0, 10**10) | st.integers(0, 10**5))
def test_a_plan_keeps_within_every_limit_and_accounts_for_every_file(sizes, limit):
    files = [found(kind, size, f"{n}.log") for n, (kind, size, _) in enumerate(sizes)]
    lines = {
        f: KeyLines(min(n, f.size) // 9, min(n, f.size)) for f, (*_, n) in zip(files, sizes, strict=True)
    }
    kept, refused = budget.screen(files, None)
    pieces, missed = budget.plan(kept, lines, limit)
    assert sum(piece.size for piece in pieces) <= limit
    assert all(piece.size <= budget.FILE_BYTES or piece.found.kind is Kind.CANN_LOG for piece in pieces)
    assert all(piece.whole or piece.found.is_log for piece in pieces)
    sources = [piece.found.source for piece in pieces] + [gap.source for gap in (*refused, *missed)]
    assert sorted(sources) == sorted(file.source for file in files)


def test_the_one_log_with_errors_survives_among_thousands():
    quiet = [found(Kind.CANN_LOG, 10**7, f"{n}.log", modified=n + 1) for n in range(3000)]
    failed = found(Kind.CANN_LOG, 10**7, "oldest.log")
    pieces, _ = budget.plan([*quiet, failed], {failed: KeyLines(0, 20_000)}, 200_000)
    (piece,) = (piece for piece in pieces if piece.found == failed)
    assert piece.key_lines.errors == 20_000 and piece.tail > 0


def test_dumps_neither_starve_logs_nor_are_starved():
    dumps = [found(Kind.DATA_DUMP, 10**7, f"dump{n}") for n in range(100)]
    pieces, missed = budget.plan([*dumps, found(Kind.CONSOLE, 4 * 10**8)], {}, 10**8)
    assert sum(piece.found.kind is Kind.DATA_DUMP for piece in pieces) == 4 and len(missed) == 96
    assert pieces[-1].tail > 5 * 10**7


def test_only_the_newest_ten_thousand_cann_logs_are_kept():
    kept, missed = budget.screen([found(Kind.CANN_LOG, 10, f"{n}.log", n) for n in range(10_002)], None)
    assert len(kept) == 10_000 and [gap.source for gap in missed] == ["1.log", "0.log"]


@pytest.mark.parametrize(
    ("kind", "relative", "path"),
    [
        (Kind.CANN_LOG, "plog/plog-7_20260301.log", "process_log/debug/plog/plog-7_20260301.log"),
        (Kind.CANN_LOG, "x/run/device-3/device-7_2026.log", "process_log/run/device-3/device-7_2026.log"),
        (Kind.CONSOLE, "nohup.out", "console/worker-2-nohup.out.log"),
        (Kind.CONSOLE, "device_log/训练 (1).log", "console/device_log_/worker-2-__ _1_.log"),
        (Kind.CONSOLE, "../../rank-1.log", "console/_/_/rank-1.log"),
        (Kind.HOST_LOG, "syslog.1", "host_log/messages-syslog.1"),
        (Kind.GRAPH, "pid_7/TF_GeOp1.pbtxt", "graph/tf/pid_7/TF_GeOp1.pbtxt"),
    ],
)
def test_names_are_those_that_faultdiag_reads(kind, relative, path):
    assert Places(Layout.FAULTDIAG, "worker-2").claim(found(kind, 1, relative), relative) == path


def test_no_file_takes_the_place_of_another():
    places = Places(Layout.FAULTDIAG, "worker-0")
    wanted = ["ops/a.o", "ops/a.o", "ops/a.o/b", "ops/c/d", "ops/c"]
    assert [places.claim_next(path) for path in wanted] == [
        "ops/a.o",
        "ops/a~2.o",
        "ops/a.o_/b",
        "ops/c/d",
        "ops/c~2",
    ]
