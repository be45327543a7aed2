import pytest

from tests.doctor.patient import Patient


@pytest.fixture
def node(tmp_path):
    return Patient(tmp_path / "node1")


@pytest.fixture
def trio(tmp_path):
    """Three healthy nodes on one network."""
    nodes = [
        Patient(tmp_path / f"node{n + 1}", name=f"node{n + 1}", index=n, devices=(0, 1)) for n in range(3)
    ]
    for number, member in enumerate(nodes, 1):
        member.setup = (
            "PATH=$PATH:/usr/sbin:/sbin; ip link add eth0 type veth peer name eth1\n"
            f"ip addr add 192.0.2.{number}/24 dev eth0; ip addr add 198.51.100.{number}/32 dev eth1\n"
            "ip link set eth0 up; ip link set eth1 up\n"
        )
    return nodes
