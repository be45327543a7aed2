"""What HCCL's lines say of a process: who it is, and whom it waited for.

The wording is that of CANN before and after 8.5. Each reader takes a trace and one line with its marker.
"""

import re
from collections.abc import Callable

from npuenv.faults.diagnose.traces import (
    Accusation,
    Line,
    Membership,
    Peer,
    RollCall,
    Stage,
    Trace,
    Wait,
    when,
)

WORLD = "hccl_world_group"
_FIELD = re.compile(r"\b([A-Za-z_]+):? ?\[([^\[\]]*)\]")
_NUMBER = re.compile(r"\d{1,9}", re.ASCII)
_TIMEOUT = re.compile(r"(?:HCCL_(CONNECT|EXEC)_TIMEOUT|ExecTimeOut) .*?(?:to |timeOut)\[(\d{1,9})", re.ASCII)
_TABLE_CELL = re.compile(r"\| *([\w.:]+)\((\d{1,9})\)", re.ASCII)
_REMOTE_RANK = re.compile(r"remote rank:? ?\[(\d{1,9}|local)\]", re.ASCII)
_PROBED = re.compile(r"(?:src|dst)Rank \(server ([^,()]+), device ID (\d{1,9})\)", re.ASCII)
_CQE_IN_WORDS = re.compile(r"Peer information: server ([^,]*), device ID ([^,]*), device IP ([\w.:]*\w)")
_ACCUSED = re.compile(r"(?:Location\[IP/ID\]:|crimer rank) ?\[([^\[\]]+)\]")
_MOST_PEERS = 64


def _fields(text: str) -> dict[str, str]:
    """Each name[value], by its name in lower case. The first of a name counts."""
    return {name.lower(): value.strip() for name, value in reversed(_FIELD.findall(text))}


def _number(fields: dict[str, str], *names: str) -> int | None:
    """-1 and 4294967295 stand for 'none', and give None."""
    return next((int(fields[name]) for name in names if _NUMBER.fullmatch(fields.get(name, ""))), None)


def _number_after(label: str, text: str) -> int | None:
    found = re.search(rf"{label}\W{{0,2}}?(?<!-)(\d{{1,9}})(?!\d)", text, re.ASCII)
    return int(found[1]) if found else None


def _address(text: str | None) -> str:
    address = (text or "").partition("%")[0]
    return "" if address in ("0.0.0.0", "-1") else address


def _server_and_device(text: str, rank: int | None = None) -> Peer:
    """From 'host/device', or from the host alone."""
    server, _, device = text.partition("/")
    number = int(device) if _NUMBER.fullmatch(device) and _address(server) else None
    return Peer(rank, server=_address(server), device=number)


def _wait(trace: Trace, stage: Stage, line: Line) -> Wait:
    wait = trace.waits.setdefault(stage, Wait(stage, line))
    if when(line) < when(wait.line):
        wait.line = line
    return wait


def _add_peer(wait: Wait, peer: Peer, line: Line) -> None:
    if peer != Peer() and len(wait.peers) < _MOST_PEERS:
        wait.peers.setdefault(peer, line)


def _identity(trace: Trace, line: Line) -> None:
    fields = _fields(line.text)
    rank, size = _number(fields, "rank"), _number(fields, "ranknum", "ranks", "totalranks", "nranks")
    if rank is not None and size:
        trace.groups[fields.get("identifier") or WORLD] = Membership(rank, size, line)
    if (device := _number(fields, "phydevid", "devphyid", "devicephyid", "device")) is not None:
        trace.device = device
    if (device := _number(fields, "logicdevid", "devicelogicid")) is not None:
        trace.logical_device = device
    trace.servers.update(
        filter(None, (_address(fields.get(name)) for name in ("server", "serverid", "hostip")))
    )
    trace.addresses.update(filter(None, (_address(fields.get(name)) for name in ("deviceip", "eid"))))


def _failed_to_join(trace: Trace, line: Line) -> None:
    _identity(trace, line)
    if (wait := trace.waits.get(Stage.INIT)) and not wait.group:
        wait.group = _fields(line.text).get("identifier", "")


def _key_info(trace: Trace, line: Line) -> None:
    """Two lines: the communicator, then this rank's place in it. Until the second, the rank is -1."""
    fields = _fields(line.text)
    if (name := fields.get("identifier")) and (size := _number(fields, "ranksize")):
        trace.groups[name] = Membership(trace.groups[name].rank if name in trace.groups else -1, size, line)
    elif (rank := _number(fields, "userrank")) is not None:
        _identity(trace, line)
        if unplaced := next((name for name in reversed(trace.groups) if trace.groups[name].rank < 0), None):
            trace.groups[unplaced] = Membership(rank, trace.groups[unplaced].size, line)


