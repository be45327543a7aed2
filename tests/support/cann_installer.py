"""The body of a stand-in .run installer: the vendor's documented flags, refusals and side effects."""

import argparse
import os
import re
import sys
import time
from pathlib import Path

from tests.support.cann_tree import home_of, is_old, real_tree, write_nnal, write_ops, write_toolkit


def main(part, version, chip, fault):
    """`fault` is '', 'fail', 'idle' (succeeds and does nothing) or 'hang' (while /etc/hang exists)."""
    parser = argparse.ArgumentParser()
    for flag in ("--install", "--full", "--quiet", "--install-for-all", "--force", "--nox11"):
        parser.add_argument(flag, action="store_true")
    parser.add_argument("--install-path")
    flags = parser.parse_args()
    root = os.geteuid() == 0
    target = Path(flags.install_path or ("/usr/local/Ascend" if root else Path.home() / "Ascend"))
    if not flags.quiet and input("Do you accept the EULA to install CANN?[Y/N]") != "Y":
        sys.exit(1)
    _refuse_as_the_vendor_does(flags, target, root)
    _write_outside(target, version, root)
    if part != "toolkit" and not real_tree(target, version).is_dir():
        sys.exit(f"[ERROR] the toolkit is not installed in {target}")
    if part == "nnal" and os.environ.get("ASCEND_HOME_PATH") != str(home_of(target, version)):
        print("[ERROR] source the toolkit's set_env.sh first")
        sys.exit(4)
    if fault != "idle":
        _install(part, target, version, chip, fault)
    print(f"[INFO] {part} install success")


def _install(part, target, version, chip, fault):
    if part == "toolkit":
        write_toolkit(target, version)
        (real_tree(target, version) / "python/site-packages/te").chmod(0o555)
    elif part == "ops":
        write_ops(target, version, chip)
    else:
        write_nnal(target, version)
    if fault == "fail":
        sys.exit("[ERROR] ERR_NO:0x0089;ERR_DES:failed to copy files")
    if fault == "hang" and Path("/etc/hang").exists():
        (target.parent / "installer.pid").write_text(f"{os.getpid()}\n")
        time.sleep(300)


def _refuse_as_the_vendor_does(flags, target, root):
    if not (flags.install or flags.full):
        sys.exit("[ERROR] no action was given")
    if not re.fullmatch(r"[A-Za-z0-9./_-]+", str(target)) or "..." in str(target):
        sys.exit("[ERROR] the install path holds invalid characters")
    if not root and not flags.install_for_all and Path("/etc/ascend_install.info").exists():
        sys.exit("[ERROR] ERR_NO:0x0093;ERR_DES:the user is not in the driver's group")
    if flags.install_for_all and target.exists() and target.stat().st_mode & 0o005 != 0o005:
        sys.exit(f"[ERROR] others cannot read {target}")
    for folder in target.parents if root else ():
        if folder.stat().st_uid or folder.stat().st_mode & 0o755 != 0o755:
            sys.exit(f"[ERROR] {folder} must belong to root, with mode 755")


def _write_outside(target, version, root):
    registry = (Path("/etc") if root else Path.home()) / "Ascend/ascend_cann_install.info"
    record = f"Install_Path={target}\n"
    if registry.exists() and is_old(version) and record not in registry.read_text():
        sys.exit(f"[ERROR] --install-path differs from the one in {registry}")
    if registry.exists() and not is_old(version):
        registry.rename(f"{registry}.{time.time_ns()}")
    log = (Path("/") if root else Path.home()) / "var/log/ascend_seclog/install.log"
    for path in (registry, log):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(record)
