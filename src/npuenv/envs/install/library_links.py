"""Links for libraries that wheels expect from the system, and that a newer or a bare node lacks."""

import contextlib
import os
from pathlib import Path

from npuenv.envs.contents import site_folders

# MindSpore 1.1 links OpenSSL 1.1. On LD_LIBRARY_PATH ours would break the system's ssh.
_BESIDE_MINDSPORE = ("libssl.so.1.1", "libcrypto.so.1.1")


def link_expected_libraries(prefix: Path) -> None:
    lib = prefix / "lib"
    # Wheels built on RHEL, such as MindSpore's for Arm, ask for a name that conda's bzip2 lacks.
    _link(lib / "libbz2.so.1", lib / "libbz2.so.1.0", wanted=True)
    for package in (site / "mindspore" for site in site_folders(prefix) if (site / "mindspore/lib").is_dir()):
        for name in _BESIDE_MINDSPORE:
            _link(package / "lib" / name, lib / name, wanted=(package / "__init__.py").exists())
        with contextlib.suppress(OSError):
            os.removedirs(package / "lib")


def _link(link: Path, target: Path, wanted: bool) -> None:
    if link.is_symlink() and not (wanted and link.exists()):
        link.unlink()
    if wanted and target.exists() and not link.exists():
        link.symlink_to(os.path.relpath(target, link.parent))
