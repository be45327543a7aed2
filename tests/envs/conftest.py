import pytest

from tests.envs.site import Site, write_environment


@pytest.fixture
def site(npuenv, tmp_path):
    """A running mirror that `npuenv` is set to use, with a cache of its own and an environment.yml."""
    site = Site(tmp_path / "site")
    site.start()
    npuenv.env.update(site.variables, NPUENV_CACHE_DIR=str(tmp_path / "cache"), no_proxy="127.0.0.1")
    write_environment(tmp_path)
    yield site
    site.stop()


@pytest.fixture
def demo(npuenv, site, tmp_path):
    """The prefix of an environment with conda's `tool` and pip's `app`."""
    npuenv("create", "environment.yml", "-p", "demo")
    return tmp_path / "demo"
