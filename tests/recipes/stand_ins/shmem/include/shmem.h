// The part of CANN SHMEM's published interface that the self-check uses.
#pragma once
#include <cstddef>
#include <cstdint>

enum aclshmemx_bootstrap_t : int { ACLSHMEMX_INIT_WITH_DEFAULT = 1 };
enum { ACLSHMEM_STATUS_NOT_INITIALIZED = 0, ACLSHMEM_STATUS_IS_INITIALIZED = 2, ACLSHMEM_TEAM_WORLD = 0 };
using aclshmem_team_t = int;
using aclshmem_decrypt_handler = int (*)(const char *, size_t, char *, size_t &);

struct aclshmemx_init_attr_t {
    int my_pe, n_pes;
    char ip_port[64];
    uint64_t local_mem_size;
};

extern "C" {
int32_t aclshmemx_set_conf_store_tls(bool enable, const char *info, uint32_t length);
int32_t aclshmemx_set_config_store_tls_key(const char *key, uint32_t, const char *password, uint32_t,
                                           aclshmem_decrypt_handler);
int aclshmemx_init_attr(aclshmemx_bootstrap_t, aclshmemx_init_attr_t *);
int aclshmemx_init_status();
int aclshmem_finalize();
int aclshmem_my_pe();
int aclshmem_n_pes();
void *aclshmem_malloc(size_t);
void aclshmem_free(void *);
void aclshmem_barrier_all();
int aclshmem_team_split_strided(aclshmem_team_t parent, int start, int stride, int size, aclshmem_team_t *);
int aclshmem_team_my_pe(aclshmem_team_t);
int aclshmem_team_n_pes(aclshmem_team_t);
int aclshmem_team_translate_pe(aclshmem_team_t from, int pe, aclshmem_team_t to);
void aclshmem_team_destroy(aclshmem_team_t);
#ifdef __CCE_AICORE__
void aclshmem_int32_p(int32_t *target, int32_t value, int pe);
inline void aclshmem_quiet() {}
#endif
}