def _root(trace: Trace, line: Line) -> None:
    trace.root_of.add(_fields(line.text).get("identifier", ""))


def _virtual_nic(trace: Trace, line: Line) -> None:
    fields = _fields(line.text)
    trace.virtual_addresses.add(_address(fields.get("ip")))
    if trace.device is None:
        trace.device = _number(fields, "devphyid")


def _timeout(trace: Trace, line: Line) -> None:
    if found := _TIMEOUT.search(line.text):
        trace.timeouts[found[1] or "EXEC"] = int(found[2])


def _tls(trace: Trace, line: Line) -> None:
    trace.tls = ("TLS SWITCH (1)" in line.text, line)


def _still_waiting(trace: Trace, line: Line) -> None:
    if "report timeout" in line.text and not when(line) < when(trace.still_waiting or line):
        trace.still_waiting = line


def _gave_up(stage: Stage) -> Callable[[Trace, Line], None]:
    def read(trace: Trace, line: Line) -> None:
        _wait(trace, stage, line)

    return read


def _roll_call(trace: Trace, line: Line) -> None:
    _wait(trace, Stage.INIT, line)
    text = line.text
    if trace.roll_call is None or "total connected num is" in text:
        trace.roll_call = RollCall(line, arrived_count=_number_after("total connected num is", text))
    call = trace.roll_call
    call.size = _number_after("need connect rankNum is", text) or call.size
    if "connected rankinfo" in text:
        call.line = call.line if call.arrived else line
        call.arrived += re.findall(r"\[([0-9a-fA-F]{1,16})\]", text.partition("connected rankinfo")[2])
    elif absent := re.search(r"Failed to connect agent ?\[([\d, ]*)", text, re.ASCII):
        call.absent, call.line = [int(rank) for rank in _NUMBER.findall(absent[1])], line


def _link_row(trace: Trace, line: Line) -> None:
    """A row of the LINK_ERROR_INFO table: the peer, then this rank."""
    cells = _TABLE_CELL.findall(line.text)
    if len(cells) < 2:
        return
    # Older tables number the ranks within one ring of the communicator.
    rank = int(cells[0][1]) if int(cells[1][1]) in (group.rank for group in trace.groups.values()) else None
    _add_peer(_wait(trace, Stage.LINK, line), Peer(rank, _address(cells[0][0])), line)
    trace.virtual_addresses.add(_address(cells[1][0]))
    if state := re.search(r"\| *(ENABLE|DISABLE) *\|", line.text):
        trace.tls = (state[1] == "ENABLE", line)


def _link_table(trace: Trace, line: Line) -> None:
    if trace.logical_device is None:
        trace.logical_device = _number(_fields(line.text), "device")


def _same_host_link(trace: Trace, line: Line) -> None:
    _add_peer(_wait(trace, Stage.LINK, line), Peer(device=_number_after("remote physic id", line.text)), line)


def _transport(trace: Trace, line: Line) -> None:
    if "Transport init error" not in line.text:
        return
    fields = _fields(line.text)
    wait = _wait(trace, Stage.TRANSPORT, line)
    wait.tag = wait.tag or fields.get("tag", "")
    where = fields.get("remoteipaddr") or fields.get("remote_ip_addr", "")
    _add_peer(wait, _server_and_device(where, _number(fields, "remoteuserrank")), line)


def _link_probe(trace: Trace, line: Line) -> None:
    ends = [
        Peer(server=_address(server), device=int(device)) for server, device in _PROBED.findall(line.text)
    ]
    if len(ends) == 2:
        trace.failed_probes.setdefault((ends[0], ends[1]), line)


def _task_failure(trace: Trace, line: Line) -> None:
    """The first line says what failed, and the next few add the peer, the communicator and the collective."""
    text, fields = line.text, _fields(line.text)
    task = fields.get("tasktype")
    timed_out = "FFTS+ run failed" in text or "[TaskExecStage][Timeout]" in text or "Notify register" in text
    starts = "base information" in text or "tag" in fields
    if starts and (task == "Notify Wait" or (timed_out and not task)):
        wait = _wait(trace, Stage.NOTIFY, line)
        wait.tag = wait.tag or fields.get("tag", "")
    elif Stage.NOTIFY not in trace.waits:
        return
    wait = trace.waits[Stage.NOTIFY]
    # Once another collective has reported, what follows is about that one.
    wait.closed = fields.get("tag", wait.tag) != wait.tag if starts else wait.closed
    if not wait.closed:
        _describe_collective(trace, wait, fields, line)


