"""A stand-in CANN tree in either layout. Standard library only: the stand-in installers embed this file."""

import platform
from pathlib import Path

ARCH = platform.machine()
KERNEL_FOLDERS = {"A3": "ascend910_93"}

_SET_ENV = """\
# Like the vendor's script, this leaves an empty entry in an unset list and can add the stub driver.
home=$(dirname "${{BASH_SOURCE[0]}}"){suffix}
export ASCEND_HOME_PATH=$home ASCEND_TOOLKIT_HOME=$home ASCEND_AICPU_PATH=$home ASCEND_OPP_PATH=$home/opp
export PATH=$home/bin:$PATH PYTHONPATH=$home/python/site-packages:$PYTHONPATH
export LD_LIBRARY_PATH=$home/lib64:$LD_LIBRARY_PATH:$home/devlib
"""


def is_old(version):
    return tuple(map(int, version.split(".")[:2])) < (8, 5)


def real_tree(install_path, version):
    return Path(install_path) / (f"ascend-toolkit/{version}" if is_old(version) else f"cann-{version}")


def home_of(install_path, version):
    return Path(install_path) / ("ascend-toolkit/latest" if is_old(version) else f"cann-{version}")


def write_toolkit(install_path, version, arch=ARCH):
    root, tree, old = Path(install_path), real_tree(install_path, version), is_old(version)
    internal = f"Version=7.7.0.1.238\nversion_dir={version}\n"
    part_version = internal if old else f"Version={version}\nversion_dir=cann\n"
    record = f"package_name=Ascend-cann-toolkit\nversion={version}\narch={arch}\nos=linux\npath={tree}\n"
    _put(tree, f"{arch}-linux/ascend_toolkit_install.info", record)
    _put(tree, "compiler/version.info", part_version)
    _put(tree, "runtime/version.info" if old else "share/info/runtime/version.info", part_version)
    _put(tree, f"{arch}-linux/bin/atc", f"#!/bin/sh\necho atc of CANN {version}\n").chmod(0o755)
    for name in ("lib64/libascendcl.so", "include/acl/acl.h", "devlib/libascend_hal.so"):
        _put(tree, f"{arch}-linux/{name}")
    for name in ("bin", "lib64", "include", "devlib"):
        _link(tree / name, f"{arch}-linux/{name}")
    for module in ("te", "tbe", "acl"):
        _put(tree, f"python/site-packages/{module}/__init__.py", f"release = {version!r}\n")
    for folder in (
        "lib64/plugin/opskernel",
        "lib64/plugin/nnengine",
        "compiler/ccec_compiler/bin" if old else "tools/profiler/bin",
        "tools/ccec_compiler/bin",
        "tools/aml/lib64/plugin" if old else "lib64/cmake",
        "toolkit",
        f"opp/built-in/op_impl/ai_core/tbe/op_tiling/lib/linux/{arch}",
    ):
        (tree / folder).mkdir(parents=True, exist_ok=True)
    if old:
        _put(tree, "lib64/libhccl.so")
        for entry in tree.iterdir():
            _link(root / "ascend-toolkit/latest" / entry.name, f"../{version}/{entry.name}")
        _put(root, "ascend-toolkit/latest/version.cfg", f"toolkit_running_version=[7.7.0.1.238:{version}]\n")
        _put(root, "ascend-toolkit/set_env.sh", _SET_ENV.format(suffix="/latest"))
        return
    _put(tree, "set_env.sh", _SET_ENV.format(suffix=""))
    _link(root / "cann", tree.name)
    if not (root / "ascend-toolkit/latest/version.cfg").exists():
        _link(root / "ascend-toolkit/latest", "../cann")
        _link(root / "ascend-toolkit/set_env.sh", "../cann/set_env.sh")


def write_ops(install_path, version, chip, arch=ARCH):
    tree, folder = real_tree(install_path, version), KERNEL_FOLDERS.get(chip, f"ascend{chip}")
    kernel = "opp/built-in/op_impl/ai_core/tbe/kernel"
    _put(tree, f"{kernel}/{folder}/add.o")
    _put(tree, f"{kernel}/config/{folder}/binary_info_config.json", "{}\n")
    if is_old(version):
        _put(tree, "opp_kernel/version.info", f"Version=7.7.0.1.238\nversion_dir={version}\n")
        with (home_of(install_path, version) / "version.cfg").open("a") as config:
            config.write(f"opp_kernel_running_version=[7.7.0.1.238:{version}]\n")
        return
    _put(tree, "lib64/libhccl.so")
    record = f"package_name=Ascend-cann-{chip}-ops\nversion={version}\narch={arch}\npath={tree}\n"
    _put(tree, f"{arch}-linux/ascend_ops_install.info", record)


def write_nnal(install_path, version):
    atb = Path(install_path) / "nnal/atb"
    _put(atb, f"{version}/version.info", f"    Ascend-cann-atb : {version}\n    Platform : {ARCH}\n")
    for abi in "01":
        _put(atb, f"{version}/atb/cxx_abi_{abi}/lib/libatb.so")
    _link(atb / "latest", version)


def _put(folder, name, text=""):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def _link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    path.symlink_to(target)
