import json
import shutil
import socket
import ssl
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from cryptography import x509

from npuenv.errors import NpuenvError
from npuenv.model.cluster import Node
from npuenv.progress import SILENT
from npuenv.recipes.shmem.certificates import make_certificates
from tests.support.command import Npuenv

INVENTORY = "nodes:\n- {host: node1, host_ip: 192.0.2.1}\n- {host: ops@node2, host_ip: '2001:db8::2'}\n"
NODES = [Node("node1", "192.0.2.1"), Node("ops@node2", "2001:db8::2")]
pytestmark = pytest.mark.xdist_group("certificates")


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("certificates")
    (folder / "cluster.yml").write_text(INVENTORY)
    under_open_umask = ["sh", "-c", 'umask 0 && exec "$@"', "sh"]
    result = Npuenv(folder, folder / "home")("shmem", "certs", "--json", wrapper=under_open_umask)
    return folder / "shmem-certs", result.json


@pytest.fixture
def copy(made, tmp_path):
    return shutil.copytree(made[0], tmp_path / "shmem-certs")


def context_from(info, protocol):
    items = dict(item.split(": ") for item in info.split("; "))
    context = ssl.SSLContext(protocol)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.verify_mode = ssl.CERT_REQUIRED
    context.verify_flags |= ssl.VERIFY_X509_STRICT
    context.load_verify_locations(f"{items['tlsCaPath']}/{items['tlsCaFile']}")
    context.load_cert_chain(items["tlsCert"], items["tlsPk"])
    return context


def handshake(server, client, server_name):
    """What the server learns of its client, over loopback."""

    def serve(listener):
        with listener.accept()[0] as plain, server.wrap_socket(plain, server_side=True) as secure:
            secure.sendall(b"!")
            return secure.version(), secure.getpeercert()["subjectAltName"]

    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as pool:
        served = pool.submit(serve, listener)
        with socket.create_connection(listener.getsockname()) as plain:
            with client.wrap_socket(plain, server_hostname=server_name) as secure:
                served.exception()
                result = served.result()
                assert secure.recv(1) == b"!"
            return result


def test_two_nodes_complete_a_mutual_tls_13_handshake_in_either_role(made):
    first, second = (node["tls_info"] for node in made[1]["nodes"])
    server, client = (
        context_from(first, ssl.PROTOCOL_TLS_SERVER),
        context_from(second, ssl.PROTOCOL_TLS_CLIENT),
    )
    version, names = handshake(server, client, "192.0.2.1")
    assert (version, names[0]) == ("TLSv1.3", ("DNS", "node2"))
    server, client = (
        context_from(second, ssl.PROTOCOL_TLS_SERVER),
        context_from(first, ssl.PROTOCOL_TLS_CLIENT),
    )
    assert handshake(server, client, "2001:db8::2")[1] == (("DNS", "node1"), ("IP Address", "192.0.2.1"))


def test_a_certificate_from_another_ca_is_refused_on_either_side(made, npuenv):
    own = made[1]["nodes"][0]["tls_info"]
    [other] = npuenv("shmem", "certs", "--hosts", "node1", "-o", "other", "--json").json["nodes"]
    client = context_from(other["tls_info"], ssl.PROTOCOL_TLS_CLIENT)
    client.load_verify_locations(made[0] / "ca.pem")
    with pytest.raises(ssl.SSLCertVerificationError, match="certificate verify failed"):
        handshake(context_from(own, ssl.PROTOCOL_TLS_SERVER), client, "node1")
    server = context_from(other["tls_info"], ssl.PROTOCOL_TLS_SERVER)
    with pytest.raises(ssl.SSLCertVerificationError):
        handshake(server, context_from(own, ssl.PROTOCOL_TLS_CLIENT), "node1")


def test_modes_are_private_and_no_node_has_another_key(made):
    for path in (made[0], *made[0].rglob("*")):
        assert stat.S_IMODE(path.stat().st_mode) == (0o700 if path.is_dir() else 0o600), path
    keys = [path for path in made[0].rglob("*") if path.is_file() and b"PRIVATE KEY" in path.read_bytes()]
    names = sorted(str(path.relative_to(made[0])) for path in keys)
    assert names == ["ca-key.pem", "nodes/node1/key.pem", "nodes/ops@node2/key.pem"]
    assert len({path.read_bytes() for path in keys}) == 3


def test_keys_are_as_long_as_shmem_demands(made):
    for name in ("ca.pem", "nodes/node1/cert.pem"):
        assert x509.load_pem_x509_certificate((made[0] / name).read_bytes()).public_key().key_size >= 3072


def test_a_second_run_keeps_what_is_good_and_prints_the_info_string(copy, npuenv, tmp_path):
    before = {path: path.read_bytes() for path in copy.rglob("*.pem")}
    (tmp_path / "cluster.yml").write_text(INVENTORY + "- {host: 192.0.2.3}\n")
    result = npuenv("shmem", "certs")
    assert "Made 1 certificate in shmem-certs/nodes, and kept 2." in result.stdout
    assert f"tlsCaFile: ca.pem; tlsCert: {copy}/nodes/node1/cert.pem;" in result.stdout
    assert "next: npuenv render-launch --launcher shmem" in result.stderr
    assert {path: path.read_bytes() for path in before} == before


def test_one_that_is_damaged_expiring_or_for_another_address_is_replaced(copy):
    def renewed(nodes, days=365, **options):
        return [each.host for each in make_certificates(nodes, copy, days, SILENT, **options) if each.is_new]

    shutil.copy(copy / "nodes/node1/key.pem", copy / "nodes/ops@node2/key.pem")
    assert renewed(NODES, days=10) == ["ops@node2"]
    assert renewed(NODES) == ["ops@node2"]
    assert renewed(NODES) == []
    assert renewed([Node("node1", "192.0.2.99")]) == ["node1"]
    assert renewed(NODES[1:], renew=True) == ["ops@node2"]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: (folder / "ca-key.pem").unlink(), "the CA's key.* is missing"),
        (lambda folder: (folder / "ca-key.pem").write_text("x"), "not an unencrypted RSA key"),
        (lambda folder: (folder / "ca.pem").write_text("x"), "not a PEM certificate"),
        (lambda folder: (folder / "ca.pem").unlink(), "holds other files"),
        (
            lambda folder: shutil.copy(folder / "nodes/node1/key.pem", folder / "ca-key.pem"),
            "is not the key of",
        ),
    ],
)
def test_a_damaged_ca_is_never_replaced(copy, damage, message):
    damage(copy)
    before = {path: path.read_bytes() for path in copy.rglob("*.pem")}
    with pytest.raises(NpuenvError, match=message):
        make_certificates(NODES, copy, 365, SILENT)
    assert {path: path.read_bytes() for path in copy.rglob("*.pem")} == before


@pytest.mark.parametrize(
    ("host", "folder", "message"),
    [
        ("../up", "tls", "not a host name"),
        ("..", "tls", "not a host name"),
        ("n" * 300, "tls", "not a host name"),
        ("node1", "a;b", "cannot use TLS files"),
    ],
)
def test_names_that_cannot_work_are_refused_before_anything_is_written(tmp_path, host, folder, message):
    with pytest.raises(NpuenvError, match=message):
        make_certificates([Node(host)], tmp_path / folder, 365, SILENT)
    assert not list(tmp_path.iterdir())


def test_any_alias_for_ssh_gets_a_certificate(copy, npuenv, tmp_path):
    (tmp_path / "cluster.yml").write_text(json.dumps({"nodes": [{"host": "机房一号" * 8}]}))
    assert npuenv("shmem", "certs", "--json").json["nodes"][0]["new"]
