name: mindspore-ascend
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - openmpi=5  # [linux64]
  - mpi4py  # [linux64]
  - pip:
      - mindspore==2.9.0
      - numpy<2
      # CANN up to 9.0 is built against this series.
      - protobuf>=3.20,<3.21
      # CANN imports these, and no framework brings them all.
      - absl-py
      - attrs
      - cffi>=1.12.3
      - cython
      - decorator>=4.4
      - pathlib2
      - psutil
      - pyyaml
      - requests
      - scipy
      - sympy>=1.5.1
