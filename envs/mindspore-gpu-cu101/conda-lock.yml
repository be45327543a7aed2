# Written by `npuenv lock`. Do not edit it.
version: 1
metadata:
  content_hash:
    linux-64: e6a37abc0b6544f16f5dc174c4ec52a9917ec3e819ff5c16ebb30a3e48db0c88
  channels:
  - url: conda-forge
    used_env_vars: []
  platforms:
  - linux-64
  sources:
  - environment.yml
  custom_metadata:
    npuenv: '{"version": 1, "name": "mindspore-gpu-cu101", "framework": "mindspore", "launcher": "mpirun", "cann": "", "adapter": "", "hooks": ["mpi", "nccl"], "platforms": ["linux-64"], "variables": {}}'
    npuenv-inputs-linux-64: '{"channels": ["conda-forge"], "glibc": "2.28", "conda": ["cudatoolkit=10.1", "cudnn=7.6.5", "gmp=6.1.2", "nccl", "openmpi=4", "pip", "python=3.7.5", "setuptools<68.1"], "pip": ["mindspore-gpu==1.1.1", "protobuf<3.21"], "pip_options": []}'
package:
- name: _openmp_mutex
  version: '4.5'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgomp: '>=7.5.0'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/_openmp_mutex-4.5-20_gnu.conda
  hash:
    md5: a9f577daf3de00bca7c3c76c0ecbd1de
    sha256: 1dd3fffd892081df9726d7eb7e0dea6198962ba775bd88842135a4ddb4deb3c9
  category: main
  optional: false
- name: ca-certificates
  version: 2026.10.18
  manager: conda
  platform: linux-64
  dependencies:
    __unix: ''
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/noarch/ca-certificates-2026.10.18-hbd8a1cb_0.conda
  hash:
    md5: f9f6a9cf041f31438b034dac016e6429
    sha256: d65aa0c8990f34e1e86e6b505c8a149fea6cfbfcccef087a77c0bcb0b4fbe159
  category: main
  optional: false
- name: cudatoolkit
  version: 10.1.243
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/cudatoolkit-10.1.243-h6d9799a_13.conda
  hash:
    md5: f0f7fa41d548d63bbd45de818818ac23
    sha256: 9afdecceff9a949388169c20452552f09b3c8f8d9a599d4a44cd99fe789ef4fe
  category: main
  optional: false
- name: cudnn
  version: 7.6.5.32
  manager: conda
  platform: linux-64
  dependencies:
    cudatoolkit: 10.1|10.1.*
    libgcc-ng: '>=3.0'
    libstdcxx-ng: '>=3.4'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/cudnn-7.6.5.32-hc0a50b0_1.tar.bz2
  hash:
    md5: de18dc5f3a9c2e1e400e9d1dab89ff60
    sha256: fc1e51652765dafecc87f43384b170bcb48963000cdbf3111096f79e5e181643
  category: main
  optional: false
- name: gmp
  version: 6.1.2
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=7.3.0'
    libstdcxx-ng: '>=7.3.0'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/gmp-6.1.2-hf484d3e_1000.tar.bz2
  hash:
    md5: db2c0075831c27756bbbb657c5784ec7
    sha256: 0e0dcb433d6eb10267e7563e470568e498fa4748be2d13c857da95c8de9d7432
  category: main
  optional: false
- name: ld_impl_linux-64
  version: 2.46.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/ld_impl_linux-64-2.46.1-bootstrap_ha15bf96_2.conda
  hash:
    md5: 2c238120d4d57c422d6671036eae76a8
    sha256: 87a2158a8f16f8082f8d57282ef8f7b56dee8647b95919948cf03df91574edeb
  category: main
  optional: false
- name: libffi
  version: '3.3'
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=7.5.0'
    libstdcxx-ng: '>=7.5.0'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/libffi-3.3-h58526e2_2.tar.bz2
  hash:
    md5: 665369991d8dd290ac5ee92fce3e6bf5
    sha256: bfa80758d38a4f50089c38340b4577d476daaf10967ab2dfc2de9650854705f0
  category: main
  optional: false
