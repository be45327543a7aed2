"""Imports the installed framework (`import`), or computes on one device with it (`compute N`).

It runs on the node under any Python from 3.6 on. Status 3 means that no framework is installed.
"""

import sys

sys.path[:] = [entry for entry in sys.path if entry]

from importlib import import_module  # noqa: E402
from importlib.util import find_spec  # noqa: E402

# These bring an OpenMP library of their own, which may find no thread-local storage left after the framework.
LATE_LOADERS = ("sklearn", "cv2")


def with_mindspore(device):
    import mindspore

    mindspore.set_context(device_target="Ascend", device_id=device)
    ones = mindspore.Tensor([1.0] * 4, mindspore.float32)
    return (ones + ones).asnumpy().sum()


def with_torch(device):
    import torch

    ones = torch.ones(4, device=f"npu:{device}")
    return (ones + ones).sum().item()


def with_tensorflow_2(device):
    import npu_device
    import tensorflow

    npu_device.open(device).as_default()
    return tensorflow.reduce_sum(tensorflow.ones(4) + tensorflow.ones(4)).numpy()


def with_tensorflow_1(device):
    import os

    import tensorflow

    os.environ["ASCEND_DEVICE_ID"] = str(device)
    config = tensorflow.ConfigProto()
    config.graph_options.rewrite_options.custom_optimizers.add().name = "NpuOptimizer"
    ones = tensorflow.placeholder(tensorflow.float32, [4])
    with tensorflow.Session(config=config) as session:
        return session.run(tensorflow.reduce_sum(ones + ones), {ones: [1.0] * 4})


COMPUTE = {
    "torch_npu": with_torch,
    "mindspore": with_mindspore,
    "npu_device": with_tensorflow_2,
    "npu_bridge": with_tensorflow_1,
    "torch": None,
    "tensorflow": None,
}
framework = next((name for name in COMPUTE if find_spec(name)), None)
if framework is None:
    sys.exit(3)
print("framework: " + framework, flush=True)
import_module(framework)
if sys.argv[1] == "import":
    for name in filter(find_spec, LATE_LOADERS):
        import_module(name)
elif COMPUTE[framework] is None:
    sys.exit(3)
else:
    total = float(COMPUTE[framework](int(sys.argv[2])))
    if total != 8:
        sys.exit(f"the device summed eight ones to {total}")
