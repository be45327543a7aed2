"""The keys and configuration of a test bed's ssh. One key serves as every host's and as the user's."""

import subprocess

from tests.support import needs

_SSHD_CONFIG = """HostKey /etc/ssh/testbed_host_key
PidFile /run/sshd.pid
StrictModes no
UsePAM no
PasswordAuthentication no
MaxStartups 200
"""


def write_ssh_files(bed, banner, quick_keys):
    key = bed.root / "key"
    subprocess.run([needs.program("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
    public = key.with_suffix(".pub").read_text()
    exchange = "KexAlgorithms curve25519-sha256\n" if quick_keys else ""
    hosts = "127.0.0.1 localhost\n" + "".join(f"{node.address} {node.name}\n" for node in bed.nodes)
    (bed.root / "hosts").write_text(hosts)
    (bed.root / "known_hosts").write_text(f"* {public}")
    bed.ssh_config.write_text(
        f'User {bed.user}\nIdentityFile "{key}"\n{exchange}'
        f'UserKnownHostsFile "{bed.root}/known_hosts"\n'
        + "".join(f"Host {node.name}\nHostName {node.address}\n" for node in bed.nodes)
    )
    dot_ssh = f"home/{bed.user}/.ssh"
    files = {
        "etc/hosts": hosts,
        "etc/ssh/testbed_host_key": key.read_text(),
        "etc/ssh/testbed_sshd_config": _SSHD_CONFIG + ("Banner /etc/ssh/banner\n" if banner else ""),
        f"{dot_ssh}/id_ed25519": key.read_text(),
        f"{dot_ssh}/authorized_keys": public,
        f"{dot_ssh}/known_hosts": f"* {public}",
        f"{dot_ssh}/config": exchange,
    }
    if banner:
        files["etc/ssh/banner"] = "Authorized users only.\n"
        files[f"{dot_ssh}/rc"] = "echo 'Welcome to the cluster'; printf 'quota: 12%% used'\n"
    for node in bed.nodes:
        for name, content in files.items():
            path = node.tree / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(content)
            path.chmod(0o644 if name == "etc/hosts" else 0o600)
