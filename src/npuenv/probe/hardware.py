"""The driver and the devices, from a transcript."""

import re
from dataclasses import replace

from npuenv.model.cann import parse_info
from npuenv.model.facts import DeniedNode, DeviceFacts, DriverFacts
from npuenv.probe import hccn_tool
from npuenv.probe.npu_smi import SmiReport, family_of_pci_id, labelled_values, read_npu_smi, whole_number
from npuenv.probe.transcript import Transcript
from npuenv.ranktable.hccn_conf import parse_hccn_conf

_DEVICE_NODE = re.compile(r"/dev/davinci([0-9]{1,6})")
_RANGE = re.compile(r"\[([0-9.]{1,40}),([0-9.]{1,40})\]")
# What a host reports that is not part of a super pod.
_NO_SUPER_POD = 0xFFFFFFFF


def read_hardware(transcript: Transcript) -> tuple[str, tuple[DeviceFacts, ...], DriverFacts]:
    """The chip family, the devices and the driver."""
    report = read_npu_smi(transcript.text("smi"))
    if not report.devices and transcript.lines("smi.map"):
        report = read_npu_smi(transcript.text("smi.map"))
    driver = _read_driver(transcript, report)
    ids = sorted({int(found[1]) for found in map(_DEVICE_NODE.fullmatch, driver.nodes) if found})
    saved = parse_hccn_conf(transcript.text("hccn.conf"))
    devices = tuple(
        _with_network(device, transcript, saved.address(device.id)) for device in _match(report.devices, ids)
    )
    # The bus is surer than a name: some drivers call an A3 what others call a first-generation 910.
    return next(iter(driver.pci_chips), report.chip), devices, driver


def _read_driver(transcript: Transcript, report: SmiReport) -> DriverFacts:
    versions = parse_info(transcript.text("driver.version"))
    board = read_npu_smi(transcript.text("smi.board"))
    return DriverFacts(
        root=transcript.value("driver.root"),
        version=versions.get("version") or report.version or board.version,
        firmware=parse_info(transcript.text("firmware.version")).get("version") or board.firmware,
        firmware_ranges=tuple(_RANGE.findall(versions.get("compatible_version_fw", ""))),
        has_version_file=bool(versions),
        has_install_record=bool(transcript.lines("driver.install")),
        has_libraries=bool(transcript.lines("driver.library")),
        nodes=transcript.lines("node"),
        denied_nodes=tuple(map(_denied_node, transcript.lines("node.denied"))),
        pci_chips=tuple(filter(None, map(family_of_pci_id, transcript.lines("pci")))),
        npu_smi=transcript.answer("smi"),
        npu_smi_error=report.error_code,
        lists_processes=report.lists_processes,
        has_hccn_tool=bool(transcript.numbered_answers("ip")),
    )


def _denied_node(line: str) -> DeniedNode:
    path, mode, group, group_id, *_ = (*line.split(), "", "", "", "")
    return DeniedNode(path, mode, group_id if group == "UNKNOWN" else group)


def _match(listed: tuple[DeviceFacts, ...], ids: list[int]) -> list[DeviceFacts]:
    """npu-smi's rows under their physical ids, and a bare entry for each device that it left out."""
    if len(listed) == len(ids):
        # In a container some drivers number the rows from 0, whichever devices were mapped in.
        return [
            replace(row, id=id_) for row, id_ in zip(sorted(listed, key=lambda d: d.id), ids, strict=True)
        ]
    rows = {**{id_: DeviceFacts(id_, id_) for id_ in ids}, **{row.id: row for row in listed}}
    return [rows[id_] for id_ in sorted(rows)]


def _with_network(device: DeviceFacts, transcript: Transcript, saved_address: str) -> DeviceFacts:
    answers = {q: answer for q in hccn_tool.QUERIES if (answer := transcript.answer(f"{q}.{device.id}"))}
    pod = labelled_values(transcript.text(f"pod.{device.id}"))
    super_device_id = whole_number(pod.get("sdid", ""))
    pod_id = whole_number(pod.get("super pod id", ""))
    in_pod = not {super_device_id, pod_id} & {None, _NO_SUPER_POD}
    return replace(
        device,
        port=hccn_tool.read_port(answers, saved_address),
        super_device_id=super_device_id if in_pod else None,
        super_pod_id=str(pod_id) if in_pod else "",
    )
