"""OpenSHMEM programs on the CPU, under Open MPI."""

from npuenv.launch.launcher import Launcher
from npuenv.launch.symmetric import check_builtin

LAUNCHER = Launcher(
    "oshrun",
    sets=(),
    numbers_ranks=True,
    starts_all_nodes=True,
    builtin=("openshmem-check",),
    check=check_builtin,
)
