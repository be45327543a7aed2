// A small SHMEM. Puts wait in a list until the next barrier, at which PE 0 hands them round.
// STAND_IN_FAULT=put, team, free or hang breaks that part, to show that the self-check notices.
#include "shmem.h"

#include <dlfcn.h>
#include <libgen.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "store.h"

namespace {

aclshmemx_init_attr_t self;
bool tls = true, initialised;
const char *tls_info = "";
char *heap;
size_t used;
int team_start, team_stride, team_size;
Put pending = {-1, 0, 0};
decltype(&store_exchange) exchange;

bool broken(const char *part)
{
    const char *fault = getenv("STAND_IN_FAULT");
    return fault != nullptr && strcmp(fault, part) == 0;
}

// As documented, the plugin is loaded from the library's own folder.
void *load_plugin()
{
    Dl_info library;
    char path[4096];
    dladdr(reinterpret_cast<void *>(&load_plugin), &library);
    snprintf(path, sizeof path, "%s/aclshmem_bootstrap_config_store.so", dirname(strdup(library.dli_fname)));
    void *plugin = dlopen(path, RTLD_NOW);
    if (plugin == nullptr) {
        fprintf(stderr, "%s\n", dlerror());
    }
    return plugin;
}

}  // namespace

int32_t aclshmemx_set_conf_store_tls(bool enable, const char *info, uint32_t)
{
    tls = enable;
    tls_info = info;
    return 0;
}

int32_t aclshmemx_set_config_store_tls_key(const char *key, uint32_t, const char *, uint32_t,
                                           aclshmem_decrypt_handler)
{
    return strstr(key, "PRIVATE KEY") != nullptr ? 0 : -1;
}

int aclshmemx_init_attr(aclshmemx_bootstrap_t, aclshmemx_init_attr_t *attributes)
{
    self = *attributes;
    void *plugin = load_plugin();
    if (plugin == nullptr) {
        return -6;
    }
    exchange = reinterpret_cast<decltype(exchange)>(dlsym(plugin, "store_exchange"));
    auto join = reinterpret_cast<decltype(&store_join)>(dlsym(plugin, "store_join"));
    if (!join(self.my_pe, self.n_pes, self.ip_port, tls ? tls_info : nullptr)) {
        return -6;
    }
    heap = static_cast<char *>(malloc(self.local_mem_size));
    initialised = true;
    return 0;
}

int aclshmemx_init_status() { return initialised ? ACLSHMEM_STATUS_IS_INITIALIZED : ACLSHMEM_STATUS_NOT_INITIALIZED; }
int aclshmem_finalize() { return initialised = false; }
int aclshmem_my_pe() { return self.my_pe; }
int aclshmem_n_pes() { return self.n_pes; }

void *aclshmem_malloc(size_t bytes)
{
    return used + bytes > self.local_mem_size ? nullptr : heap + (used += bytes) - bytes;
}

void aclshmem_free(void *block)
{
    used = broken("free") ? used : static_cast<char *>(block) - heap;
}

extern "C" void aclshmem_int32_p(int32_t *target, int32_t value, int pe)
{
    pending = {broken("put") ? self.my_pe : pe, value, reinterpret_cast<char *>(target) - heap};
}

void aclshmem_barrier_all()
{
    while (broken("hang")) {
        pause();
    }
    Put all[kMostPes];
    exchange(&pending, all);
    pending.pe = -1;
    for (int pe = 0; pe < self.n_pes; pe++) {
        if (all[pe].pe == self.my_pe) {
            memcpy(heap + all[pe].offset, &all[pe].value, sizeof(int32_t));
        }
    }
}

int aclshmem_team_split_strided(aclshmem_team_t, int start, int stride, int size, aclshmem_team_t *team)
{
    team_start = broken("team") ? 0 : start, team_stride = stride, team_size = size;
    *team = 1;
    return 0;
}

int aclshmem_team_my_pe(aclshmem_team_t) { return (self.my_pe - team_start) / team_stride; }
int aclshmem_team_n_pes(aclshmem_team_t) { return team_size; }
int aclshmem_team_translate_pe(aclshmem_team_t, int pe, aclshmem_team_t) { return team_start + pe * team_stride; }
void aclshmem_team_destroy(aclshmem_team_t) {}