- name: libgcc
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/libgcc-16.2.0-ha9f2e26_7.conda
  hash:
    md5: 735629b400b70eeab21a2ba8f5b1c2ce
    sha256: e031634c3a928f9594eba868bc46ef5230d6571a364a0c63215b06c4563bfcea
  category: main
  optional: false
- name: libgcc-ng
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc: 16.2.0 ha9f2e26_7
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/libgcc-ng-16.2.0-h69a702a_7.conda
  hash:
    md5: 2005515ac9340f816fb2ac7e83afe553
    sha256: 03b54d7008de080a17cc2174b0e4acd6d06e1c981b2eb19846f46d8f59966034
  category: main
  optional: false
- name: libgfortran-ng
  version: 7.5.0
  manager: conda
  platform: linux-64
  dependencies:
    libgfortran4: 7.5.0.*
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/libgfortran-ng-7.5.0-h14aa051_20.tar.bz2
  hash:
    md5: c3b2ad091c043c08689e64b10741484b
    sha256: 7347a7a57f992d3d4fdb1bf98582ec0963d45b16d9dfb3efe2045ff2cb157527
  category: main
  optional: false
- name: libgfortran4
  version: 7.5.0
  manager: conda
  platform: linux-64
  dependencies: {}
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/libgfortran4-7.5.0-h14aa051_20.tar.bz2
  hash:
    md5: a072eab836c3a9578ce72b5640ce592d
    sha256: a8f3ae8e6c9fbe52f7403bfb2e00bf0c5169ab0702a4a5f3ad88494867e03427
  category: main
  optional: false
- name: libgomp
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/libgomp-16.2.0-he0feb66_7.conda
  hash:
    md5: d904c7ddd95e026254b4b80808ee9e12
    sha256: 92a0bb350c7be6a4eedcb4e111c60aefd176018e6b1c009a6e025dbe9bbcd758
  category: main
  optional: false
- name: liblzma
  version: 5.8.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/liblzma-5.8.3-hb03c661_1.conda
  hash:
    md5: 1390b7c5ac0b1d8e447bc5efa6d3c8c2
    sha256: 9787df8c22a59c9a70d3e5a10db9ad663485e75e9ccc3f09bd092cb7b95e0dab
  category: main
  optional: false
- name: liblzma-devel
  version: 5.8.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    liblzma: 5.8.3 hb03c661_1
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/liblzma-devel-5.8.3-hb03c661_1.conda
  hash:
    md5: 6d83d6a332c19424e9e66b69b180ec11
    sha256: adef6e8b60afb684110b06b5310977c6836e1c923ce3ec199f45c0f000b42f20
  category: main
  optional: false
- name: libsqlite
  version: 3.46.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libzlib: '>=1.2.13,<2.0a0'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/libsqlite-3.46.0-hde9e2c9_0.conda
  hash:
    md5: 18aa975d2094c34aef978060ae7da7d8
    sha256: daee3f68786231dad457d0dfde3f7f1f9a7f2018adabdbb864226775101341a8
  category: main
  optional: false
- name: libstdcxx
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: 16.2.0 ha9f2e26_7
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/libstdcxx-16.2.0-h934c35e_7.conda
  hash:
    md5: 9b6707e0caca917fa6ea9ee473f37a5d
    sha256: fa7018298629fc429971fffd6ecba3d27a7b02e4e890d6a93ea01ffebe8cb745
  category: main
  optional: false
- name: libstdcxx-ng
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    libstdcxx: 16.2.0 h934c35e_7
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/libstdcxx-ng-16.2.0-hdf11a46_7.conda
  hash:
    md5: 25a23bde5e26d548374f3e02b4669670
    sha256: 337f481db36cc357884f05f404ccd1b3a7e0fc1ee48ec5c884e4281d213bc863
  category: main
  optional: false
- name: libzlib
  version: 1.2.13
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/libzlib-1.2.13-h4ab18f5_6.conda
  hash:
    md5: 27329162c0dc732bcf67a4e0cd488125
    sha256: 8ced4afed6322172182af503f21725d072a589a6eb918f8a58135c1e00d35980
  category: main
  optional: false
