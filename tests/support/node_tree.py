"""A node's own files: a folder that mirrors `/`, laid over the machine's inside a private mount namespace."""

import os
import shlex
import sys
from pathlib import Path

from tests.support import needs

USER = "tester"
UID = 1500
OVERLAID = ("etc", "usr/local", "dev", "var/log", "home")
_TREE = "/run/tree"
# Where a bare node keeps the machine's programs, off its PATH.
HIDDEN = "/run/machine"
BARE_PROGRAMS = """sh tar [ base64 basename cat chgrp chmod chown cksum comm cp cut date dd df dirname du echo
env expr false fold head id install join ln ls md5sum mkdir mkfifo mktemp mv nice nl nohup nproc od paste
printenv printf pwd readlink realpath rm rmdir seq sha256sum sleep sort split stat stdbuf sync tac tail tee
test timeout touch tr true truncate tty uname uniq wc whoami yes"""


def home_of(user):
    return f"/home/{user}"


def prepare(tree, user):
    """Make the folders that `mount_commands` needs, and an account for `user`."""
    for folder in (*OVERLAID, ".work"):
        (tree / folder).mkdir(parents=True, exist_ok=True)
    if user is None:
        return
    uid = 0 if user == "root" else UID
    home = tree / "home" / user
    home.mkdir(exist_ok=True)
    for path in (home, *home.rglob("*")):
        os.chown(path, uid, uid, follow_symlinks=False)
    _add_entry(tree, "etc/passwd", f"{user}:*:{uid}:{uid}::{home_of(user)}:/bin/sh")
    _add_entry(tree, "etc/group", f"{user}:x:{uid}:")


def _add_entry(tree, table, entry):
    own = tree / table
    lines = (own if own.exists() else Path("/", table)).read_text().splitlines()
    name = entry.split(":")[0] + ":"
    own.write_text("\n".join([entry, *(line for line in lines if not line.startswith(name))]) + "\n")


def mount_commands(tree, user, *, bare=False, programs=(), visible=None):
    """With `visible`, /tmp is private too, but for those folders."""
    commands = [
        ["mount", "-t", "tmpfs", "-o", "mode=755", "tmpfs", "/run"],
        ["mkdir", "/run/open", "/run/tree"],
        # The tree itself may lie under /tmp or /dev/shm, which are about to be covered.
        ["mount", "--rbind", tree, _TREE],
        # Unless it is volatile, unmounting an overlay flushes the whole disk. That takes a new work folder.
        f"work=$(mktemp -d {_TREE}/.work/XXXXXX)",
        " ".join(["mkdir", *(f"$work/{index}" for index in range(len(OVERLAID)))]),
    ]
    if visible is not None:
        commands += _private_tmp_commands(tree, visible)
    for index, folder in enumerate(OVERLAID):
        layers = f"lowerdir=/{folder},upperdir={_TREE}/{folder},workdir=$work/{index},index=off,volatile"
        commands.append(f"mount -t overlay -o {layers} overlay /{folder}")
    commands += [
        ["mount", "-t", "devpts", "-o", "ptmxmode=666,mode=620", "devpts", "/dev/pts"],
        ["mount", "-t", "tmpfs", "tmpfs", "/dev/shm"],
    ]
    if user is not None:
        commands.append(["mount", "--bind", f"{_TREE}/home/{user}", home_of(user)])
    if user not in (None, "root"):
        # The checkout or its Python may lie under root's home. An open top layer lets the user through.
        for closed in _closed_folders():
            commands.append(["mount", "-t", "overlay", "-o", f"lowerdir=/run/open:{closed}", "ro", closed])
    return commands + (_bare_commands(tree, programs) if bare else [])


def _closed_folders():
    wanted = (needs.REPO, Path(sys.executable).resolve())
    folders = {folder for path in wanted for folder in (path, *path.parents) if folder.is_dir()}
    return sorted(folder for folder in folders if not folder.stat().st_mode & 0o001)


def _private_tmp_commands(tree, visible):
    private = tree / "tmp"
    private.mkdir(exist_ok=True)
    private.chmod(0o1777)
    commands = [["mkdir", "/run/tmp"], ["mount", "--bind", private, "/run/tmp"]]
    for folder in visible:
        if folder.is_relative_to("/tmp") and folder.exists():
            (private / folder.relative_to("/tmp")).mkdir(parents=True, exist_ok=True)
            commands.append(["mount", "--bind", folder, f"/run{folder}"])
    return [*commands, ["mount", "--move", "/run/tmp", "/tmp"]]


def _bare_commands(tree, programs):
    """Leave only a POSIX shell, tar, coreutils and `programs`."""
    farm = tree / ".bare"
    for folder in (farm, tree / "usr/local/bin"):
        folder.mkdir(parents=True, exist_ok=True)
    for name in (*BARE_PROGRAMS.split(), *programs):
        if not (farm / name).is_symlink():
            (farm / name).symlink_to(hidden(name))
    folders = sorted({os.path.realpath(folder) for folder in ("/bin", "/sbin", "/usr/bin", "/usr/sbin")})
    commands = [["mkdir", "-p", *(HIDDEN + folder for folder in folders)]]
    commands += [["mount", "--bind", folder, HIDDEN + folder] for folder in folders]
    commands.append(["mount", "--bind", f"{_TREE}/usr/local/bin", "/usr/local/bin"])
    return commands + [[hidden("mount"), "--bind", f"{_TREE}/.bare", folder] for folder in folders]


def hidden(name):
    """The path at which a bare node still has the machine's program `name`."""
    for folder in ("/usr/bin", "/bin", "/usr/sbin", "/sbin"):
        if Path(folder, name).exists():
            return HIDDEN + os.path.realpath(Path(folder, name))
    return needs.unavailable(f"{name} is not installed")


def as_user(user, bare=False):
    """A command prefix that gives up root."""
    program = hidden("setpriv") if bare else needs.program("setpriv")
    uid = 0 if user == "root" else UID
    return [program, f"--reuid={uid}", f"--regid={uid}", "--clear-groups"]


def script_of(commands):
    """A command is a list of words, or a line of shell."""
    lines = (line if isinstance(line, str) else shlex.join(map(str, line)) for line in commands)
    return "".join(f"{line}\n" for line in ("set -e", *lines))
