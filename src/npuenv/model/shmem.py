"""What the builder, the launcher and doctor agree on about SHMEM: file names, and the TLS info string."""

from pathlib import Path

from npuenv.errors import NpuenvError

CERTIFICATES_FOLDER = Path("shmem-certs")
NODES_FOLDER = "nodes"  # in it; holds a folder for each host
CA_FILE = "ca.pem"
CERTIFICATE_FILE = "cert.pem"
KEY_FILE = "key.pem"
NODE_FILES = (CA_FILE, CERTIFICATE_FILE, KEY_FILE)
# When SHMEM itself starts to warn.
EXPIRY_WARNING_DAYS = 30
# Under SHMEM_HOME_PATH: how the recipe built it, as key=value lines.
BUILD_RECORD = "npuenv-build.info"


def tls_info(folder: str, openssl_folder: str) -> str:
    """The argument of aclshmemx_set_conf_store_tls, for a node whose own files are in `folder`."""
    items = {
        "tlsCaPath": folder,
        "tlsCaFile": CA_FILE,
        "tlsCert": f"{folder}/{CERTIFICATE_FILE}",
        "tlsPk": f"{folder}/{KEY_FILE}",
        "packagePath": openssl_folder,
    }
    return "; ".join(f"{key}: {value}" for key, value in items.items() if value)


def check_tls_path(path: str) -> None:
    if any(separator in path for separator in ";,:"):
        raise NpuenvError(
            f"SHMEM cannot use TLS files under {path}", hint="Choose a path without ';', ',' or ':'."
        )
