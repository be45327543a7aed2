import json
import re
import shutil
import subprocess
import tarfile

import pytest

from tests.recipes.stand_in import commit_and_tag, files_of
from tests.support.ascend_node import put

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("cann-shmem")]
UPSTREAM = "https://gitcode.com/cann/shmem.git"


def options_passed(site):
    return (site.prefix / "opt/shmem/shmem/include/options.txt").read_text().strip()


def test_it_builds_installs_and_is_recorded(built):
    assert (built.first["version"], built.first["cached"], built.first["chip"]) == ("1.6.0", False, "910b")
    assert options_passed(built) == ""
    libraries = sorted(path.name for path in (built.prefix / "opt/shmem/shmem/lib").iterdir())
    assert libraries == ["aclshmem_bootstrap_config_store.so", "libshmem.so", "libshmem_utils.so"]
    assert not (built.source / "install").exists()
    assert built.npuenv("verify", "e", "--json").finding_ids == []


def test_a_second_build_is_a_cache_hit_that_changes_nothing(built):
    before = files_of(built.prefix)
    again = built.build("--source", built.source, "--json").json
    assert (again["cached"], again["changed"]) == (True, False)
    assert files_of(built.prefix) == before


def test_another_environment_gets_the_same_bytes_from_the_cache(built):
    built.npuenv("create", "stack", "-n", "other", "--cann", built.cann)
    moved = shutil.copytree(built.source, built.folder / "elsewhere/shmem-1.6.0", copy_function=shutil.copy)
    assert "from the cache" in built.npuenv("build", "cann-shmem", "--env", "other", "--source", moved).stdout
    fingerprints = {(built.prefix.with_name(n) / ".npuenv/fingerprint").read_text() for n in ("e", "other")}
    assert len(fingerprints) == 1


def test_the_hook_sets_its_paths_and_is_undone(built):
    show = (
        'echo "$SHMEM_HOME_PATH|${LD_LIBRARY_PATH%%:*}|$LIBRARY_PATH|$CPLUS_INCLUDE_PATH|$CMAKE_PREFIX_PATH"'
    )
    script = f'. "$1/.npuenv/activate.sh"; {show}; npuenv_deactivate; {show}'
    variables = {"PATH": "/usr/bin:/bin", "CMAKE_PREFIX_PATH": "/mine"}
    shown = subprocess.check_output(["sh", "-c", script, "sh", built.prefix], env=variables, text=True)
    inside, outside = shown.replace(str(built.prefix / "opt/shmem"), "H").splitlines()
    assert re.sub(r":/[^:]*/cmake:", ":", inside) == "H|H/shmem/lib|H/shmem/lib|H/shmem/include|H/shmem:/mine"
    assert outside == "||||/mine"


def test_the_check_passes_over_tls(built):
    result = built.npuenv("shmem", "check", "e", "--pes", "5", "--json")
    assert result.json["library"] == "cann-shmem"
    assert [finding["severity"] for finding in result.json["findings"]] == ["info"] * 6


def test_the_check_really_uses_tls_unless_told_not_to(built):
    no_openssl = {"EP_OPENSSL_PATH": "/nowhere"}
    result = built.npuenv("shmem", "check", "e", env=no_openssl, status=1)
    assert "aclshmemx_init_attr is -6" in result.stdout
    built.npuenv("shmem", "check", "e", "--no-tls", env=no_openssl)


@pytest.mark.parametrize(
    ("fault", "arguments", "first_error"),
    [
        ("put", (), "shmem.ring-put"),
        ("team", (), "shmem.strided-team"),
        ("free", (), "shmem.symmetric-heap"),
        ("hang", ("--timeout", "1"), "shmem.run"),
        ("none, but a device too few", ("--pes", "9"), "shmem.initialise"),
    ],
)
def test_the_check_notices_a_broken_library(built, fault, arguments, first_error):
    words = ("shmem", "check", "e", "--no-tls", "--json", *arguments)
    findings = built.npuenv(*words, env={"STAND_IN_FAULT": fault}, status=1).json["findings"]
    assert next(finding["id"] for finding in findings if finding["severity"] == "error") == first_error


def test_source_options_cann_chip_and_compiler_each_change_the_key(site):
    def key(*arguments):
        return site.build("--source", site.source, "--dry-run", "--json", *arguments).json["key"]

    def edit(path, old, new):
        path.write_text(path.read_text().replace(old, new))
        return key()

    keys = [key(), key("-O", "rdma"), key("--chip", "A3")]
    keys.append(edit(site.source / "src/store.h", "64", "65"))
    keys.append(edit(next(site.cann.glob("*-linux/ascend_toolkit_install.info")), "9.0.0", "9.0.1"))
    keys.append(edit(site.cann / "bin/bisheng", "15.0.5", "15.0.6"))
    assert len(set(keys)) == len(keys)
    put(site.source / "build/CMakeCache.txt", "left by a build by hand")
    assert key() == keys[-1]
    assert not (site.prefix / "opt").exists()


