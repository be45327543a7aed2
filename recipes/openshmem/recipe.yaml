package:
  name: openshmem
  version: "1.0"

build:
  string: h${{ env.get("NPUENV_BUILD_ID", default="0") }}
  script: build.sh

requirements:
  host:
    # An environment's own Open MPI is used where it is, so that this builds offline.
    - if: '"openmpi" not in env.get("NPUENV_PACKAGES", default="") | split(" ")'
      then: openmpi
  run:
    - openmpi >=4.1
    # OpenSHMEM's only transport. Open MPI 4 does not bring it.
    - ucx

about:
  summary: Makes Open MPI's oshcc and oshrun work as they are, and adds a self-check
  license: Apache-2.0
