"""The built-in job: rank R contributes R + 1 to an all-reduce, and every rank checks the sum.

It takes the collective of whatever started it, and its line of output says which that was and where it ran.
It runs on any Python from 3.7.
"""

import atexit
import importlib.util
import os
import socket
import sys
import time
from pathlib import Path

RANK = int(os.environ.get("NPUENV_RANK", "0"))
LOCAL_RANK = int(os.environ.get("NPUENV_LOCAL_RANK", "0"))
SIZE = int(os.environ["NPUENV_WORLD_SIZE"])
MINE = [RANK + 1.0] * 4
WAIT_SECONDS = 120
HAS_NPU = not os.environ.get("NPUENV_REHEARSAL") and any(Path("/dev").glob("davinci[0-9]*"))
HAS_GPU = not os.environ.get("NPUENV_REHEARSAL") and any(Path("/dev").glob("nvidia[0-9]*"))


def installed(module):
    return importlib.util.find_spec(module) is not None


def with_mindspore():
    # Its warnings, one for each attempt to reach a peer, would bury the result.
    os.environ.setdefault("GLOG_v", "3")
    import mindspore

    device = "Ascend" if HAS_NPU else "GPU" if HAS_GPU else "CPU"
    try:
        choose_mindspore_device(mindspore, device)
    except (RuntimeError, ValueError) as error:
        print(f"MindSpore cannot use the {device} device: {str(error).strip().splitlines()[0]}")
        device = "CPU"
        choose_mindspore_device(mindspore, device)
    if device == "CPU" and "MS_ROLE" not in os.environ:
        return without_framework()
    from mindspore.communication import init

    init({"Ascend": "hccl", "GPU": "nccl", "CPU": "mccl"}[device])
    if os.environ.get("MS_ROLE") == "MS_SCHED":
        sys.exit(0)
    total = mindspore.ops.AllReduce()(mindspore.Tensor(MINE, mindspore.float32))
    # It logs as it shuts down, at any level.
    atexit.register(lambda: os.dup2(os.open(os.devnull, os.O_WRONLY), 2))
    return total.asnumpy().tolist(), f"MindSpore on {'NPU' if device == 'Ascend' else device}"


def choose_mindspore_device(mindspore, device):
    if hasattr(mindspore, "set_device"):
        mindspore.set_device(device)
    else:
        mindspore.context.set_context(device_target=device)


def with_pytorch():
    import torch
    import torch.distributed

    backend, device, where = "gloo", "cpu", "CPU"
    if HAS_NPU and installed("torch_npu"):
        importlib.import_module("torch_npu")
        backend, device, where = "hccl", f"npu:{LOCAL_RANK}", "NPU"
        torch.npu.set_device(device)
    elif HAS_GPU and torch.cuda.is_available():
        backend, device, where = "nccl", f"cuda:{LOCAL_RANK}", "GPU"
    torch.distributed.init_process_group(backend)
    total = torch.tensor(MINE, device=device)
    torch.distributed.all_reduce(total)
    values = total.tolist()
    torch.distributed.barrier()
    torch.distributed.destroy_process_group()
    return values, f"PyTorch {backend} on {where}"


def with_tensorflow_1():
    import tensorflow as tf
    from npu_bridge.hccl import hccl_ops
    from tensorflow.core.protobuf.rewriter_config_pb2 import RewriterConfig

    config = tf.ConfigProto()
    config.graph_options.rewrite_options.custom_optimizers.add().name = "NpuOptimizer"
    config.graph_options.rewrite_options.remapping = RewriterConfig.OFF
    with tf.Session(config=config) as session:
        return session.run(hccl_ops.allreduce(tf.constant(MINE), "sum")).tolist(), "TensorFlow on NPU"


def with_tensorflow_2():
    import npu_device
    import tensorflow as tf

    npu_device.open().as_default()
    total = tf.function(lambda values: npu_device.distribute.all_reduce(values, "sum"))(tf.constant(MINE))
    return total.numpy().tolist(), "TensorFlow on NPU"


def without_framework():
    if "OMPI_COMM_WORLD_RANK" in os.environ and installed("mpi4py"):
        from mpi4py import MPI

        return [MPI.COMM_WORLD.allreduce(MINE[0])], "Open MPI on CPU"
    address = (os.environ["NPUENV_MASTER_ADDR"], int(os.environ["NPUENV_MASTER_PORT"]) + 1)
    return [gather_and_answer(address) if RANK == 0 else ask_first_rank(address)], "plain sockets on CPU"


def gather_and_answer(address):
    family, _, _, _, local = socket.getaddrinfo(*address, type=socket.SOCK_STREAM)[0]
    with socket.socket(family) as server:
        server.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        server.settimeout(WAIT_SECONDS)
        server.bind(local)
        server.listen(SIZE)
        peers = [server.accept()[0] for _ in range(SIZE - 1)]
    total = MINE[0] + sum(float(peer.makefile().readline()) for peer in peers)
    for peer in peers:
        peer.sendall(f"{total}\n".encode())
    return total


def ask_first_rank(address):
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            first = socket.create_connection(address, WAIT_SECONDS)
            break
        except OSError as error:
            if time.monotonic() > deadline:
                sys.exit(f"rank {RANK} cannot reach rank 0 at {address[0]} port {address[1]}: {error}")
            time.sleep(0.1)
    first.sendall(f"{MINE[0]}\n".encode())
    return float(first.makefile().readline())


def choose():
    if "TORCHELASTIC_RUN_ID" in os.environ:
        return with_pytorch
    if "MS_ROLE" in os.environ or ((HAS_NPU or HAS_GPU) and installed("mindspore")):
        return with_mindspore
    if HAS_NPU and installed("tensorflow") and installed("npu_bridge"):
        return with_tensorflow_1
    if HAS_NPU and installed("tensorflow") and installed("npu_device"):
        return with_tensorflow_2
    return without_framework


def main():
    values, how = choose()()
    expected = SIZE * (SIZE + 1) // 2
    # The accelerators add in float32, which is exact only up to 2**24.
    right = all(abs(value - expected) <= (0 if expected < 2**24 else expected * 1e-5) for value in values)
    verdict = "ok" if right else f"WRONG: {values}"
    print(f"rank {RANK} of {SIZE}: all-reduce sum {values[0]:.1f}, expected {expected}.0: {verdict} ({how})")
    return 0 if right else 1


if __name__ == "__main__":
    sys.exit(main())
