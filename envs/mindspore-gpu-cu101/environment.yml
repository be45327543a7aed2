name: mindspore-gpu-cu101
channels:
  - conda-forge
dependencies:
  - python=3.7.5
  - pip
  # Later releases claim Python 3.7 and do not run on it.
  - setuptools<68.1
  - cudatoolkit=10.1
  - cudnn=7.6.5
  - gmp=6.1.2
  - nccl
  - openmpi=4
  - pip:
      # Later releases need CUDA 11.
      - mindspore-gpu==1.1.1
      - protobuf<3.21
