"""Stand-ins for CANN: an installed tree, and the vendor's installers."""

from tests.support.cann_tree import ARCH, home_of, write_nnal, write_ops, write_toolkit


def write_cann(install_path, version="9.0.0", chip="910b", *, ops=True, nnal=False, arch=ARCH):
    """An installed CANN, in the layout of its version. Returns its home."""
    write_toolkit(install_path, version, arch)
    if ops and chip:
        write_ops(install_path, version, chip, arch)
    if nnal:
        write_nnal(install_path, version)
    return home_of(install_path, version)
