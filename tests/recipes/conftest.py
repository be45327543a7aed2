from types import SimpleNamespace

import pytest

from tests.recipes.stand_in import write_source, write_stack, write_toolkit
from tests.support.command import Npuenv


def make_site(folder, *specs, **cann):
    """An environment `e` on a stand-in CANN, with the source beside it and an empty cache."""
    npuenv = Npuenv(folder, folder / "home")
    # git then refuses every address that is not a folder.
    npuenv.env.update(NPUENV_CACHE_DIR=str(folder / "cache"), GIT_ALLOW_PROTOCOL="file")
    home = write_toolkit(folder / "Ascend", **cann)
    npuenv("create", write_stack(folder / "stack", *specs), "-n", "e", "--cann", home)
    prefix = npuenv.home / ".local/share/npuenv/envs/e"
    source = write_source(folder / "shmem-1.6.0")

    def build(*arguments, **options):
        return npuenv("build", "cann-shmem", "--env", "e", *arguments, **options)

    return SimpleNamespace(npuenv=npuenv, folder=folder, cann=home, prefix=prefix, source=source, build=build)


@pytest.fixture
def new_site(tmp_path):
    return lambda *specs, **cann: make_site(tmp_path, *specs, **cann)


@pytest.fixture
def site(new_site):
    return new_site()


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A site with the stand-in SHMEM built into it. Leave it as you find it."""
    site = make_site(tmp_path_factory.mktemp("built"))
    site.first = site.build("--source", site.source, "--json").json
    return site
