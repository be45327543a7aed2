"""Small valid tables for tests to break."""

import json

from npuenv.ranktable.check import check_file


def server_list(servers=2, devices=(0, 1), pods=0):
    table = {"version": "1.2" if pods else "1.0", "status": "completed", "server_count": str(servers)}
    table["server_list"] = [
        {
            "server_id": f"192.0.2.{server + 1}",
            "device": [
                {
                    "device_id": str(device),
                    "device_ip": f"198.51.{server}.{device + 1}",
                    "rank_id": str(server * len(devices) + index),
                    **({"super_device_id": str(server << 22 | device)} if pods else {}),
                }
                for index, device in enumerate(devices)
            ],
        }
        for server in range(servers)
    ]
    if pods:
        ids = [{"server_id": server["server_id"]} for server in table["server_list"]]
        size = servers // pods
        table["super_pod_list"] = [
            {"super_pod_id": str(pod), "server_list": ids[pod * size : (pod + 1) * size]}
            for pod in range(pods)
        ]
    return table


def pod_dialect():
    instances = [
        {
            "pod_name": name,
            "server_id": server,
            "devices": [{"device_id": str(n), "device_ip": f"198.51.{index}.{n + 1}"} for n in (1, 0)],
        }
        for index, (name, server) in enumerate([("a", "192.0.2.9"), ("b", "192.0.2.10")])
    ]
    group = {"group_name": "", "instance_count": "2", "device_count": "4", "instance_list": instances}
    return {"status": "completed", "group_count": "1", "group_list": [group]}


def lab_dialect():
    instances = [
        {
            "rank_id": str(1 - n),
            "server_id": "192.0.2.1",
            "devices": [{"device_id": str(n), "device_ip": f"198.51.0.{n + 1}"}],
        }
        for n in (0, 1)
    ]
    group = {"device_num": "2", "server_num": "1", "instance_count": "2", "instance_list": instances}
    header = {"status": "completed", "deploy_mode": "lab", "para_plane_nic_location": "device"}
    return {**header, "group_count": "1", "group_list": [group]}


def rank_list():
    def rank(n):
        address = {"addr_type": "IPV4", "addr": f"198.51.100.{n + 1}", "ports": [f"0/{n}"]}
        level = {"net_layer": 0, "net_instance_id": "rack", "net_type": "TOPO_FILE_DESC"}
        return {
            "rank_id": n,
            "local_id": n,
            "device_id": n,
            "level_list": [{**level, "rank_addr_list": [address]}],
        }

    return {"version": "2.0", "rank_count": 2, "rank_list": [rank(0), rank(1)]}


ABSENT = object()


def edited(table, path, value):
    """`table` with the value at a dotted path, such as 'server_list.0.server_id', replaced or removed."""
    *parents, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    holder = table
    for step in parents:
        holder = holder[step]
    if value is ABSENT:
        del holder[last]
    else:
        holder[last] = value
    return table


def save(folder, table, name="table.json"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    content = json.dumps(table, indent=1) if isinstance(table, dict) else table
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def verdict(folder, table, chip=""):
    """The findings by name, without their common prefix."""
    findings = check_file(save(folder, table), chip).findings
    return {finding.id.removeprefix("ranktable."): finding for finding in findings}
