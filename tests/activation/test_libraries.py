import subprocess

from hypothesis import given
from hypothesis import strategies as st

from npuenv.activation.hooks import write_hooks
from npuenv.activation.libraries import needed_libraries
from npuenv.activation.shell import activated_variables
from tests.support import needs


def _library(path, *needed):
    """Linked as conda's are: it finds its dependencies through $ORIGIN."""
    path.parent.mkdir(parents=True, exist_ok=True)
    flags = ["-shared", "-o", path, f"-Wl,-soname,{path.name},-rpath,$ORIGIN/.,--no-as-needed"]
    subprocess.run([needs.program("gcc"), "-x", "c", "/dev/null", "-x", "none", *flags, *needed], check=True)
    return path


def test_a_wheel_loads_cuda_nccl_and_mpi_while_ssh_keeps_the_systems_openssl(tmp_path):
    lib = tmp_path / "env/lib"
    crypto = _library(lib / "libcrypto.so.3")
    mpi = _library(
        lib / "libmpi.so.40", _library(lib / "libopen-pal.so.80", _library(lib / "libhwloc.so.15"), crypto)
    )
    cuda = [_library(lib / name) for name in ("libcudart.so.11.0", "libcudnn_ops_infer.so.8", "libnccl.so.2")]
    _library(lib / "libcuda.so.1")
    plugin = _library(tmp_path / "wheel/libplugin.so", mpi, *cuda)
    (tmp_path / "env/bin").mkdir()
    (tmp_path / "env/bin/mpirun").touch()
    ssh = needs.program("ssh")
    assert subprocess.run([ssh, "-V"], env={"LD_LIBRARY_PATH": str(lib)}, capture_output=True).returncode != 0

    write_hooks(tmp_path / "env", ["mpi", "nccl"])

    env = activated_variables(tmp_path / "env", {"PATH": "/usr/bin:/bin"})
    loaded = subprocess.run(["ldd", plugin], env=env, capture_output=True, text=True).stdout
    assert "not found" not in loaded
    assert "/.npuenv/lib/mpi/libhwloc.so.15" in loaded
    assert "/.npuenv/lib/nccl/libnccl.so.2" in loaded
    assert not list(tmp_path.glob("env/.npuenv/lib/*/libcuda.so*"))
    assert subprocess.run([ssh, "-V"], env=env, capture_output=True).returncode == 0


@given(rest=st.binary(min_size=0, max_size=400))
def test_a_damaged_library_is_read_as_a_list(tmp_path_factory, rest):
    path = tmp_path_factory.getbasetemp() / "damaged.so"
    path.write_bytes(b"\x7fELF\x02\x01" + rest)

    assert isinstance(needed_libraries(path), list)
