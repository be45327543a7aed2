import pytest

from tests.recipes.stand_in import make_site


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
