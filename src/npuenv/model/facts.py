"""What the probe found on one node. Empty text and None stand for "not found" or "not asked"."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from npuenv.model.cann import CannInstall


@dataclass(frozen=True)
class Answer:
    """What a command printed. `status` is None when it ran out of time."""

    status: int | None
    text: str = ""

    def tail(self, lines: int = 3) -> tuple[str, ...]:
        return tuple(line.strip()[:300] for line in self.text.splitlines()[-lines:])


@dataclass(frozen=True)
class DeviceProcess:
    pid: int
    name: str
    memory_mb: int = 0


@dataclass(frozen=True)
class Port:
    """A device's own network port."""

    address: str = ""  # as hccn_tool gives it
    netmask: str = ""  # dotted, or a prefix length
    saved_address: str = ""  # as /etc/hccn.conf gives it
    has_no_address: bool = False  # hccn_tool said so
    link: str = ""  # UP or DOWN
    net_health: str = ""
    tls: str = ""  # "on" or "off"
    trouble: Answer | None = None  # the first query that gave none of these


@dataclass(frozen=True)
class DeviceFacts:
    id: int  # physical, as in /dev/davinciN
    card: int = 0  # npu-smi's "NPU ID"
    card_chip: int = 0  # and its "Chip ID"
    model: str = ""  # empty when npu-smi did not list the device
    health: str = ""
    bus_id: str = ""
    memory_used_mb: int = 0
    memory_total_mb: int = 0
    processes: tuple[DeviceProcess, ...] = ()
    port: Port = Port()
    super_device_id: int | None = None
    super_pod_id: str = ""

    @property
    def ip(self) -> str:
        """The live address, or the saved one where hccn_tool could not tell."""
        return "" if self.port.has_no_address else self.port.address or self.port.saved_address


@dataclass(frozen=True)
class DeniedNode:
    """A file under /dev that the user cannot both read and write."""

    path: str
    mode: str = ""
    group: str = ""  # a number where it has no name


@dataclass(frozen=True)
class DriverFacts:
    root: str = ""
    version: str = ""
    firmware: str = ""
    firmware_ranges: tuple[tuple[str, str], ...] = ()  # that this driver accepts
    has_version_file: bool = False
    has_install_record: bool = False
    has_libraries: bool = False
    nodes: tuple[str, ...] = ()  # under /dev
    denied_nodes: tuple[DeniedNode, ...] = ()
    pci_chips: tuple[str, ...] = ()  # the family of each NPU on the bus
    npu_smi: Answer | None = None  # None when it is not installed
    npu_smi_error: int | None = None
    lists_processes: bool = False  # some drivers' npu-smi has no such table
    has_hccn_tool: bool = False


@dataclass(frozen=True)
class CannFacts:
    install: CannInstall
    real_home: str
    build: str = ""  # tells apart two builds of one release
    set_env: str = ""
    files: tuple[str, ...] = ()  # which of a few telling files it has, by name


@dataclass(frozen=True)
class Interface:
    name: str
    address: str


@dataclass(frozen=True)
class Route:
    interface: str
    network: str  # as 192.0.2.0/24
    metric: int = 0


@dataclass(frozen=True)
class NetworkFacts:
    interfaces: tuple[Interface, ...] = ()
    routes: tuple[Route, ...] = ()
    ssh_address: str = ""  # the node's end of the connection that ran the probe
    hostname_addresses: tuple[str, ...] | None = None
    listening_ports: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Disk:
    path: str
    size: int
    free: int
    free_files: int | None  # None where the file system has no such limit


@dataclass(frozen=True)
class HostFacts:
    hostname: str = ""
    system: str = ""
    kernel: str = ""
    machine: str = ""
    glibc: str = ""
    in_container: bool = False
    home: str = ""
    user: str = ""  # as `id` prints it; asked only where a device node is closed
    limits: Mapping[str, tuple[int | None, int | None]] = field(default_factory=dict)  # soft, hard
    disks: tuple[Disk, ...] = ()
    has_cxx_headers: bool = False
    clock: float | None = None
    # How far the clock is ahead of the asking machine's: at least, and at most.
    clock_offset: tuple[float, float] | None = None


@dataclass(frozen=True)
class Distribution:
    name: str  # normalised, as in "torch-npu"
    version: str
    folder: str
    is_readable: bool = True
    requires: tuple[str, ...] = ()  # only those by or of a framework or numpy


@dataclass(frozen=True)
class NativeFile:
    """One of a framework's extension modules, as the loader would link it."""

    path: str
    machine: str
    complaints: tuple[str, ...]


@dataclass(frozen=True)
class PythonFacts:
    executable: str
    version: str
    prefix: str
    user_site: str = ""  # empty when it is shut out
    distributions: tuple[Distribution, ...] = ()  # in import order
    modules: Mapping[str, str] = field(default_factory=dict)  # where each would be imported from
    contested: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # a folder's rival owners
    private_openmp: tuple[str, ...] = ()
    native_files: tuple[NativeFile, ...] = ()
    damaged: tuple[str, ...] = ()  # conda packages that have lost files
    troubles: tuple[str, ...] = ()

    def version_of(self, *names: str) -> str:
        return next((found.version for found in self.distributions if found.name in names), "")


@dataclass(frozen=True)
class EnvironmentFacts:
    """The environment that was asked about, and the variables that a job in it would get."""

    prefix: str = ""
    is_own: bool = False  # made by npuenv
    record: Mapping[str, object] = field(default_factory=dict)
    fingerprint: str = ""
    hook_files: tuple[str, ...] = ()
    activation: Answer | None = None
    variables: Mapping[str, str] = field(default_factory=dict)
    libraries: tuple[str, ...] = ()  # a few telling ones, in the order of LD_LIBRARY_PATH
    linker_folders: tuple[str, ...] = ()
    mpi_packages: tuple[str, ...] = ()
    has_own_mpirun: bool = False
    has_mpirun: bool = False
    ssh: Answer | None = None
    python: PythonFacts | None = None
    python_answer: Answer | None = None  # None when there is no interpreter


@dataclass(frozen=True)
class Trials:
    """What a deep probe tried."""

    framework_import: Answer | None = None
    operations: Mapping[int, Answer] = field(default_factory=dict)  # by logical device id
    compiler: Answer | None = None


@dataclass(frozen=True)
class NodeFacts:
    name: str
    chip: str = ""  # the family
    devices: tuple[DeviceFacts, ...] = ()  # by id, which is also logical order
    driver: DriverFacts = DriverFacts()
    canns: tuple[CannFacts, ...] = ()  # the one in use first, then as `create` would prefer them
    host: HostFacts = field(default_factory=HostFacts)
    network: NetworkFacts = NetworkFacts()
    environment: EnvironmentFacts = field(default_factory=EnvironmentFacts)
    trials: Trials = field(default_factory=Trials)
    topics: frozenset[str] = frozenset()  # what the probe was asked for, and finished
    is_cut_short: bool = False  # reading CANN and the environment hung
    unreadable: tuple[str, ...] = ()
    absent_paths: tuple[str, ...] = ()
    extras: Mapping[str, Answer] = field(default_factory=dict)  # from templates/probe/extras

    @property
    def cann(self) -> CannFacts | None:
        return self.canns[0] if self.canns else None