- name: mpi
  version: '1.0'
  manager: conda
  platform: linux-64
  dependencies: {}
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/mpi-1.0-openmpi.tar.bz2
  hash:
    md5: 1dcc49e16749ff79ba2194fa5d4ca5e7
    sha256: 54cf44ee2c122bce206f834a825af06e3b14fc4fd58c968ae9329715cc281d1e
  category: main
  optional: false
- name: nccl
  version: 2.7.8.1
  manager: conda
  platform: linux-64
  dependencies:
    cudatoolkit: 10.1|10.1.*
    libgcc-ng: '>=7.5.0'
    libstdcxx-ng: '>=7.5.0'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/nccl-2.7.8.1-h51cf6c1_1.tar.bz2
  hash:
    md5: 698b6cf80d096dd28647b12c544319df
    sha256: cc6aac1901a4e924fbf3b485da4e70624be6b837d320e201040aef71dfb61dca
  category: main
  optional: false
- name: ncurses
  version: '6.6'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/ncurses-6.6-hdb14827_1.conda
  hash:
    md5: ee6c0cd80a60961a1f48aa3e0b91f986
    sha256: 5d46557214ed184381dafe835b7c94a474a1c3b307a08a250b1ea4779b44ffb3
  category: main
  optional: false
- name: openmpi
  version: 4.1.3
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=7.5.0'
    libgfortran-ng: ''
    libgfortran4: '>=7.5.0'
    libstdcxx-ng: '>=7.5.0'
    libzlib: '>=1.2.11,<2.0.0a0'
    mpi: 1.0 openmpi
    zlib: '>=1.2.11,<1.3.0a0'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/openmpi-4.1.3-hbea3300_101.tar.bz2
  hash:
    md5: 6961996e9aa27d91a0d315a932d63d54
    sha256: a1a7758f33884f90a89a8dfe781b0e6022bbdcc8eae54a8904ee2ea87e8f7a1e
  category: main
  optional: false
- name: openssl
  version: 1.1.1w
  manager: conda
  platform: linux-64
  dependencies:
    ca-certificates: ''
    libgcc-ng: '>=12'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/openssl-1.1.1w-hd590300_0.conda
  hash:
    md5: 301e70057a3bd399640bb16bbdf87995
    sha256: 4fe19885c77f0758084feb54954bd1977dfeeab7134fba0a1d9c0cfff821d6bd
  category: main
  optional: false
- name: pip
  version: '24.0'
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.7'
    setuptools: ''
    wheel: ''
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/noarch/pip-24.0-pyhd8ed1ab_0.conda
  hash:
    md5: f586ac1e56c8638b64f9c8122a7b8a67
    sha256: b7c1c5d8f13e8cb491c4bd1d0d1896a4cf80fc47de01059ad77509112b664a4a
  category: main
  optional: false
- name: python
  version: 3.7.5
  manager: conda
  platform: linux-64
  dependencies:
    ld_impl_linux-64: '>=2.34'
    libffi: '>=3.3,<3.4.0a0'
    libgcc-ng: '>=9.3.0'
    libstdcxx-ng: '>=9.3.0'
    ncurses: '>=6.2,<7.0.0a0'
    openssl: '>=1.1.1i,<1.1.2a'
    readline: '>=8.0,<9.0a0'
    sqlite: '>=3.34.0,<4.0a0'
    tk: '>=8.6.10,<8.7.0a0'
    xz: '>=5.2.5,<6.0.0a0'
    zlib: '>=1.2.11,<1.3.0a0'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/python-3.7.5-hffdb5ce_0_cpython.tar.bz2
  hash:
    md5: 1c721b339035e6f60eaf5a3a18b56b6e
    sha256: 1683542b4be5addbc4b29077b69fe16ac543c8e442efbf86bc38ea82899a510f
  category: main
  optional: false
- name: readline
  version: '8.3'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    ncurses: '>=6.6,<7.0a0'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/readline-8.3-hd6e31c0_1.conda
  hash:
    md5: 69c01c781e7c8190bbdaf79e3848c5ca
    sha256: 01b3fe073a66e321970d09e04b388708f8cbdca5cdfbfcb7c9eeb470ad10383d
  category: main
  optional: false
