"""Where the bundle for a node's CPU comes from: a file that the user gave, or a stack to make it of."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

from npuenv.directories import cache_dir
from npuenv.envs.bundle.layout import Manifest
from npuenv.envs.bundle.read import check_archive
from npuenv.envs.bundle.write import manifest_of, write_bundle
from npuenv.envs.cann.options import INSTALL, CannOptions
from npuenv.envs.locking import ensure_locked
from npuenv.envs.mirrors import Mirrors
from npuenv.envs.source import Source
from npuenv.errors import NpuenvError
from npuenv.model.stack import PLATFORMS
from npuenv.progress import Reporter


class Supply(Protocol):
    name: str
    carries_cann: bool

    def manifest(self, platform: str) -> Manifest:
        """That of the bundle for `platform`. Raises if there can be none."""

    def bundle(self, platform: str) -> AbstractContextManager[Path]:
        """The bundle's file, which may be gone once the block ends."""


class GivenBundle:
    def __init__(self, path: Path, reporter: Reporter) -> None:
        if not _is_plain_tar(path):
            raise NpuenvError(
                f"{path} is not a bundle's tar file as `npuenv bundle` wrote it",
                hint="Give that file, neither unpacked nor compressed: nodes may have nothing but tar.",
            )
        self._path = path
        self._manifest = check_archive(path, reporter)
        self.name = self._manifest.stack
        self.carries_cann = bool(self._manifest.cann_chip)

    def manifest(self, platform: str) -> Manifest:
        if platform != self._manifest.platform:
            raise NpuenvError(
                f"the bundle is for {self._manifest.platform}, and the node is {platform}",
                hint=f"Make one for it: npuenv bundle {self.name} --platform {PLATFORMS[platform]}",
            )
        return self._manifest

    @contextmanager
    def bundle(self, platform: str) -> Iterator[Path]:
        yield self._path


class BundledStack:
    """Nothing is fetched until a node needs it."""

    def __init__(self, source: Source, cann: CannOptions, mirrors: Mirrors, reporter: Reporter) -> None:
        self._source, self._cann, self._mirrors, self._reporter = source, cann, mirrors, reporter
        self._locked: dict[str, Source] = {}
        self.name = source.stack.name
        self.carries_cann = cann.cann == INSTALL

    def manifest(self, platform: str) -> Manifest:
        self._locked[platform] = ensure_locked(self._source, platform, self._mirrors, self._reporter)
        return manifest_of(self._locked[platform], platform, self._cann)

    @contextmanager
    def bundle(self, platform: str) -> Iterator[Path]:
        cache_dir().mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix="bundle-", dir=cache_dir()) as folder:
            path = Path(folder) / f"{platform}.tar"
            write_bundle(self._locked[platform], platform, path, self._cann, self._mirrors, self._reporter)
            yield path


def _is_plain_tar(path: Path) -> bool:
    if path.is_dir():
        return False
    with path.open("rb") as stream:
        return stream.read(262)[257:] == b"ustar"
