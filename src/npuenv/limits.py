"""Bounds on what is read from users. Each lies far above real use, and docs/formats.md states it."""

MIB = 1024 * 1024

TEXT_FILE_BYTES = 64 * MIB
NESTING_DEPTH = 64
# Counted with aliases expanded. An inventory of 10,000 sixteen-device nodes holds about 1.2 million.
DOCUMENT_VALUES = 3_000_000
NODES = 100_000
ARCHIVE_MEMBERS = 2_000_000
# Unpacked size over packed size. Repetitive logs reach a few hundred.
ARCHIVE_EXPANSION = 1_000
# HCCL itself reads 40 MiB of a 1.0 or 1.2 table. A 2.0 table of the most ranks it allows has about 150.
RANK_TABLE_BYTES = 256 * MIB
