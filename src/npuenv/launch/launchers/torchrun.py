"""PyTorch's launcher, once a node, with a static rendezvous so that ranks never move."""

from npuenv.launch.launcher import Launcher

LAUNCHER = Launcher(
    "torchrun",
    sets=("RANK", "LOCAL_RANK", "WORLD_SIZE", "MASTER_ADDR", "MASTER_PORT"),
    needs_equal_nodes=True,
    numbers_ranks=True,
)