def _describe_collective(trace: Trace, wait: Wait, fields: dict[str, str], line: Line) -> None:
    for peer in _REMOTE_RANK.findall(line.text):
        if peer == "local":
            wait.on_itself = True
        else:
            _add_peer(wait, Peer(int(peer)), line)
    wait.group = wait.group or fields.get("group", "")
    wait.index = _number(fields, "index") if wait.index is None else wait.index
    if "count" in fields and not wait.data:
        wait.data = f"{fields['count']} x {fields.get('datatype', 'elements')}"
    rank, size = _number(fields, "rankid"), _number(fields, "ranksize")
    if fields.get("group") and rank is not None and size:
        trace.groups.setdefault(fields["group"], Membership(rank, size, line))
    if trace.logical_device is None:
        trace.logical_device = _number(fields, "deviceid")


def _aicpu_wait(trace: Trace, line: Line) -> None:
    _add_peer(_wait(trace, Stage.AICPU, line), Peer(_number_after("remoteRank", line.text)), line)


def _aicpu_collective(trace: Trace, line: Line) -> None:
    wait, group = trace.waits.get(Stage.AICPU), re.search(r"\bgroup:([^,\s]+)", line.text)
    if wait and group and not wait.group:
        wait.group = group[1]


def _cqe(trace: Trace, line: Line) -> None:
    if in_words := _CQE_IN_WORDS.search(line.text):
        fields = dict(zip(("server", "deviceid", "deviceip"), in_words.groups(), strict=True))
    elif re.search(r"cqe err(?:or)? status\[(?:12|5)\]", line.text):
        local, label, remote = line.text.partition("remote")
        fields = _fields(label + remote or local)
    else:
        return
    names = ("deviceip", "remoteip", "ip", "remoteeid", "eid")
    address = next(filter(None, (_address(fields.get(name)) for name in names)), "")
    device = _number(fields, "deviceid") if "server" in fields else None
    peer = Peer(None, address, "" if device is None else _address(fields["server"]), device)
    _add_peer(_wait(trace, Stage.CQE, line), peer, line)


def _heartbeat(trace: Trace, line: Line) -> None:
    accused, fields = _ACCUSED.search(line.text), _fields(line.text)
    said = fields.get("exceptiontype", fields.get("status", "")).lower()
    state = next((state for state in ("cqe", "stuck", "lost") if state in said), None)
    if accused and state and (peer := _server_and_device(accused[1])).server:
        trace.accusations.append(Accusation(peer, state, "crimer rank" not in line.text, line))


Reader = Callable[[Trace, Line], None]

# These count at any level, and for as long as they tell something new.
STATE_READERS: dict[str, Reader] = {
    "SetupAgent": _identity,
    "Entry-HcclCommInitRootInfo": _identity,
    "hcclCommInitInfo:": _identity,
    "hcom init by ": _identity,
    "RootInfoDetect": _identity,
    "Key Info]": _key_info,
    "HcclGetRootInfo success": _root,
    "[Vnic]Listen on ip[": _virtual_nic,
    "HCCL_CONNECT_TIMEOUT ": _timeout,
    "HCCL_EXEC_TIMEOUT ": _timeout,
    "ExecTimeOut is set": _timeout,
    "TLS SWITCH (": _tls,
    "ReportTimeoutProc": _still_waiting,
    "connected rankinfo": _roll_call,
}
# Of these, the first few in a file tell all.
EVENT_READERS: dict[str, Reader] = {
    "topo exchange server get socket timeout": _gave_up(Stage.INIT),
    "topo exchange agent get socket timeout": _gave_up(Stage.INIT),
    "receive msg length from fdhandle failed": _gave_up(Stage.INIT),
    "total connected num is": _roll_call,
    "need connect rankNum is": _roll_call,
    "Failed to connect agent": _roll_call,
    "HcclCommInitRootInfo failed": _failed_to_join,
    "HcclCommInitRootInfoConfigInner failed": _failed_to_join,
    "comm error, device[": _link_table,
    "no connect": _link_row,
    "time out ": _link_row,
    "the connection failure": _gave_up(Stage.LINK),
    "Wait links establish completed failed": _gave_up(Stage.LINK),
    "wait socket establish timeout": _gave_up(Stage.LINK),
    "connected p2p timeout": _same_host_link,
    "Wait timeout for sockets recv": _gave_up(Stage.SOCKET),
    "get rasocket timeout": _gave_up(Stage.SOCKET),
    "get socket timeout": _gave_up(Stage.SOCKET),
    "recv fail": _gave_up(Stage.SOCKET),
    "Link para:rank[": _transport,
    "fails to connect to dstRank": _link_probe,
    "run failed, ": _task_failure,
    "Notify register": _task_failure,
    "type:NOTIFY WAIT": _aicpu_wait,
    "opData information is tag:": _aicpu_collective,
    "cqe err": _cqe,
    "An error CQE occurred": _cqe,
    "Cluster Exception Location": _heartbeat,
    "crimer rank": _heartbeat,
}
