package:
  name: cann-shmem
  version: ${{ env.get("NPUENV_SOURCE_VERSION") }}

source:
  path: ${{ env.get("NPUENV_SOURCE") }}
  # Third-party folders filled for an offline build are ignored by git.
  use_gitignore: false

build:
  string: h${{ env.get("NPUENV_BUILD_ID") }}
  script: build.sh
  dynamic_linking:
    # The libraries embed device code and are found through the hook, so they are packed untouched.
    binary_relocation: false

requirements:
  run:
    - openssl
    - if: env.get("NPUENV_OPTION_MPI") == "on"
      then: openmpi >=4
    - if: env.get("NPUENV_OPTION_PYTHON") == "on"
      then: python ${{ python }}

about:
  summary: Huawei's symmetric-memory library for Ascend NPUs
  homepage: https://gitcode.com/cann/shmem
  license: LicenseRef-CANN-Open-Software-License-2.0
