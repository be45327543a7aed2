"""rattler and uv, set up for the user's mirrors and certificates and for no other host."""

import base64
import hashlib
import os
import ssl
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

from npuenv import processes
from npuenv.directories import cache_dir
from npuenv.envs.addresses import default_channel_alias, without_credentials
from npuenv.envs.mirrors import Mirrors
from npuenv.fs import write_file

if TYPE_CHECKING:
    from rattler import Client

NETWORK_HINT = (
    "Check the network, or name your mirrors with --conda-mirror and --pypi-mirror. "
    "For a private CA set NPUENV_CA_BUNDLE. With no network at all, use `npuenv bundle`."
)
_RETRIES = 3
# uv's other variables would change what is locked or installed.
_KEPT_UV_VARIABLES = ("UV_HTTP_", "UV_CONCURRENT_", "UV_LINK_MODE", "UV_INSECURE_HOST", "UV_KEYRING_PROVIDER")
_MANYLINUX_MINORS = (17, 28, *range(31, 41))


def conda_client(mirrors: Mirrors, channels: Iterable[str]) -> "Client":
    """`channels` are names or addresses. Requests for the public ones go to their mirrors."""
    from rattler import Client
    from rattler.networking import (
        AddHeadersMiddleware,
        AuthenticationMiddleware,
        MirrorMiddleware,
        RetryMiddleware,
    )

    # rattler reads its certificates from this variable alone.
    os.environ.update(certificate_variables(mirrors))
    alias = default_channel_alias()
    redirects: dict[str, list[str]] = {}
    logins: dict[str, dict[str, str]] = {}
    for channel in channels:
        name = channel.removeprefix(f"{alias}/")
        public = "://" not in name
        address = mirrors.channel_url(name) if public else channel
        parts = urlsplit(address)
        if parts.scheme not in ("http", "https"):
            continue
        if parts.username:
            login = f"{unquote(parts.username)}:{unquote(parts.password or '')}".encode()
            logins[parts.hostname or ""] = {"Authorization": f"Basic {base64.b64encode(login).decode()}"}
        target = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
        canonical = f"{alias}/{name}" if public else without_credentials(channel)
        if target != canonical:
            redirects[f"{canonical}/"] = [f"{target}/"]
    if mirrors.offline:
        # rattler has no switch for this.
        return Client([AddHeadersMiddleware(_refuse_request)])
    return Client(
        [
            RetryMiddleware(_RETRIES),
            MirrorMiddleware(redirects),
            *([AddHeadersMiddleware(lambda host, _path: logins.get(host))] if logins else []),
            AuthenticationMiddleware(),
        ]
    )


def _refuse_request(host: str, path: str) -> None:
    raise ConnectionRefusedError(f"{host}{path} is not in the cache, and --offline forbids fetching it")


def local_mirror_url(url: str, mirrors: Mirrors) -> str:
    """`url`, moved into its mirror where that is a folder: rattler redirects only to servers."""
    name, _, rest = url.removeprefix(f"{default_channel_alias()}/").partition("/")
    mirror = "" if name.endswith(":") else mirrors.channel_url(name)
    return f"{mirror}/{rest}".rstrip("/") if mirror.startswith("file:") else url


def run_uv(
    arguments: Sequence[str | Path], mirrors: Mirrors, *, stdin: str = "", cwd: Path | None = None
) -> processes.Completed:
    from uv import find_uv_bin

    env = {
        name: value
        for name, value in os.environ.items()
        if name.startswith(_KEPT_UV_VARIABLES) or not name.startswith(("UV_", "PYTHON"))
    }
    env.update(
        certificate_variables(mirrors),
        UV_CACHE_DIR=str(cache_dir() / "uv"),
        UV_NO_CONFIG="1",
        UV_NO_PROGRESS="1",
        UV_NO_WRAP="1",
        UV_PYTHON_DOWNLOADS="never",
        UV_SYSTEM_CERTS="1",
        PYTHONNOUSERSITE="1",
    )
    if mirrors.pypi:
        # In a variable, a password stays out of `ps`.
        env["UV_DEFAULT_INDEX"] = mirrors.pypi
    if mirrors.offline:
        env["UV_OFFLINE"] = "1"
    command = [find_uv_bin(), "--color", "never", *arguments]
    done = processes.run(command, timeout=None, env=env, stdin=stdin, cwd=cwd)
    return processes.Completed(done.command, done.status, done.stdout, without_credentials(done.stderr))


def uv_target(python_version: str, cpu: str, glibc: str = "2.40") -> list[str]:
    """uv's flags for another Python and machine than the ones it runs on."""
    minor = max(known for known in _MANYLINUX_MINORS if known <= int(glibc.partition(".")[2]))
    platform = f"{cpu}-manylinux_2_{minor}"
    return ["--python", sys.executable, "--python-version", python_version, "--python-platform", platform]


def certificate_variables(mirrors: Mirrors) -> dict[str, str]:
    """SSL_CERT_FILE for the system's certificates and the user's together: each tool takes one file."""
    if not mirrors.ca_bundles:
        return {}
    system = Path(ssl.get_default_verify_paths().openssl_cafile)
    paths = dict.fromkeys(p.resolve() for p in (*mirrors.ca_bundles, system) if p.is_file())
    content = b"\n".join(path.read_bytes() for path in paths)
    joined = cache_dir() / "certificates" / f"{hashlib.sha256(content).hexdigest()[:16]}.pem"
    if not joined.exists():
        write_file(joined, content)
    return {"SSL_CERT_FILE": str(joined)}
