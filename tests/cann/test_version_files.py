import pytest
from hypothesis import given
from hypothesis import strategies as st

from npuenv.envs.cann.system import canns_at
from npuenv.model.cann import CannInstall, parse_cann, parse_info
from tests.support import needs
from tests.support.cann import write_cann


def _sample(name):
    return (needs.samples("version-files") / name).read_text()


@pytest.mark.parametrize(
    ("sample", "path", "version", "has_ops"),
    [
        (
            "toolkit_install-8.1.RC1-aarch64.info",
            "aarch64-linux/ascend_toolkit_install.info",
            "8.1.RC1",
            False,
        ),
        ("toolkit_install-8.5.0-aarch64.info", "aarch64-linux/ascend_toolkit_install.info", "8.5.0", False),
        (
            "toolkit_install-7.0.T10-aarch64.info",
            "aarch64-linux/ascend_all_cann_install.info",
            "7.0.T10",
            False,
        ),
        ("nnae_install-8.0.RC3-x86_64.info", "ascend_nnae_install.info", "8.0.RC3", False),
        ("version-8.1.RC1.cfg", "version.cfg", "8.1.RC1", True),
        ("version-8.2.RC2.cfg", "version.cfg", "8.2.RC2", True),
        ("compiler-version-8.1.RC1.info", "compiler/version.info", "8.1.RC1", False),
        ("runtime-version-8.1.RC1.info", "runtime/version.info", "8.1.RC1", False),
    ],
)
@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", " \r\n\r\n")])
def test_real_files_give_the_release_and_never_the_internal_number(sample, path, version, has_ops, saved):
    cann = parse_cann("/home", {path: saved(_sample(sample))})

    assert (cann.version, cann.has_ops) == (version, has_ops)


def test_real_records_of_the_driver_and_nnal():
    assert parse_info(_sample("driver-version-25.3.rc1.info"))["version"] == "25.3.rc1"
    assert parse_info(_sample("atb-version-8.1.RC1.info"))["ascend-cann-atb"] == "8.1.RC1"


@pytest.mark.parametrize("chip", ["910", "910b", "A3", "310p"])
@pytest.mark.parametrize(
    ("version", "ways"),
    [
        ("8.3.RC1", ["", "ascend-toolkit", "ascend-toolkit/latest", "ascend-toolkit/set_env.sh"]),
        ("9.0.0", ["", "cann", "cann-9.0.0", "cann/set_env.sh", "ascend-toolkit"]),
    ],
)
def test_every_way_to_name_an_install_leads_to_it_once(tmp_path, version, ways, chip):
    home = write_cann(tmp_path, version, chip, nnal=True)

    for way in ways:
        (cann,) = canns_at(tmp_path / way)
        assert (cann.home, cann.root, cann.version) == (str(home), str(tmp_path), version)
        assert (cann.chips, cann.ops_version, cann.nnal) == ((chip,), version, version)


_PATHS = st.sampled_from(
    ["a/ascend_toolkit_install.info", "a/ascend_ops_install.info", "version.cfg", "runtime/version.info"]
)
_LINES = st.lists(
    st.sampled_from(["version", "version_dir", "package_name", "=", ":", "\n", "[", "9.0"]) | st.text()
)


@given(files=st.dictionaries(_PATHS, _LINES.map("".join)), folders=st.lists(st.text()))
def test_any_text_gives_an_install_or_nothing(files, folders):
    cann = parse_cann("/home", files, folders)

    assert cann is None or (isinstance(cann, CannInstall) and cann.version)
