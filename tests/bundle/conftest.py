import os
import shutil
import tempfile
from pathlib import Path

import pytest

_ROOM = 8 * 2**30


@pytest.fixture
def in_memory(tmp_path):
    """A folder for test nodes. These tests delete thousands of files, which some disks do slowly."""
    if shutil.disk_usage("/dev/shm").free < _ROOM or os.statvfs("/dev/shm").f_flag & os.ST_NOEXEC:
        yield tmp_path
        return
    with tempfile.TemporaryDirectory(prefix="npuenv-test-", dir="/dev/shm") as folder:
        yield Path(folder)
