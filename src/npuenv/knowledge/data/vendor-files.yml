# Where the vendor publishes CANN and TF Adapter, with every sha256 that has been published. Model-compiled in
# December 2026. A row without a sum is pinned on first use. A .zip holds the .run and has a sum of its own.
version: 1

sources:
  deployer-26: the download lists of ascend-deployer 26.0.0
  deployer-6: the download lists of ascend-deployer 6.0.0
  deployer-7: the download lists of ascend-deployer 7.3.0
  images: the Dockerfiles at c5a67b3 of github.com/Ascend/cann-container-image
  pattern: the naming pattern of earlier releases; the address is unverified
  report: a user's public report
  spack: Huawei's Spack recipe, github.com/Atlas-Ascend-Fork/cann-spack-package

files:
  # 9.2.0
  - cann: 9.2.0
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.0/Ascend-cann-toolkit_9.2.0_linux-{arch}.run
    sha256:
      aarch64: 5ca960e94b16922b370f4bc3e6cd8fda6da5ba06347bccf1f4f9d8a302279fc0
      x86_64: 392abfe9d605b40ad1a4855e66f01eae5be6c3a898e27af086b737634371e775
    sum_from: vendor
    source: spack
  - cann: 9.2.0
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.0/Ascend-cann-310p-ops_9.2.0_linux-{arch}.run
    source: pattern
  - cann: 9.2.0
    part: ops
    chip: 910
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.0/Ascend-cann-910-ops_9.2.0_linux-{arch}.run
    source: pattern
  - cann: 9.2.0
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.0/Ascend-cann-910b-ops_9.2.0_linux-{arch}.run
    source: pattern
  - cann: 9.2.0
    part: ops
    chip: 950
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.0/Ascend-cann-950-ops_9.2.0_linux-{arch}.run
    source: pattern
  - cann: 9.2.0
    part: ops
    chip: A3
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.0/Ascend-cann-A3-ops_9.2.0_linux-{arch}.run
    source: pattern
  - cann: 9.2.0
    part: nnal
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.0/Ascend-cann-nnal_9.2.0_linux-{arch}.run
    sha256:
      aarch64: 2629f46054ad63c75d38d2273f9dbc64d65fc323201eb506f0becdfd67f13f57
      x86_64: bcf7ff0d0a97b4c679e1823918e8d868e97304b0c131601a93b5d3b181010ea7
    sum_from: vendor
    source: spack
  # 9.1.0
  - cann: 9.1.0
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.1.0/Ascend-cann-toolkit_9.1.0_linux-{arch}.run
    sha256:
      aarch64: ccfa4249422eb60355e425e89a8bddeaf27fd91575ea805334e7e74d7518abd2
      x86_64: 69e52e49a5ac1dde756a0d72077e36df7382b37cd3e1d78005d9cdbf699aeafc
    sum_from: vendor
    source: spack
  - cann: 9.1.0
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.1.0/Ascend-cann-310p-ops_9.1.0_linux-{arch}.run
    source: pattern
  - cann: 9.1.0
    part: ops
    chip: 910
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.1.0/Ascend-cann-910-ops_9.1.0_linux-{arch}.run
    source: pattern
  - cann: 9.1.0
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.1.0/Ascend-cann-910b-ops_9.1.0_linux-{arch}.run
    source: pattern
  - cann: 9.1.0
    part: ops
    chip: 950
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.1.0/Ascend-cann-950-ops_9.1.0_linux-{arch}.run
    source: pattern
  - cann: 9.1.0
    part: ops
    chip: A3
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.1.0/Ascend-cann-A3-ops_9.1.0_linux-{arch}.run
    sha256:
      aarch64: bb97028372b181d872dfee1201e83fc3dfaa0728efb51a4afdc8f8b8751311f3
      x86_64: 7449e7151c7c3a1c23f2eed6978699b3bb3602ca2662e653cec51da2ab0f61ee
    sum_from: user
    source: spack
  - cann: 9.1.0
    part: nnal
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.1.0/Ascend-cann-nnal_9.1.0_linux-{arch}.run
    sha256:
      aarch64: 62a79f474280eecdc5a584d78036a2074ad740369150e9403f260655307d86e1
      x86_64: 1a743a0957a77a0624c2ecfdf689b5c5937a9097fda1e3b3e8e0191a7d11c694
    sum_from: vendor
    source: spack
  - cann: 9.1.0
    part: npu_bridge
    url: https://gitcode.com/cann/tensorflow/releases/download/tfa_v0.0.49_9.1.0/npu_bridge-1.15.0-py3-none-manylinux2014_{arch}.whl
    sha256:
      aarch64: faac580f9a732e86b6ad2a49150eb450757ee18c173ec099044d855d364d4d98
    sum_from: user
    source: report
  - cann: 9.1.0
    part: npu_device
    url: https://gitcode.com/cann/tensorflow/releases/download/tfa_v0.0.49_9.1.0/npu_device-2.6.5-py3-none-manylinux2014_{arch}.whl
    sha256:
      aarch64: 68a14762b24ebfafe554c2a29406be2932b82a1950938d1de97a2cc0909d73fc
    sum_from: user
    source: report
  # 9.0.1
  - cann: 9.0.1
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.1/Ascend-cann-toolkit_9.0.1_linux-{arch}.run
    source: images
  - cann: 9.0.1
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.1/Ascend-cann-310p-ops_9.0.1_linux-{arch}.run
    source: images
  - cann: 9.0.1
    part: ops
    chip: 910
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.1/Ascend-cann-910-ops_9.0.1_linux-{arch}.run
    source: images
  - cann: 9.0.1
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.1/Ascend-cann-910b-ops_9.0.1_linux-{arch}.run
    source: images
  - cann: 9.0.1
    part: ops
    chip: 950
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.1/Ascend-cann-950-ops_9.0.1_linux-{arch}.run
    source: images
  - cann: 9.0.1
    part: ops
    chip: A3
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.1/Ascend-cann-A3-ops_9.0.1_linux-{arch}.run
    source: images
  - cann: 9.0.1
    part: nnal
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.1/Ascend-cann-nnal_9.0.1_linux-{arch}.run
    source: images
  # 9.0.0
  - cann: 9.0.0
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-toolkit_9.0.0_linux-{arch}.run
    sha256:
      aarch64: c6e4c1332209fc04d92c7dd36acdb422536d15628c47b35cfc9338bf4f6eb0ae
      x86_64: 56f0ea2cc3c193921bcd35b814ef635b668d1bce349fdb6a04cb0ec4b6f1bc06
    sum_from: vendor
    source: spack
  - cann: 9.0.0
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-toolkit_9.0.0_linux-{arch}.zip
    sha256:
      aarch64: d7b1fd32d60f46735b8bebed8c6238071493f8f62c385e6d7946d23a65c9780e
      x86_64: 899d3c9b025de694fd0b5337735fa7a0e435fdd49ae811aadb86edf1a12ad059
    sum_from: vendor
    source: deployer-26
  - cann: 9.0.0
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-310p-ops_9.0.0_linux-{arch}.run
    source: images
  - cann: 9.0.0
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-310p-ops_9.0.0_linux-{arch}.zip
    sha256:
      aarch64: b9f366cf434fbf8eaf8ce540981b045e3b6a6ebd0c5d4363e1ef7a5912107d60
      x86_64: 72df3e21615c7b46cefc898e7d1a92436c3c4a077f5887afafd93e3c39795a5a
    sum_from: vendor
    source: deployer-26
  - cann: 9.0.0
    part: ops
    chip: 910
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-910-ops_9.0.0_linux-{arch}.run
    source: images
  - cann: 9.0.0
    part: ops
    chip: 910
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-910-ops_9.0.0_linux-{arch}.zip
    sha256:
      aarch64: d0af568eb499f3dcd6a3098fdfa2813c4d9f0ebf61e828b713ee39dba5775d2c
      x86_64: 21aadc02539bcbd6033b1e2f90cb58016532a5a5f0b01e13bd319c78126754d2
    sum_from: vendor
    source: deployer-26
  - cann: 9.0.0
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-910b-ops_9.0.0_linux-{arch}.run
    source: images
  - cann: 9.0.0
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-910b-ops_9.0.0_linux-{arch}.zip
    sha256:
      aarch64: 4e8a11ee0f2482c9254eb31acee42a781e0def49ce25b497b407a63a46aa2425
      x86_64: dc21a7823a940e2ab04e624a808d28f43b7a62d3626e8443af38af0f58ddd5fb
    sum_from: vendor
    source: deployer-26
  - cann: 9.0.0
    part: ops
    chip: 950
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-950-ops_9.0.0_linux-{arch}.run
    source: images
  - cann: 9.0.0
    part: ops
    chip: A3
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-A3-ops_9.0.0_linux-{arch}.run
    source: images
  - cann: 9.0.0
    part: ops
    chip: A3
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-A3-ops_9.0.0_linux-{arch}.zip
    sha256:
      aarch64: 278550d22bbdd3ba74b5244c4246d7ede8feecfde8ba74f7af18848083fbcc07
      x86_64: 4ba3e4e9cb19fe19f94f4a687eed8fdbbfef214792a1b245b12ee081407af259
    sum_from: vendor
    source: deployer-26
  - cann: 9.0.0
    part: nnal
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-nnal_9.0.0_linux-{arch}.run
    sha256:
      aarch64: 75b3c695bee3a193f0391c39ba64bacb41b9bc03e5f6725624ba02e245b4f668
      x86_64: d02ff36b63a7809abde3aae0dbeb24c7f07105150ace15801e2df155d8a04499
    sum_from: vendor
    source: spack
  - cann: 9.0.0
    part: npu_bridge
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/tfa_900/npu_bridge-1.15.0-py3-none-manylinux2014_{arch}.whl
    sha256:
      aarch64: 16cca9ecc4d9894d167dc2511cdd740129ed7aafca4da8c616d61371669efdad
      x86_64: 665d8b4bdc0ce5f6653e112711018149691a73a0cc6051db7c0c631193c45d48
    sum_from: vendor
    source: deployer-26
  - cann: 9.0.0
    part: npu_device
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/tfa_900/npu_device-2.6.5-py3-none-manylinux2014_{arch}.whl
    sha256:
      aarch64: 04edef450bdbfc12fcaddbcfadd8d6326eff99927cfc64f240cef29f3745a5ff
      x86_64: c7b94f5a62bd2cd9a9327c2ee71c5d38db45767cdb4bbbb8cdf5e81ceb1adedb
    sum_from: vendor
    source: deployer-26
  # 8.5.2
  - cann: 8.5.2
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.2/Ascend-cann-toolkit_8.5.2_linux-{arch}.run
    source: images
  - cann: 8.5.2
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.2/Ascend-cann-310p-ops_8.5.2_linux-{arch}.run
    source: images
  - cann: 8.5.2
    part: ops
    chip: 910
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.2/Ascend-cann-910-ops_8.5.2_linux-{arch}.run
    source: images
  - cann: 8.5.2
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.2/Ascend-cann-910b-ops_8.5.2_linux-{arch}.run
    source: images
  - cann: 8.5.2
    part: ops
    chip: A3
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.2/Ascend-cann-A3-ops_8.5.2_linux-{arch}.run
    source: images
  - cann: 8.5.2
    part: nnal
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.2/Ascend-cann-nnal_8.5.2_linux-{arch}.run
    source: images
  # 8.5.1
  - cann: 8.5.1
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.1/Ascend-cann-toolkit_8.5.1_linux-{arch}.run
    source: images
  - cann: 8.5.1
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.1/Ascend-cann-310p-ops_8.5.1_linux-{arch}.run
    source: images
  - cann: 8.5.1
    part: ops
    chip: 910
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.1/Ascend-cann-910-ops_8.5.1_linux-{arch}.run
    source: images
  - cann: 8.5.1
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.1/Ascend-cann-910b-ops_8.5.1_linux-{arch}.run
    source: images
  - cann: 8.5.1
    part: ops
    chip: A3
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.1/Ascend-cann-A3-ops_8.5.1_linux-{arch}.run
    source: images
  - cann: 8.5.1
    part: nnal
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.1/Ascend-cann-nnal_8.5.1_linux-{arch}.run
    source: images
  # 8.5.0
  - cann: 8.5.0
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-toolkit_8.5.0_linux-{arch}.run
    sha256:
      aarch64: bd702440a2b3bf1e0a07d321ed5cb55c181e954a82d0b8edd4b13039b37ef929
      x86_64: 2cd6412133f1388761051f94f7f59ce428ba2836335ac37dbfd1b96dc6eca5b9
    sum_from: vendor
    source: spack
  - cann: 8.5.0
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-toolkit_8.5.0_linux-{arch}.zip
    sha256:
      aarch64: 1f15fe6eb127d96327df5113d5242e9c193a65a9d18212eb297f320f74aa1d42
      x86_64: 5637d98ef0974dd7fe848e8e341d62ff36c89cf47e929114f6a628f32072251a
    sum_from: vendor
    source: deployer-26
  - cann: 8.5.0
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-310p-ops_8.5.0_linux-{arch}.run
    source: images
  - cann: 8.5.0
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-310p-ops_8.5.0_linux-{arch}.zip
    sha256:
      aarch64: bdfb2f7eb8d642d8d37f51cf7a8ee006e5ff9d9bc19fe8fcaeb2b8bc8d091a5a
      x86_64: 2ca6543e7019277520c98689c938dcc4e66d02c521a1d0f7bf2952dc24f1eb1b
    sum_from: vendor
    source: deployer-26
  - cann: 8.5.0
    part: ops
    chip: 910
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-910-ops_8.5.0_linux-{arch}.run
    source: images
  - cann: 8.5.0
    part: ops
    chip: 910
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-910-ops_8.5.0_linux-{arch}.zip
    sha256:
      aarch64: 351f2dc7a614ecd2464cc9963627540b83f0bfd98253aeb9def7b947187d12a8
      x86_64: 9d60862d52abaa049fbfdbbcca946d06c1bf4ee848ce35192fa25393e750d38c
    sum_from: vendor
    source: deployer-26
  - cann: 8.5.0
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-910b-ops_8.5.0_linux-{arch}.run
    source: images
  - cann: 8.5.0
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-910b-ops_8.5.0_linux-{arch}.zip
    sha256:
      aarch64: feb53734b0eab515b34ffb0cd4ce2e2148f3c0d48cfd701eeaf042e19072742d
      x86_64: 4b15c8dc837f590f62c95a865c991a9ad81378a032bd47eaefb63585db6dc2b8
    sum_from: vendor
    source: deployer-26
  - cann: 8.5.0
    part: ops
    chip: A3
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-A3-ops_8.5.0_linux-{arch}.run
    source: images
  - cann: 8.5.0
    part: ops
    chip: A3
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-A3-ops_8.5.0_linux-{arch}.zip
    sha256:
      aarch64: 272cfc8ce4395b1749ec7acc73710d7effb27baff7ca6229a62c0cfd0003f5ce
      x86_64: fafa328819f8a647cbab2176901e5c6c882b50a8f9281755d6ff290fb03710f7
    sum_from: vendor
    source: deployer-26
  - cann: 8.5.0
    part: nnal
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-nnal_8.5.0_linux-{arch}.run
    sha256:
      aarch64: 138e473bc17e6cdfa0a34121ad3b96f0abe230e1b7787dd0957459a368cb8d77
      x86_64: 3ee0e170f00dcdcf72f9eeda75996a2e812878ac72cc6249371140af256b5d4f
    sum_from: vendor
    source: spack
  - cann: 8.5.0
    part: npu_bridge
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/tfa_850/npu_bridge-1.15.0-py3-none-manylinux2014_{arch}.whl
    sha256:
      aarch64: 2c79997e7c434d961fa79d2dee992e4ca2c43858261788347f108071ba43c840
      x86_64: cc1e66bac83af6680395801a39506b9030397f017819e1ad1759d582796c6f09
    sum_from: vendor
    source: deployer-7
  - cann: 8.5.0
    part: npu_device
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/tfa_850/npu_device-2.6.5-py3-none-manylinux2014_{arch}.whl
    sha256:
      aarch64: 904091a2c0e28aad3529229cc4b9115d04692db8588e1567f893c25f10b5b275
      x86_64: a9210f2c0329c8396e725e0517409f34818b006491ecca7c3a536f9e6f62fd0b
    sum_from: vendor
    source: deployer-7
  # 8.3.RC2
  - cann: 8.3.RC2
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC2/Ascend-cann-toolkit_8.3.RC2_linux-{arch}.run
    source: images
  - cann: 8.3.RC2
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC2/Ascend-cann-kernels-310p_8.3.RC2_linux-{arch}.run
    source: images
  - cann: 8.3.RC2
    part: ops
    chip: 910
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC2/Ascend-cann-kernels-910_8.3.RC2_linux-{arch}.run
    source: images
  - cann: 8.3.RC2
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC2/Ascend-cann-kernels-910b_8.3.RC2_linux-{arch}.run
    source: images
  - cann: 8.3.RC2
    part: ops
    chip: A3
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC2/Atlas-A3-cann-kernels_8.3.RC2_linux-{arch}.run
    source: images
  - cann: 8.3.RC2
    part: nnal
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC2/Ascend-cann-nnal_8.3.RC2_linux-{arch}.run
    source: images
  # 8.3.RC1
  - cann: 8.3.RC1
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC1/Ascend-cann-toolkit_8.3.RC1_linux-{arch}.run
    source: images
  - cann: 8.3.RC1
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC1/Ascend-cann-toolkit_8.3.RC1_linux-{arch}.zip
    sha256:
      aarch64: 659adc6cea68c6ed60783c3b7af54b4221b113151c476f4f190796e9764d8c19
      x86_64: 1a0d80a1cc2636be037a217e5b4cc32af880c69da0a03c33328abe58cb009ccb
    sum_from: vendor
    source: deployer-26
  - cann: 8.3.RC1
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC1/Ascend-cann-kernels-310p_8.3.RC1_linux-{arch}.run
    source: images
  - cann: 8.3.RC1
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC1/Ascend-cann-kernels-310p_8.3.RC1_linux-{arch}.zip
    sha256:
      aarch64: 7471eb605b99acba2a18afac9b887d62328e78721e9342db364208ffc485b95d
      x86_64: 635b94a62fd9d475c7af939728c59a9a0f20150a9483fdc1a0d1c47d27bc3d43
    sum_from: vendor
    source: deployer-26
  - cann: 8.3.RC1
    part: ops
    chip: 910
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC1/Ascend-cann-kernels-910_8.3.RC1_linux-{arch}.run
    source: images
  - cann: 8.3.RC1
    part: ops
    chip: 910
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC1/Ascend-cann-kernels-910_8.3.RC1_linux-{arch}.zip
    sha256:
      aarch64: 48392710c0e108ef53c48f9c577f510dd09e9e761967de95ee0f8d7bfc05e5a7
      x86_64: 4d2042148231878e5b9d9c13e08474f2b93b6fee3b60f5c815befff2cb57870f
    sum_from: vendor
    source: deployer-26
  - cann: 8.3.RC1
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC1/Ascend-cann-kernels-910b_8.3.RC1_linux-{arch}.run
    source: images
  - cann: 8.3.RC1
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC1/Ascend-cann-kernels-910b_8.3.RC1_linux-{arch}.zip
    sha256:
      aarch64: 426368a6f77273b9dbf88383408817d15f871c8b169291f638c7f3ab5b5e744d
      x86_64: bd0d423fdd605852e91b3bb5139a6fadd8ac092c8f003daeae23e6ad756459cb
    sum_from: vendor
    source: deployer-26
  - cann: 8.3.RC1
    part: ops
    chip: A3
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC1/Atlas-A3-cann-kernels_8.3.RC1_linux-{arch}.run
    source: images
  - cann: 8.3.RC1
    part: nnal
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC1/Ascend-cann-nnal_8.3.RC1_linux-{arch}.run
    source: images
  # 8.2.RC2
  - cann: 8.2.RC2
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC2/Ascend-cann-toolkit_8.2.RC2_linux-{arch}.run
    source: images
  - cann: 8.2.RC2
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC2/Ascend-cann-kernels-310p_8.2.RC2_linux-{arch}.run
    source: images
  - cann: 8.2.RC2
    part: ops
    chip: 910
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC2/Ascend-cann-kernels-910_8.2.RC2_linux-{arch}.run
    source: images
  - cann: 8.2.RC2
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC2/Ascend-cann-kernels-910b_8.2.RC2_linux-{arch}.run
    source: images
  - cann: 8.2.RC2
    part: ops
    chip: A3
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC2/Atlas-A3-cann-kernels_8.2.RC2_linux-{arch}.run
    source: images
  - cann: 8.2.RC2
    part: nnal
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC2/Ascend-cann-nnal_8.2.RC2_linux-{arch}.run
    source: images
  # 8.2.RC1
  - cann: 8.2.RC1
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC1/Ascend-cann-toolkit_8.2.RC1_linux-{arch}.run
    source: images
  - cann: 8.2.RC1
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC1/Ascend-cann-toolkit_8.2.RC1_linux-{arch}.zip
    sha256:
      aarch64: 5b06ca17f73c0a10978ba4d63c23e9dcf3a4b5ee902b7f842a69c250ef6ed045
      x86_64: 8c9e7b8cc052e0ed21694949dc361d04621ca14eaaff1da4103ecac50dee4f74
    sum_from: vendor
    source: deployer-26
  - cann: 8.2.RC1
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC1/Ascend-cann-kernels-310p_8.2.RC1_linux-{arch}.run
    source: images
  - cann: 8.2.RC1
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC1/Ascend-cann-kernels-310p_8.2.RC1_linux-{arch}.zip
    sha256:
      aarch64: 63fe694c38718f9fb16936201e7bd1cbfea8b931a2b752f0af679c71e3d108a3
      x86_64: 200b2e6ae1472ad8c5a575aa787a584f3d76fc74b9d63ae564f419a9c223342c
    sum_from: vendor
    source: deployer-26
  - cann: 8.2.RC1
    part: ops
    chip: 910
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC1/Ascend-cann-kernels-910_8.2.RC1_linux-{arch}.run
    source: images
  - cann: 8.2.RC1
    part: ops
    chip: 910
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC1/Ascend-cann-kernels-910_8.2.RC1_linux-{arch}.zip
    sha256:
      aarch64: ba6a55131a3241a963193b79874dcbde653c3cbd68a31ff44b0b2f07ea154e0e
      x86_64: c6b939e8093f0ea37bba32489faa3bc18b4919ce838d941e0d72529b176ae5cc
    sum_from: vendor
    source: deployer-26
  - cann: 8.2.RC1
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC1/Ascend-cann-kernels-910b_8.2.RC1_linux-{arch}.run
    source: images
  - cann: 8.2.RC1
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC1/Ascend-cann-kernels-910b_8.2.RC1_linux-{arch}.zip
    sha256:
      aarch64: c93874922bb220f40be30090fd8d3eb14641f3e658ae7331e266c43bcfea421a
      x86_64: 4365daf06ca94fc595b31a194489327fede37e6acfd7415027b9ba63ff630396
    sum_from: vendor
    source: deployer-26
  - cann: 8.2.RC1
    part: ops
    chip: A3
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC1/Atlas-A3-cann-kernels_8.2.RC1_linux-{arch}.run
    source: images
  - cann: 8.2.RC1
    part: nnal
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC1/Ascend-cann-nnal_8.2.RC1_linux-{arch}.run
    source: images
  # 8.1.RC1
  - cann: 8.1.RC1
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.1.RC1/Ascend-cann-toolkit_8.1.RC1_linux-{arch}.run
    source: images
  - cann: 8.1.RC1
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.1.RC1/Ascend-cann-toolkit_8.1.RC1_linux-{arch}.zip
    sha256:
      aarch64: 63813319aaacf446cc6971434acf77af581fb0ce69186ecb85ca0cce6b35ec15
      x86_64: 019869bb0b63def11802cb12e95f45e2aa6a806dddd6353a80a09d1a6e8e46b4
    sum_from: vendor
    source: deployer-26
  - cann: 8.1.RC1
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.1.RC1/Ascend-cann-kernels-310p_8.1.RC1_linux-{arch}.run
    source: images
  - cann: 8.1.RC1
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.1.RC1/Ascend-cann-kernels-310p_8.1.RC1_linux-{arch}.zip
    sha256:
      aarch64: 7e2a90ff6a149581fccc6bcf14f900758dd175f5d22e2586dc257b591b40273d
      x86_64: bcc3b01888c176f4a863afee47ea55aea084c9b1e4fdb4b43bef844a805f9ca1
    sum_from: vendor
    source: deployer-26
  - cann: 8.1.RC1
    part: ops
    chip: 910
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.1.RC1/Ascend-cann-kernels-910_8.1.RC1_linux-{arch}.zip
    sha256:
      aarch64: 0a848e8d22757f88e46355903ad822c1bf6fe5d4acdf0d15bd7079b0725142ad
      x86_64: d1ed48df3b51ab9bfba95dbefeae19f2347ed0695c62ea7ad982b11e34caf4a2
    sum_from: vendor
    source: deployer-26
  - cann: 8.1.RC1
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.1.RC1/Ascend-cann-kernels-910b_8.1.RC1_linux-{arch}.run
    source: images
  - cann: 8.1.RC1
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.1.RC1/Ascend-cann-kernels-910b_8.1.RC1_linux-{arch}.zip
    sha256:
      aarch64: ffd407d2361466845c206a87d5a57a6390d649da04440bc426262833f18887d9
      x86_64: ffd967426bf1688ea9dd44f4c6aefc883e340763b7b9a94ce603ce65f333a92e
    sum_from: vendor
    source: deployer-26
  - cann: 8.1.RC1
    part: ops
    chip: A3
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.1.RC1/Atlas-A3-cann-kernels_8.1.RC1_linux-{arch}.run
    source: images
  - cann: 8.1.RC1
    part: nnal
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.1.RC1/Ascend-cann-nnal_8.1.RC1_linux-{arch}.run
    source: images
  # 8.0.0
  - cann: 8.0.0
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.0.0/Ascend-cann-toolkit_8.0.0_linux-{arch}.zip
    sha256:
      aarch64: 8926b10cc4a5c5bd9764ee245fdc809fa6b7237c6e92c8a4f02fb5b7f6f0a001
      x86_64: 75bf653e2cc79af226f854df332aff421ff667807b0445c3e3c8bccb2efcfa0e
    sum_from: vendor
    source: deployer-6
  - cann: 8.0.0
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.0.0/Ascend-cann-kernels-310p_8.0.0_linux-{arch}.zip
    sha256:
      aarch64: 29a4fcc3bb9e78b1cd399a02032d479b5a15c75d88fd921049085805fd69c50b
      x86_64: 2b3452276972a102328c78baf36fd64c46af423967080f6f6615c3a073a7047e
    sum_from: vendor
    source: deployer-6
  - cann: 8.0.0
    part: ops
    chip: 910
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.0.0/Ascend-cann-kernels-910_8.0.0_linux-{arch}.zip
    sha256:
      aarch64: 0b527aa48aaca7fe02335e032bb4618651d5e3d034ba86b1508f4f6df0a9c9e8
      x86_64: 859456a0ef2a7011815ac3caaf60152b3416ec121c0793413bdb0bce68e2aea0
    sum_from: vendor
    source: deployer-6
  - cann: 8.0.0
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.0.0/Ascend-cann-kernels-910b_8.0.0_linux-{arch}.zip
    sha256:
      aarch64: f632dddc0aec75d31b5e72974dfdc5ea08731dc009fb52334a9a6ef694b98b82
      x86_64: 5cd750ea5201f94f7b413a850fd1cc5fa17d532dc8359356eb4427ee1a5a6723
    sum_from: vendor
    source: deployer-6
  - cann: 8.0.0
    part: nnal
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.0.0/Ascend-cann-nnal_8.0.0_linux-{arch}.run
    source: images
  - cann: 8.0.0
    part: npu_bridge
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/npu_bridge-1.15.0-py3-none-manylinux2014_{arch}.whl
    sha256:
      aarch64: 165c5bc2f764c8983f383612d3fb32cbf63439672d610eda1fd1ca7e7c87f3d9
      x86_64: cb1da85b09675afd51a5947c813d6db2b0f5e9f3f10e8fc0a28f63c4bdae242b
    sum_from: vendor
    source: deployer-6
  - cann: 8.0.0
    part: npu_device
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/npu_device-2.6.5-py3-none-manylinux2014_{arch}.whl
    sha256:
      aarch64: 5893253c0abc24dc728e2ac4a946ca53c3c7bf188f649c90c6b8d0a2fe11c58d
      x86_64: f4ff751137d33244d06f9c182ac9573e5f7e42ab832a93867bf4a5c8ae73d90a
    sum_from: vendor
    source: deployer-6
  # 8.0.RC3
  - cann: 8.0.RC3
    part: toolkit
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.0.RC3/Ascend-cann-toolkit_8.0.RC3_linux-{arch}.zip
    sha256:
      aarch64: 872691b3734908536a7526fa14ff2b90bed81d38c38e9e6124ae447da6029471
      x86_64: ebd57a94125427f26b858f39614c52fa718d78b9b8b61e6332e9aa698ce29895
    sum_from: vendor
    source: deployer-6
  - cann: 8.0.RC3
    part: ops
    chip: 310p
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.0.RC3/Ascend-cann-kernels-310p_8.0.RC3_linux-{arch}.zip
    sha256:
      aarch64: a260e48000a45b9220f8bfdfda7214b69bb9ccfb05086e31a9b7d89c4b85a1a5
      x86_64: ff118f1a67cffd4ede8a1be6a2c0f8b08485372600eac3f72b2ce270743b2b5a
    sum_from: vendor
    source: deployer-6
  - cann: 8.0.RC3
    part: ops
    chip: 910
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.0.RC3/Ascend-cann-kernels-910_8.0.RC3_linux-{arch}.zip
    sha256:
      aarch64: 19cc2cc2d5a746b8cf22cca46ed3d905cba21861ced77882f4c1d0b9d8b9494f
      x86_64: 2ff0c06052b0f3de9f2f9260b8cbf0209f5ad8aa1fc735e330abe96d8b200999
    sum_from: vendor
    source: deployer-6
  - cann: 8.0.RC3
    part: ops
    chip: 910b
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.0.RC3/Ascend-cann-kernels-910b_8.0.RC3_linux-{arch}.zip
    sha256:
      aarch64: 10f1caed87b2fdb29f0a7806b714cd9ed0ee8a18f6153b7160858be744c3c61c
      x86_64: a359e64f1a2143f37b01f8d15103e3d06c5e83a6ec311435155a39726bdaf36b
    sum_from: vendor
    source: deployer-6
