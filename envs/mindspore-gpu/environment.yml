name: mindspore-gpu
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
  # The newest CUDA for which MindSpore's wheel has a plugin.
  - cudatoolkit=11.6
  - cudnn=8
  - nccl
  - openmpi=4
  - pip:
      - mindspore==2.9.0
      - numpy<2
