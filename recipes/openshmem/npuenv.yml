version: 1
description: OpenSHMEM on the CPU, from conda-forge's Open MPI
needs:
  - program: gcc
    fix: "Install the system's gcc, or create the environment again with: --with gcc"
hook:
  default:
    # Open MPI's wrappers would call conda's compilers, which few environments hold.
    OSHMEM_CC: gcc
    OSHMEM_CXX: g++
    # A program under development often has more PEs than the machine has cores (Open MPI 5, then 4).
    PRTE_MCA_rmaps_default_mapping_policy: ":oversubscribe"
    OMPI_MCA_rmaps_base_oversubscribe: "1"
    # Containers usually have no other user.
    OMPI_ALLOW_RUN_AS_ROOT: "1"
    OMPI_ALLOW_RUN_AS_ROOT_CONFIRM: "1"
