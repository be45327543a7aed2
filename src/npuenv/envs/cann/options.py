"""What the user asked for, and what was decided."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from npuenv.knowledge.vendor_files import VendorFile

AUTO, INSTALL, NONE = "auto", "install", "none"
# Relative to a prefix. The vendor's conda packages use the same name.
INSTALL_FOLDER = "Ascend"

# The files that could each supply one part, best first.
Alternatives = tuple["VendorFile", ...]


@dataclass(frozen=True)
class CannOptions:
    cann: str = AUTO  # or INSTALL, NONE, or the path of a CANN
    chip: str = ""
    accept_eula: bool = False
    nnal: bool = False
    files: str | None = None  # a folder of the vendor's files, or the address of one
    offline: bool = False
    rehash: bool = False  # read every installed file, where sizes and times would do
    ask: Callable[[str], bool] | None = None  # puts a yes-or-no question; None without a terminal


@dataclass(frozen=True)
class CannChoice:
    hooks: tuple[str, ...]
    options: CannOptions
    version: str = ""
    home: str = ""
    chip: str = ""
    # What is still to be installed. The installers are in the order in which they run.
    installers: tuple[Alternatives, ...] = ()
    adapter: Alternatives = ()

    @property
    def is_applied(self) -> bool:
        return not self.installers and not self.adapter

    @property
    def wanted(self) -> list[Alternatives]:
        return [*self.installers, *([self.adapter] if self.adapter else [])]
