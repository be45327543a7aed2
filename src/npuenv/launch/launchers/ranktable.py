"""One process a device, placed by the rank table: TF Adapter, and MindSpore before 2.4."""

from npuenv.launch.launcher import Launcher

LAUNCHER = Launcher("ranktable", sets=("RANK_ID", "DEVICE_ID", "ASCEND_DEVICE_ID"), needs_table=True)
