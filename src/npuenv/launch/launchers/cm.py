"""TF Adapter without a table: every process registers with the first node."""

from npuenv.launch.launcher import Launcher

LAUNCHER = Launcher("cm", sets=("ASCEND_DEVICE_ID",), numbers_ranks=True, chips=("910", "910b"))
