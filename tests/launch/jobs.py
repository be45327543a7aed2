"""What the launch tests share: inventories, a launch folder, and the processes that come of it."""

import contextlib
import json
import os
import subprocess
from pathlib import Path

from npuenv.model.cluster import Cluster, Device, Node, dump_cluster
from tests.support import needs

# Tells a test that the rank runs, then waits. The sleeps try to outlive their rank, each in its own way.
STUBBORN = """
sleep 600 &
env -i /bin/sleep 600 &
setsid sleep 600 &
echo "ready $$"
wait
"""
ONE_EXITS_7 = f"""
if [ "$NPUENV_RANK" = 1 ]; then
    until [ -e go ]; do sleep 0.05; done
    echo 'about to fail'; exit 7
fi
trap '' TERM
{STUBBORN}"""


def write_inventory(folder, nodes=2, devices=range(8), chip="910b", names="node{}"):
    cluster = Cluster(
        tuple(
            Node(
                names.format(n),
                f"192.0.2.{n}",
                tuple(Device(d, f"198.51.100.{n * 16 + d}") for d in devices),
                f"eth{n}",
            )
            for n in range(1, nodes + 1)
        ),
        chip,
    )
    (folder / "cluster.yml").write_text(dump_cluster(cluster))
    return cluster


def with_only_loopback(*addresses):
    """A command prefix for a network of its own, so that sample addresses lead nowhere."""
    needs.root()
    ip = needs.program("ip")
    steps = [f"{ip} link set lo up", *(f"{ip} address add {address} dev lo" for address in addresses)]
    return [needs.program("unshare"), "-n", "/bin/sh", "-c", " && ".join([*steps, 'exec "$@"']), "alone"]


class Folder:
    def __init__(self, npuenv, name="launch"):
        self.npuenv = npuenv
        self.path = npuenv.cwd / name

    def render(self, *arguments, env="none", **options):
        return self.npuenv("render-launch", "-o", self.path, "--env", env, *arguments, **options)

    def start(self, *arguments, wrapper=(), env=None):
        """start.sh by hand, with an empty environment."""
        return subprocess.Popen(
            [*map(str, wrapper), "/bin/sh", self.path / "start.sh", *arguments],
            env=env or {},
            cwd="/",
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def run(self, *arguments, status=0, **options):
        process = self.start(*arguments, **options)
        said = process.communicate(timeout=300)[0]
        assert process.returncode == status, said
        return said

    def log(self, rank):
        path = self.path / f"logs/rank-{rank}.log"
        return path.read_text() if path.exists() else ""

    def variables(self, rank):
        """Of a job whose command is `env`."""
        return dict(line.split("=", 1) for line in self.log(rank).splitlines() if "=" in line)

    def are_ready(self, ranks):
        return all("ready" in self.log(rank) for rank in ranks)

    def pid_of(self, rank):
        return int(self.log(rank).split("ready ")[1].split()[0])

    @property
    def manifest(self):
        return json.loads((self.path / "job.json").read_text())

    @property
    def table(self):
        return json.loads((self.path / "rank_table.json").read_text())

    def processes(self):
        """Every live process that works in the test's folder or names it, by id."""
        found = {}
        for process in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                command = (process / "cmdline").read_bytes().replace(b"\0", b" ").decode(errors="replace")
                is_here = (process / "cwd").readlink().is_relative_to(self.npuenv.cwd)
                if command and (is_here or str(self.path) in command) and int(process.name) != os.getpid():
                    found[int(process.name)] = command
        return found
