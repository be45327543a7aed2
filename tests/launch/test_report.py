"""Which failure came first, from status files and clocks that disagree."""

import contextlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npuenv.errors import NpuenvError
from npuenv.launch.report import NodeReport, State, judge
from npuenv.launch.sinks import start_of_last_lines
from npuenv.launch.status_file import parse_status
from npuenv.model.job import Job, JobNode
from npuenv.remote.results import NodeResult, Outcome

JOB = Job(Path("/job"), "job", "ranktable", ())
LOST = NodeResult("node1", Outcome.UNREACHABLE)


def node(index, *events, **settings):
    text = "".join(f"{line}\n" for line in ("1 begin 1 run 10 stamp", *events))
    where = JobNode(index, f"node{index}", f"node{index}", "", "", (0,), (index,))
    return NodeReport(where, parse_status(text.encode()), **settings)


def test_a_fast_clock_does_not_hide_the_first_failure():
    first = node(1, "3700 fail rank-1 7", "3701 end 7", clock_offset=-3600)
    report = judge(JOB, [node(0, "105 fail rank-0 1", "106 end 1"), first])
    assert (report.first_failure.rank, report.exit_status) == (1, 7)


def test_a_rank_that_fails_after_a_deliberate_stop_is_no_failure():
    report = judge(
        JOB, [node(0, "100 stop user", "101 end 143"), node(1, "100.5 fail rank-1 1", "101 end 1")]
    )
    assert (report.state, report.first_failure) == (State.STOPPED, None)


@pytest.mark.parametrize(("last_heard", "blamed"), [(50, "node1"), (100, "node0")])
def test_a_node_is_blamed_only_when_it_fell_silent_first(last_heard, blamed):
    nodes = [node(0, "100 fail rank-0 1", "101 end 1"), node(1, trouble=LOST, reported_at=last_heard)]
    assert judge(JOB, nodes).first_failure.node.name == blamed


def test_a_node_that_cannot_be_asked_is_never_a_success():
    report = judge(JOB, [node(0, "100 done rank-0 0", "101 end 0"), node(1, trouble=LOST)])
    assert (report.state, report.exit_status, report.has_ended) == (State.UNREACHABLE, 1, False)


def test_a_newer_status_format_is_refused():
    with pytest.raises(NpuenvError, match="newer"):
        parse_status(b"1 begin 2 run 10 stamp\n")


_WORDS = st.sampled_from(["begin", "fail", "stop", "end", "error", "rank-1", "killed", "1", "1.5", "²", ""])


@given(st.binary() | st.lists(st.lists(_WORDS).map(" ".join)).map(lambda lines: "\n".join(lines).encode()))
def test_any_status_file_gives_a_state(data):
    with contextlib.suppress(NpuenvError):
        assert judge(JOB, [NodeReport(node(0).node, parse_status(data))]).state in State


@given(st.text("ab\n", max_size=12), st.integers(1, 5))
def test_the_last_lines_are_those_of_tail(tmp_path_factory, text, count):
    path = tmp_path_factory.getbasetemp() / "tail.log"
    path.write_text(text)
    assert text[start_of_last_lines(path, count) :] == "".join(text.splitlines(keepends=True)[-count:])