- name: setuptools
  version: 68.0.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.7'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/noarch/setuptools-68.0.0-pyhd8ed1ab_0.conda
  hash:
    md5: 5a7739d0f57ee64133c9d32e6507c46d
    sha256: 083a0913f5b56644051f31ac40b4eeea762a88c00aa12437817191b85a753cec
  category: main
  optional: false
- name: sqlite
  version: 3.46.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libsqlite: 3.46.0 hde9e2c9_0
    libzlib: '>=1.2.13,<2.0a0'
    ncurses: '>=6.5,<7.0a0'
    readline: '>=8.2,<9.0a0'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/sqlite-3.46.0-h6d4b2fc_0.conda
  hash:
    md5: 77ea8dff5cf8550cc8f5629a6af56323
    sha256: e849d576e52bf3e6fc5786f89b7d76978f2e2438587826c95570324cb572e52b
  category: main
  optional: false
- name: tk
  version: 8.6.13
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libzlib: '>=1.2.13,<2.0.0a0'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/tk-8.6.13-noxft_h4845f30_101.conda
  hash:
    md5: d453b98d9c83e71da0741bb0ff4d76bc
    sha256: e0569c9caa68bf476bead1bed3d79650bb080b532c64a4af7d8ca286c08dea4e
  category: main
  optional: false
- name: wheel
  version: 0.42.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.7'
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/noarch/wheel-0.42.0-pyhd8ed1ab_0.conda
  hash:
    md5: 1cdea58981c5cbc17b51973bcaddcea7
    sha256: 80be0ccc815ce22f80c141013302839b0ed938a2edb50b846cf48d8a8c1cfa01
  category: main
  optional: false
- name: xz
  version: 5.8.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    liblzma: 5.8.3 hb03c661_1
    liblzma-devel: 5.8.3 hb03c661_1
    xz-gpl-tools: 5.8.3 ha02ee65_1
    xz-tools: 5.8.3 hb03c661_1
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/xz-5.8.3-ha02ee65_1.conda
  hash:
    md5: 36a079606b3aaf9d726211825f182452
    sha256: 547b2392d8f7b76efd4a0970946f6da2a1136ad5fe3dc936af81e02eb7181076
  category: main
  optional: false
- name: xz-gpl-tools
  version: 5.8.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    liblzma: 5.8.3 hb03c661_1
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/xz-gpl-tools-5.8.3-ha02ee65_1.conda
  hash:
    md5: 137db930adb0b3c5407485e0e1a50cfa
    sha256: ed6dbec5e4f0f71e7ac629b90dc4c9fba38d194cc88eab891c29e461b408977a
  category: main
  optional: false
- name: xz-tools
  version: 5.8.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    liblzma: 5.8.3 hb03c661_1
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/xz-tools-5.8.3-hb03c661_1.conda
  hash:
    md5: 10d693a2db6e8339e4eebcb3a3dae88d
    sha256: c74fa3eddd3ea648456517948f85068d8a07acad7752fd83c7e95b6cebb7114a
  category: main
  optional: false
- name: zlib
  version: 1.2.13
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libzlib: 1.2.13 h4ab18f5_6
  url: ${CONDA_CHANNEL_ALIAS}/conda-forge/linux-64/zlib-1.2.13-h4ab18f5_6.conda
  hash:
    md5: 559d338a4234c2ad6e676f460a093e67
    sha256: 534824ea44939f3e59ca8ebb95e3ece6f50f9d2a0e69999fbc692311252ed6ac
  category: main
  optional: false
- name: asttokens
  version: 2.4.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_INDEX}/asttokens/asttokens-2.4.1-py2.py3-none-any.whl
  hash:
    sha256: 051ed49c3dcae8913ea7cd08e46a606dba30b79993209636c4875bc1d637bc24
  category: main
  optional: false
- name: astunparse
  version: 1.6.3
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_INDEX}/astunparse/astunparse-1.6.3-py2.py3-none-any.whl
  hash:
    sha256: c2652417f2c8b5bb325c885ae329bdf3f86424075c4fd1a128674bc6fba4b8e8
  category: main
  optional: false
