import pytest

from npuenv.faults.diagnose.catalog import load_catalog
from npuenv.faults.diagnose.diagnosis import diagnose
from npuenv.faults.diagnose.report import to_json
from npuenv.faults.diagnose.sources import find_sources


@pytest.fixture(scope="session")
def catalog(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
        return load_catalog()


@pytest.fixture(scope="session")
def diagnosed(catalog):
    """The JSON document for a path, without the cost of starting the command."""
    return lambda path: to_json(diagnose(find_sources(path, path.name), catalog))


@pytest.fixture
def pasted(diagnosed, tmp_path):
    def run(content, name="train.log"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return diagnosed(path)

    return run
