name: tensorflow2-ascend
channels:
  - conda-forge
dependencies:
  - python=3.9
  - pip
  # The index has these only as source, and h5py too for Arm.
  - termcolor=1.1
  - wrapt=1.12
  - h5py=3.1  # [aarch64]
  - numpy=1.19  # [aarch64]
  - pip:
      - tensorflow-cpu==2.6.5  # [linux64]
      # The vendor's build. For your own: --with-pip ./tensorflow-2.6.5-....whl
      - tensorflow @ https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/tensorflow-2.6.5-cp39-cp39-manylinux2014_aarch64.whl#sha256=57a74254bee674b109cba949002920d7896480e83707e8ce4cb9d5a38a365c18  # [aarch64]
      - numpy>=1.19.2,<1.20  # [linux64]
      - protobuf>=3.9.2,<3.20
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