- name: cffi
  version: 1.15.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_INDEX}/cffi/cffi-1.15.1-cp37-cp37m-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  hash:
    sha256: 0e2642fe3142e4cc4af0799748233ad6da94c62a8bec3a6648bf8ee68b1c7426
  category: main
  optional: false
- name: decorator
  version: 5.1.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_INDEX}/decorator/decorator-5.1.1-py3-none-any.whl
  hash:
    sha256: b8c3f85900b9dc423225913c5aace94729fe1fa9763b38939a95226f02d37186
  category: main
  optional: false
- name: easydict
  version: '1.15'
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_INDEX}/easydict/easydict-1.15-py3-none-any.whl
  hash:
    sha256: 3c36407d7b9aed83fb9e5ba3200d217a6da717411495e8fb4d3d08634d66d50f
  category: main
  optional: false
- name: mindspore-gpu
  version: 1.1.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_INDEX}/mindspore-gpu/mindspore_gpu-1.1.1-cp37-cp37m-manylinux1_x86_64.whl
  hash:
    sha256: 30c7be51656e149c9853d59f854821b0e232da706dc6eaa9a2ef4c693144f1ef
  category: main
  optional: false
- name: mpmath
  version: 1.3.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_INDEX}/mpmath/mpmath-1.3.0-py3-none-any.whl
  hash:
    sha256: a0b2b9fe80bbcd81a6647ff13108738cfb482d481d826cc0e02f5b35e5c88d2c
  category: main
  optional: false
- name: numpy
  version: 1.17.5
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_INDEX}/numpy/numpy-1.17.5-cp37-cp37m-manylinux1_x86_64.whl
  hash:
    sha256: 31db2f9604afbf897b23478942074bbbb2513467d2b4b4ac573a7b65c63c073c
  category: main
  optional: false
- name: packaging
  version: '24.0'
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_INDEX}/packaging/packaging-24.0-py3-none-any.whl
  hash:
    sha256: 2ddfb553fdf02fb784c234c7ba6ccc288296ceabec964ad2eae3777778130bc5
  category: main
  optional: false
- name: pillow
  version: 9.5.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_INDEX}/pillow/Pillow-9.5.0-cp37-cp37m-manylinux_2_28_x86_64.whl
  hash:
    sha256: 35f6e77122a0c0762268216315bf239cf52b88865bba522999dc38f1c52b9b47
  category: main
  optional: false
- name: protobuf
  version: 3.20.3
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_INDEX}/protobuf/protobuf-3.20.3-cp37-cp37m-manylinux_2_5_x86_64.manylinux1_x86_64.whl
  hash:
    sha256: 74480f79a023f90dc6e18febbf7b8bac7508420f2006fabd512013c0c238f454
  category: main
  optional: false
- name: pycparser
  version: '2.21'
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_INDEX}/pycparser/pycparser-2.21-py2.py3-none-any.whl
  hash:
    sha256: 8ee45429555515e1f6b185e78100aea234072576aa43ab53aefcae078162fca9
  category: main
  optional: false
- name: scipy
  version: 1.7.3
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_INDEX}/scipy/scipy-1.7.3-cp37-cp37m-manylinux_2_12_x86_64.manylinux2010_x86_64.whl
  hash:
    sha256: 8499d9dd1459dc0d0fe68db0832c3d5fc1361ae8e13d05e6849b358dc3f2c279
  category: main
  optional: false
- name: six
  version: 1.17.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_INDEX}/six/six-1.17.0-py2.py3-none-any.whl
  hash:
    sha256: 4721f391ed90541fddacab5acf947aa0d3dc7d27b2e1e8eda2be8970586c3274
  category: main
  optional: false
- name: sympy
  version: 1.10.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_INDEX}/sympy/sympy-1.10.1-py3-none-any.whl
  hash:
    sha256: df75d738930f6fe9ebe7034e59d56698f29e85f443f743e51e47df0caccc2130
  category: main
  optional: false
