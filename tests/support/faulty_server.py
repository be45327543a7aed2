"""A loopback file server that misbehaves on request. Standard library only: it runs on test nodes."""

import hashlib
import json
import os
import re
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote

# A node's network is its own, so the port is free there.
NODE_PORT = 8765
NODE_URL = f"http://127.0.0.1:{NODE_PORT}"


class FaultyServer:
    """Serves `folder` by file name, whatever the path, so it also acts as a proxy.

    Use it as a context manager, or add `wrapper` to that of a node, where its address is NODE_URL.
    """

    def __init__(self, folder, tls=None):
        self.folder = Path(folder)
        self.wrapper = [sys.executable, "-I", __file__, str(folder)]
        self._tls = tls

    def misbehave(self, name, *faults):
        """One fault for each coming request: a status, cut, stall, wrong, page, no-resume or redirect."""
        (self.folder / f"{name}.faults").write_text(json.dumps(faults))

    @property
    def requests(self):
        log = self.folder / "requests.log"
        return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []

    def __enter__(self):
        self._server = _server(self.folder, 0)
        if self._tls:
            self._server.socket = self._tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"http{'s' if self._tls else ''}://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        folder, name = self.server.folder, unquote(self.path.partition("?")[0]).rpartition("/")[2]
        with (folder / "requests.log").open("a") as log:
            print(json.dumps({"name": name, "path": self.path, **self.headers}), file=log)
        fault = _next_fault(folder / f"{name}.faults")
        if isinstance(fault, int) or not (folder / name).is_file():
            return self._answer(fault or 403, b"refused")
        if fault == "page":
            return self._answer(200, b"<html>Please log in</html>", {"Content-Type": "text/html"})
        if fault == "redirect":
            return self._answer(302, b"", {"Location": f"/moved/{name}"})
        body = (folder / name).read_bytes()
        headers = {"ETag": f'"{hashlib.sha256(body).hexdigest()}"'}
        body = body[:2] + body[:1:-1] if fault == "wrong" else body
        start = re.fullmatch(r"bytes=(\d+)-", self.headers.get("Range", ""))
        unchanged = self.headers.get("If-Range", headers["ETag"]) == headers["ETag"]
        if not start or not unchanged or fault == "no-resume":
            return self._answer(200, body, headers, fault)
        if int(start[1]) >= len(body):
            return self._answer(416, b"")
        headers["Content-Range"] = f"bytes {start[1]}-{len(body) - 1}/{len(body)}"
        return self._answer(206, body[int(start[1]) :], headers, fault)

    def _answer(self, status, body, headers=None, fault=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if fault in ("cut", "stall") else body)
        if fault == "stall":
            self.wfile.flush()
            self.rfile.read(1)  # until the client gives up

    def log_message(self, *_):
        pass


def _next_fault(path):
    faults = json.loads(path.read_text()) if path.exists() else []
    if faults:
        path.write_text(json.dumps(faults[1:]))
    return faults[0] if faults else None


def _server(folder, port):
    server = ThreadingHTTPServer(("127.0.0.1", port), _Handler)
    server.folder = folder
    return server


def _serve_beside(folder, command):
    """The command keeps this process id, and the server ends with it."""
    server, parent = _server(Path(folder), NODE_PORT), os.getpid()
    if os.fork():
        os.execvp(command[0], command)
    os.closerange(0, 3)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    while os.getppid() == parent:
        time.sleep(0.05)
    os._exit(0)


if __name__ == "__main__":
    _serve_beside(sys.argv[1], sys.argv[2:])
