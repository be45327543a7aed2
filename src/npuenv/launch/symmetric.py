"""What the SHMEM launchers add to a job: one heap size for all PEs, and each node's TLS files."""

import re
import shlex
from dataclasses import replace
from pathlib import Path

from npuenv.errors import NpuenvError
from npuenv.launch.request import RenderRequest
from npuenv.model import shmem
from npuenv.model.job import Job
from npuenv.progress import Reporter

# OpenSHMEM reads this itself. A CANN SHMEM program passes it on as local_mem_size.
_HEAP_VARIABLE = "SHMEM_SYMMETRIC_SIZE"
_DEFAULT_HEAPS = {"shmem": "1G", "oshrun": "256M"}
_SIZE = re.compile(r"([0-9]{1,15}(?:\.[0-9]{1,3})?) ?(?:([KMGT])I?)?B?")
_SMALLEST_HEAP = 2 << 20


def with_shmem_settings(request: RenderRequest, heap_size: str | None, reporter: Reporter) -> RenderRequest:
    launcher = (request.launcher or request.software.launcher).strip().lower()
    if launcher not in _DEFAULT_HEAPS:
        if heap_size is not None:
            raise NpuenvError(
                "--heap-size is for SHMEM jobs", hint="Add --launcher shmem or --launcher oshrun."
            )
        return request
    given = dict(setting.partition("=")[::2] for setting in request.variables)
    size = heap_size if heap_size is not None else given.get(_HEAP_VARIABLE, _DEFAULT_HEAPS[launcher])
    request = replace(request, variables=(*request.variables, f"{_HEAP_VARIABLE}={parse_heap_size(size)}"))
    if launcher == "shmem" and request.node_files is None and "SHMEM_TLS_INFO" not in given:
        return _with_certificates(request, reporter)
    return request


def parse_heap_size(text: str) -> int:
    found = _SIZE.fullmatch(text.strip().upper())
    size = int(float(found[1]) * 1024 ** " KMGT".index(found[2] or " ")) if found else 0
    if not _SMALLEST_HEAP <= size < 1 << 50:
        raise NpuenvError(f"'{text}' cannot be a heap's size", hint="Write 2M or more, as in 512M or 4G.")
    return size


def check_builtin(job: Job, _reporter: Reporter) -> None:
    """With no command the job is a recipe's self-check, which the environment must have."""
    recipe = job.command[0].removesuffix("-check")
    if recipe == job.command[0] or recipe not in ("openshmem", "cann-shmem"):
        return
    prefix = job.environment.prefix if job.environment else ""
    if prefix and not Path(prefix, "bin", job.command[0]).exists():
        raise NpuenvError(
            f"with no command the job is {job.command[0]}, which {prefix} does not have",
            hint=f"Add -- COMMAND, or build it: npuenv build {recipe} --env {shlex.quote(prefix)}",
        )


def _with_certificates(request: RenderRequest, reporter: Reporter) -> RenderRequest:
    folder = shmem.CERTIFICATES_FOLDER / shmem.NODES_FOLDER
    if request.nodes.is_rehearsal:
        return request
    if not folder.is_dir():
        reporter.warn(
            "The ranks get no TLS files, though SHMEM's TLS is on by default. Run: npuenv shmem certs"
        )
        return request
    reporter.info(f"Each node gets its own certificate from {folder}; `npuenv shmem certs` adds new nodes")
    # Under Slurm the nodes are not known yet, and each reads the shared folder.
    return request if request.nodes.scheduler else replace(request, node_files=folder)
