"""A real S3 server, SeaweedFS, in a network namespace of its own, and rclone set up for it."""

import contextlib
import json
import os
import subprocess
from dataclasses import dataclass

from tests.support import needs
from tests.support.testbed import wait_until

SECRET_KEY = "store-secret-0123456789"


@dataclass
class ObjectStore:
    wrapper: list  # a command prefix that joins its network
    env: dict  # rclone on PATH, with the remote "obs", which has the bucket "faults"

    def rclone(self, *arguments):
        command = [*self.wrapper, "rclone", "--retries=1", "--low-level-retries=1", *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True)


@contextlib.contextmanager
def object_store(folder):
    needs.root()
    rclone, weed = needs.conda_tool("rclone"), needs.conda_tool("weed", "seaweedfs")
    keys = [{"accessKey": "tester", "secretKey": SECRET_KEY}]
    identity = {"name": "tester", "credentials": keys, "actions": ["Admin", "Read", "Write", "List"]}
    (folder / "data").mkdir()
    (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
    (folder / "rclone.conf").write_text(
        "[obs]\ntype = s3\nprovider = Other\nendpoint = http://127.0.0.1:8333\n"
        f"access_key_id = tester\nsecret_access_key = {SECRET_KEY}\n"
    )
    # It makes sockets of fixed names in /tmp, so its folder becomes that. The program may lie under /tmp.
    private_tmp = 'exec 9<"$0" && mount --bind . /tmp && cd /tmp'
    serve = f"{needs.program('ip')} link set lo up && {private_tmp} && echo ready"
    serve += ' && exec /proc/self/fd/9 "$@" >server.log 2>&1'
    options = "-dir=data -ip=127.0.0.1 -ip.bind=127.0.0.1 -s3 -s3.config=s3.json -master.volumeSizeLimitMB=64"
    command = [needs.program("unshare"), "-mn", "sh", "-c", serve, weed, "server", *options.split()]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout.readline() == b"ready\n"
            path = f"{rclone.parent}{os.pathsep}{os.environ['PATH']}"
            store = ObjectStore(
                [needs.program("nsenter"), f"--net=/proc/{server.pid}/ns/net"],
                {"PATH": path, "RCLONE_CONFIG": str(folder / "rclone.conf")},
            )
            ready = folder / "s3.json"
            wait_until(lambda: store.rclone("copyto", ready, "obs:faults/ready").returncode == 0, "SeaweedFS")
            yield store
        finally:
            server.kill()