def test_options_reach_the_vendors_script_from_an_archive_offline(new_site):
    site = new_site("openmpi", chip="950")
    put(site.source / "build/CMakeCache.txt", "left by a build by hand")
    with tarfile.open(site.folder / "shmem-v1.7.0.tar.gz", "w:gz") as archive:
        archive.add(site.source, "shmem-master")
    words = [
        "--source",
        "shmem-v1.7.0.tar.gz",
        "--offline",
        "-O",
        "rdma=xscale",
        "-O",
        "cxx11_abi=off",
        "-O",
        "mpi",
    ]
    assert "the source has no 3rdparty/json" in site.build(*words, status=2).stderr
    put(site.folder / "libraries/json/json.hpp", "")
    assert "Built cann-shmem 1.7.0" in site.build(*words, "--third-party", "libraries").stdout
    assert options_passed(site) == "-soc_type Ascend950 -enable_rdma -rdma_backend XSCALE -use_cxx11_abi0"
    assert (site.prefix / "opt/shmem/shmem/lib/aclshmem_bootstrap_mpi.so").exists()
    site.build("--source", site.source, "--chip", "910b")
    assert not (site.prefix / "opt/shmem/shmem/lib/aclshmem_bootstrap_mpi.so").exists()
    assert len(list(site.prefix.glob("conda-meta/cann-shmem-*"))) == 1


def test_a_failed_build_shows_the_end_of_its_log_and_changes_nothing(built, tmp_path):
    broken = shutil.copytree(built.source, tmp_path / "broken")
    (broken / "src/store.cpp").write_text("int oops = undeclared_name;\n")
    before = files_of(built.prefix)
    error = built.build("--source", broken, "--json", status=2).json["error"]
    assert any("undeclared_name" in line and "error" in line for line in error["details"])
    with open(error["hint"].removeprefix("The whole log is in ")) as log:  # noqa: PTH123
        assert "scripts/build.sh" in log.read()
    assert files_of(built.prefix) == before


def test_every_unmet_prerequisite_is_named_at_once_before_any_fetch(new_site):
    site = new_site(version="8.2.RC1", chip="310p")
    (site.cann / "bin/bisheng").unlink()
    put(site.folder / "bin/cmake", "#!/bin/sh\necho cmake version 3.16.3\n", 0o755)
    put(site.folder / "bin/g++", "#!/bin/sh\necho 'g++ (Vendor 12.2.0-1) 9.4.0'\n", 0o755)
    path = {"PATH": f"{site.folder}/bin:/usr/bin:/bin"}
    told = site.build("-O", "mpi", env=path, status=2).stderr
    for words in (
        "6 prerequisites",
        "supports the chips 910b, A3, 950, and not 310p",
        "needs CANN 8.3.RC1 or later",
        "bisheng is not on PATH",
        "g++ is 9.4.0, but gcc is",
        "needs cmake>=3.19, and the one on PATH is 3.16.3",
        "--with 'openmpi>=4'",
    ):
        assert words in told
    assert not (site.folder / "cache/recipes").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("--chip", "910"), "and not 910"),
        (("--chip", "950", "-O", "rdma"), "-O rdma=xscale"),
        (("-O", "rdma=xscale"), "only a 950"),
        (("--source", "nowhere"), "does not exist"),
        (("--source", "stack"), "does not hold scripts/build.sh"),
        (("--source", "stack/stack.yml"), "neither a folder nor"),
        (("--offline",), "is not in the cache"),
    ],
)
def test_what_cannot_be_built_is_refused_with_the_reason(built, arguments, words):
    assert words in built.build(*arguments, status=2).stderr


def test_a_tag_is_pinned_on_first_use_and_refused_once_it_moves(site):
    (site.npuenv.home / ".gitconfig").write_text(f'[url "file://{site.source}"]\ninsteadOf = {UPSTREAM}\n')
    commit_and_tag(site.source, "v1.7.0")
    assert "Pinned v1.7.0 to commit" in site.build("--dry-run").stderr
    pins = json.loads((site.npuenv.home / ".local/share/npuenv/source-pins.json").read_text())
    head = subprocess.check_output(["git", "-C", site.source, "rev-parse", "HEAD"], text=True).strip()
    assert pins == {"version": 1, "commits": {f"{UPSTREAM}@v1.7.0": head}}
    assert "fetching v9.9 failed" in site.build("--tag", "v9.9", status=2).stderr

    commit_and_tag(site.source, "v1.7.0")
    made = site.npuenv("create", "stack", "-n", "both", "--cann", site.cann, "--with-recipe", "cann-shmem")
    assert "Fetching" not in made.stderr
    assert list(site.prefix.with_name("both").glob("conda-meta/cann-shmem-1.7.0-*"))
    shutil.rmtree(site.folder / "cache/recipes")
    assert "has moved since its first use" in site.build(status=2).stderr
