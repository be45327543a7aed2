"""Open MPI, for NCCL on GPUs or for any MPI program."""

from npuenv.launch.launcher import Launcher

LAUNCHER = Launcher("mpirun", sets=(), numbers_ranks=True, starts_all_nodes=True)
