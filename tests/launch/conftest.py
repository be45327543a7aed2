import pytest

from tests.launch.jobs import Folder


@pytest.fixture
def folder(npuenv):
    """The launch folder. Whatever still runs from it afterwards is stopped."""
    launch = Folder(npuenv)
    yield launch
    if launch.processes() and launch.manifest["rehearsal"]:
        npuenv("stop", launch.path, status=None)
