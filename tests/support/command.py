"""The installed `npuenv`, run as a user would run it."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.support.needs import CACHE

EXECUTABLE = Path(sys.executable).with_name("npuenv")
_INHERITED = ("PATH", "SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "TMPDIR")


@dataclass
class Result:
    status: int
    stdout: str
    stderr: str

    @property
    def output(self):
        return self.stdout + self.stderr

    @property
    def json(self):
        return json.loads(self.stdout)

    @property
    def finding_ids(self):
        return [finding["id"] for finding in self.json["findings"]]


class Npuenv:
    """Runs the command in `cwd` with a private HOME. The download cache is shared between tests."""

    def __init__(self, cwd, home, executable=EXECUTABLE):
        home.mkdir(parents=True, exist_ok=True)
        self.executable = executable
        self.cwd = cwd
        self.home = home
        self.env = {
            name: value
            for name, value in os.environ.items()
            if name in _INHERITED or name.lower().endswith("_proxy")
        }
        self.env.update(HOME=str(home), NPUENV_CACHE_DIR=str(CACHE / "npuenv"), LANG="C.UTF-8", COLUMNS="100")

    def __call__(self, *arguments, status=0, env=None, stdin=None, wrapper=(), timeout=600):
        """Asserts the exit status unless it is None. `wrapper` is a command to run it under."""
        done = subprocess.run(
            [*map(str, wrapper), self.executable, *map(str, arguments)],
            cwd=self.cwd,
            env={**self.env, **(env or {})},
            input=stdin.encode() if isinstance(stdin, str) else stdin or b"",
            capture_output=True,
            timeout=timeout,
        )
        result = Result(
            done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
        )
        assert "error: internal error" not in result.stderr, result.output
        assert status is None or result.status == status, f"exit {result.status}\n{result.output}"
        return result

    def start(self, *arguments, env=None, wrapper=(), **popen):
        """For a test that signals the command, or runs two at once."""
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(
            [*map(str, wrapper), self.executable, *map(str, arguments)],
            cwd=self.cwd,
            env={**self.env, **(env or {})},
            text=True,
            **{**pipes, **popen},
        )
