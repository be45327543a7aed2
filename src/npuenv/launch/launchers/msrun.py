"""MindSpore's launcher, once a node."""

from npuenv.launch.launcher import Launcher

LAUNCHER = Launcher(
    "msrun",
    sets=("MS_ROLE", "MS_NODE_ID", "MS_SCHED_HOST", "MS_SCHED_PORT", "MS_WORKER_NUM", "DEVICE_ID"),
    numbers_ranks=True,
    takes_ipv6=False,
)
