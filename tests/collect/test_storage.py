import pytest

from tests.collect.bundles import log_line, plog
from tests.support.object_store import SECRET_KEY, object_store

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("object-store")]


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with object_store(tmp_path_factory.mktemp("store")) as running:
        yield running


@pytest.fixture
def connected(npuenv, store):
    def run(*arguments, env=None, **options):
        return npuenv(*arguments, wrapper=store.wrapper, env={**store.env, **(env or {})}, **options)

    return run


@pytest.mark.parametrize("name", ["folder", "packed.tar.gz"])
def test_a_bundle_goes_up_and_is_diagnosed_from_there(connected, npuenv, store, tmp_path, name):
    plog(npuenv.home / "ascend/log", log_line("EL0004: Failed to allocate memory.", "ERROR"))
    result = connected("collect", "-o", name, "--upload", "obs:faults/week 9", "--json")
    assert result.json["uploaded"] == f"obs:faults/week 9/{name}"
    assert store.rclone("copyto", result.json["uploaded"], tmp_path / "back" / name).returncode == 0
    assert (
        store.rclone(
            "check", tmp_path / name, tmp_path / "back" / (name if name == "folder" else "")
        ).returncode
        == 0
    )
    assert "EL0004" in connected("diagnose", result.json["uploaded"], status=1).stdout


def test_a_failed_upload_keeps_the_bundle_and_shows_no_key(connected, tmp_path):
    wrong = {"RCLONE_CONFIG_OBS_SECRET_ACCESS_KEY": "the-wrong-key"}
    result = connected("collect", "-o", "out", "--upload", "obs:faults", env=wrong, status=2)
    assert "The bundle is safe in out" in result.stderr and (tmp_path / "out/manifest.json").exists()
    assert SECRET_KEY not in result.output and "the-wrong-key" not in result.output


def test_a_wrong_remote_is_refused_before_collecting(connected, tmp_path):
    assert "Did you mean 'obs'?" in connected("collect", "--upload", "osb:faults", status=2).stderr
    assert "needs rclone" in connected("collect", "--upload", "obs:x", env={"PATH": "/none"}, status=2).stderr
    assert not list(tmp_path.glob("npuenv-faults-*"))
    assert "nothing at obs:faults/none" in connected("diagnose", "obs:faults/none", status=2).stderr
