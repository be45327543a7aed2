name: tensorflow1-ascend
channels:
  - conda-forge
dependencies:
  - python>=3.7.5,<3.7.12
  - pip
  # Later releases claim Python 3.7 and do not run on it.
  - setuptools<68.1
  # The index has it only as source.
  - gast=0.2.2
  - h5py=2.10  # [aarch64]
  - pip:
      - tensorflow-cpu==1.15.0  # [linux64]
      # The vendor's build. For your own: --with-pip ./tensorflow-1.15.0-....whl
      - tensorflow @ https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/tensorflow-1.15.0-cp37-cp37m-manylinux2014_aarch64.whl#sha256=c2d6df0930f6558ec9bb741c219cb84f90f906cc9e2c28c6561960a1404dec39  # [aarch64]
      - numpy<1.20  # [linux64]
      - numpy<2  # [aarch64]
      - h5py<3  # [linux64]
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
