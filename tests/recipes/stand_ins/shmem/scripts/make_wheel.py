import zipfile
from pathlib import Path

INFO = "cann_shmem-1.6.0.dist-info"
FILES = {
    "shmem/__init__.py": "import sys\n\ndef main():\n    print('910', sys.prefix)\n",
    f"{INFO}/METADATA": "Metadata-Version: 2.1\nName: cann-shmem\nVersion: 1.6.0\nRequires-Dist: torch-npu\n",
    f"{INFO}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    f"{INFO}/entry_points.txt": "[console_scripts]\nshmem-config = shmem:main\n",
}

Path("dist").mkdir()
with zipfile.ZipFile("dist/cann_shmem-1.6.0-py3-none-any.whl", "w") as wheel:
    for name, text in FILES.items():
        wheel.writestr(name, text)
    wheel.writestr(f"{INFO}/RECORD", "".join(f"{name},,\n" for name in (*FILES, f"{INFO}/RECORD")))
