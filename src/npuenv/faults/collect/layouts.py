"""Where each file goes in a worker's folder, under the names that FaultDiag or asys expects."""

import re
from dataclasses import replace
from pathlib import PurePosixPath

from npuenv.faults.collect.found import CANN_LOG_NAME, Found, Kind
from npuenv.model.fault_bundle import Layout

SCREEN = "screen.txt"
_FOLDERS = {
    # kind: (FaultDiag, asys)
    Kind.INFO: ("", ""),
    Kind.JOB: ("job", "dfx/job"),
    Kind.MONITOR: ("environment_check", "dfx/environment_check"),
    Kind.CONSOLE: ("console", "dfx/log/host/console"),
    Kind.CANN_LOG: ("process_log", "dfx/log/host/cann"),
    Kind.HOST_LOG: ("host_log", "dfx/log/host/message"),
    Kind.INSTALL_LOG: ("install_log", "dfx/log/host/install"),
    Kind.DEVICE_LOG: ("device_log", "dfx"),
    Kind.OP: ("ops", "dfx/ops"),
    Kind.ATRACE: ("atrace", "dfx/atrace"),
    Kind.GRAPH: ("graph", "dfx/graph"),
    Kind.DATA_DUMP: ("data-dump", "dfx/data-dump"),
}
# FaultDiag reads only the first folder that it meets of each of these names.
_RESERVED_FOLDER = re.compile(r"(?<![^/])(process_log|device_log|environment_check)/")
_REFUSED_CHARACTER = re.compile(r"[^A-Za-z0-9 ~+_./-]")
_LONGEST_NAME = 200
# How asys rearranges the export of msnpureport. The first that matches applies.
_ASYS_DEVICE_PATHS = (
    (r"slog/host/", "log/host/driver/"),
    (r"slog/([^/]+)/slogd/", r"log/device/\1/slogd/"),
    (r"slog/([^/]+)/(\w+/device-app)", r"log/device/\1/application/\2"),
    (r"slog/([^/]+)/(\w+/(?:device-os|event))", r"log/device/\1/system/\2"),
    (r"slog/([^/]+)/(\w+/device-)", r"log/device/\1/firmware/\2"),
    (r"slog/([^/]+)/device-", r"log/device/\1/firmware/debug/device-"),
    (r"message/([^/]+)/", r"log/device/\1/system/message/"),
    (r"hisi_logs/", "bbox/"),
    (r"stackcore/", "stackcore/"),
    (r"", "log/device/"),
)


class Places:
    """Gives each file of one worker a path of its own."""

    def __init__(self, layout: Layout, worker: str) -> None:
        self._asys = layout is Layout.ASYS
        self._worker = worker
        self._files: set[str] = set()
        self._folders: set[str] = set()

    @property
    def command(self) -> str:
        return "dfx/log/host/user_cmd" if self._asys else "command.txt"

    def claim(self, found: Found, masked_name: str) -> str:
        found = replace(found, relative=masked_name)
        if self._asys and found.kind is Kind.CONSOLE and found.relative == SCREEN:
            return self.claim_next(f"dfx/log/host/{SCREEN}")
        inner = _RESERVED_FOLDER.sub(r"\1_/", _plain(self._inner_path(found)))
        return self.claim_next(f"{_FOLDERS[found.kind][self._asys]}/{inner}".lstrip("/"))

    def claim_next(self, path: str) -> str:
        """`path` if it is free, else the nearest name after it. CANN's logs count up in their time stamp."""
        folder, slash, name = path.rpartition("/")
        while blocker := next(
            (str(up) for up in PurePosixPath(folder, name).parents if str(up) in self._files), ""
        ):
            folder = f"{blocker}_{folder.removeprefix(blocker)}"
        stamped, wanted, copy = CANN_LOG_NAME.fullmatch(name), PurePosixPath(name), 1
        while (path := folder + slash + name) in self._files or path in self._folders:
            if stamped:
                name = f"{stamped[1]}{int(stamped[2]) + copy:0{len(stamped[2])}d}.log"
            else:
                name = f"{wanted.stem}~{copy + 1}{wanted.suffix}"
            copy += 1
        self._files.add(path)
        self._folders.update(map(str, PurePosixPath(path).parents))
        return path

    def _inner_path(self, found: Found) -> str:
        if found.kind is Kind.CANN_LOG:
            return _cann_log_path(found)
        if found.kind is Kind.GRAPH:
            return f"{'tf' if found.name.startswith('TF_GeOp') else 'ge'}/{found.relative}"
        if found.kind is Kind.MONITOR:
            return found.name
        if found.kind is Kind.DEVICE_LOG and self._asys:
            pattern, folder = next(rule for rule in _ASYS_DEVICE_PATHS if re.match(rule[0], found.relative))
            return re.sub(f"^{pattern}", folder, found.relative)
        if found.kind is Kind.CONSOLE and not self._asys:
            return found.relative.removesuffix(found.name) + self._console_name(found.name)
        if found.kind is Kind.HOST_LOG and not self._asys:
            return re.sub(r"^(?=syslog|journal|kern\.log)", "messages-", found.relative)
        return found.relative

    def _console_name(self, name: str) -> str:
        if name == SCREEN:
            name = "screen.log"
        if "rank-" not in name and "worker-" not in name:
            name = f"{self._worker}-{name}"
        return name if name.endswith((".log", ".txt")) else f"{name}.log"


def _cann_log_path(found: Found) -> str:
    """Old releases have no debug and run folders, and users copy logs out of them."""
    if not CANN_LOG_NAME.fullmatch(found.name):
        return found.relative
    *_, purpose, folder, _ = f"//{found.path}".split("/")
    if found.name.startswith("plog"):
        folder = "plog"
    elif not re.fullmatch(r"device-\d+", folder):
        folder = "device-0"
    return f"{purpose if purpose in ('run', 'security') else 'debug'}/{folder}/{found.name}"


def _plain(path: str) -> str:
    """`path` in the characters that FaultDiag takes, and unable to leave its folder."""
    parts = _REFUSED_CHARACTER.sub("_", path).split("/")
    return "/".join(part[-_LONGEST_NAME:] if part.strip(".") else "_" for part in parts)
