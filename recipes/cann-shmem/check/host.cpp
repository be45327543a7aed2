// Checks CANN SHMEM. Every PE prints one line for each step, and exits 1 if one failed.
// It reads the variables that `npuenv render-launch --launcher shmem` sets.
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "acl/acl.h"
#include "shmem.h"

extern "C" void start_put(void *stream, uint8_t *slot, int32_t value, int32_t pe);

namespace {

constexpr int kTeamStart = 1, kTeamStride = 2, kLateMicroseconds = 200000;
// A device writes whole cache lines.
constexpr size_t kSlotBytes = 512;

int me, pes, failures;
char fault[200];
aclrtStream stream;

const char *variable(const char *name)
{
    const char *value = getenv(name);
    if (value == nullptr) {
        fprintf(stderr, "%s is not set. Start this with npuenv shmem check, or the launcher shmem.\n", name);
        exit(2);
    }
    return value;
}

void expect(const char *what, long found, long wanted)
{
    if (found != wanted && fault[0] == 0) {
        snprintf(fault, sizeof fault, "%s is %ld, not %ld", what, found, wanted);
    }
}

void report(const char *step)
{
    printf("PE %d of %d: %s: %s%s\n", me, pes, step, fault[0] != 0 ? "FAILED: " : "ok", fault);
    fflush(stdout);
    failures += fault[0] != 0;
    fault[0] = 0;
}

// For a fault that leaves nothing else to check.
void require(const char *step, const char *what, long found, long wanted)
{
    expect(what, found, wanted);
    if (fault[0] != 0) {
        report(step);
        exit(1);
    }
}

void choose_tls()
{
    const char *info = getenv("SHMEM_TLS_INFO");
    const uint32_t length = info != nullptr ? strlen(info) : 0;
    require("initialise", "the status of aclshmemx_set_conf_store_tls",
            aclshmemx_set_conf_store_tls(length > 0, info, length), 0);
    if (length == 0) {
        return;
    }
    // Some releases ignore tlsPk and take only the key's text, which they keep a pointer to.
    static char key[10240];
    FILE *file = fopen(variable("SHMEM_TLS_KEY_FILE"), "r");
    require("initialise", "the TLS key's being readable", file != nullptr, true);
    const uint32_t key_length = fread(key, 1, sizeof key - 1, file);
    fclose(file);
    require("initialise", "the status of aclshmemx_set_config_store_tls_key",
            aclshmemx_set_config_store_tls_key(key, key_length, nullptr, 0, nullptr), 0);
}

void initialise(int device, uint64_t heap_bytes)
{
    require("initialise", "the status of aclInit", aclInit(nullptr), 0);
    require("initialise", "the status of aclrtSetDevice", aclrtSetDevice(device), 0);
    require("initialise", "the status of aclrtCreateStream", aclrtCreateStream(&stream), 0);
    expect("the state before", aclshmemx_init_status(), ACLSHMEM_STATUS_NOT_INITIALIZED);
    choose_tls();
    aclshmemx_init_attr_t attributes{};
    attributes.my_pe = me;
    attributes.n_pes = pes;
    attributes.local_mem_size = heap_bytes;
    snprintf(attributes.ip_port, sizeof attributes.ip_port, "%s", variable("SHMEM_IP_PORT"));
    require("initialise", "the status of aclshmemx_init_attr",
            aclshmemx_init_attr(ACLSHMEMX_INIT_WITH_DEFAULT, &attributes), 0);
    expect("the state after", aclshmemx_init_status(), ACLSHMEM_STATUS_IS_INITIALIZED);
    expect("this PE's number", aclshmem_my_pe(), me);
    expect("the number of PEs", aclshmem_n_pes(), pes);
    report("initialise");
}

uint8_t *allocate(size_t bytes)
{
    void *block = aclshmem_malloc(bytes);
    if (block == nullptr) {
        require("symmetric heap", "the number of bytes allocated", 0, bytes);
    }
    return static_cast<uint8_t *>(block);
}

void check_heap(uint64_t heap_bytes)
{
    // Twice the heap in all, so this passes only if aclshmem_free gives memory back.
    for (int round = 0; round < 8; round++) {
        aclshmem_free(allocate(heap_bytes / 4));
    }
    report("symmetric heap");
}

void barrier()
{
    aclshmem_barrier_all();
    expect("the status of aclrtSynchronizeDevice", aclrtSynchronizeDevice(), 0);
}

// A PE that is `late` holds back its put, which a barrier must wait for.
void check_ring(const char *step, int32_t base, bool late)
{
    uint8_t *slot = allocate(kSlotBytes);
    int32_t value = -1;
    expect("the status of aclrtMemcpy",
           aclrtMemcpy(slot, sizeof value, &value, sizeof value, ACL_MEMCPY_HOST_TO_DEVICE), 0);
    barrier();
    if (late) {
        usleep(kLateMicroseconds);
    }
    start_put(stream, slot, base + me, (me + 1) % pes);
    expect("the kernel's status", aclrtSynchronizeStream(stream), 0);
    barrier();
    expect("the status of aclrtMemcpy",
           aclrtMemcpy(&value, sizeof value, slot, sizeof value, ACL_MEMCPY_DEVICE_TO_HOST), 0);
    expect("the value from the previous PE", value, base + (me + pes - 1) % pes);
    aclshmem_free(slot);
    report(step);
}

void check_team(int size)
{
    aclshmem_team_t team;
    const int status = aclshmem_team_split_strided(ACLSHMEM_TEAM_WORLD, kTeamStart, kTeamStride, size, &team);
    // What a PE outside the team gets back is not documented.
    if (me % kTeamStride == kTeamStart) {
        require("strided team", "the split's status", status, 0);
        expect("the team's size", aclshmem_team_n_pes(team), size);
        expect("this PE's index", aclshmem_team_my_pe(team), me / kTeamStride);
        for (int index = 0; index < size; index++) {
            expect("a member's number in the world", aclshmem_team_translate_pe(team, index, ACLSHMEM_TEAM_WORLD),
                   kTeamStart + index * kTeamStride);
        }
        aclshmem_team_destroy(team);
    }
    report("strided team");
}

void finalise(int device)
{
    barrier();
    expect("the status of aclshmem_finalize", aclshmem_finalize(), 0);
    expect("the status of aclrtDestroyStream", aclrtDestroyStream(stream), 0);
    expect("the status of aclrtResetDevice", aclrtResetDevice(device), 0);
    expect("the status of aclFinalize", aclFinalize(), 0);
    report("finalise");
}

}  // namespace

int main()
{
    me = atoi(variable("SHMEM_PE"));
    pes = atoi(variable("SHMEM_N_PES"));
    if (pes < 2) {
        fprintf(stderr, "This check needs 2 PEs or more.\n");
        return 2;
    }
    const int device = atoi(variable("SHMEM_DEVICE_ID"));
    const uint64_t heap_bytes = strtoull(variable("SHMEM_SYMMETRIC_SIZE"), nullptr, 10);
    initialise(device, heap_bytes);
    check_heap(heap_bytes);
    check_ring("ring put", 1000, false);
    check_team(pes / kTeamStride);
    check_ring("barrier", 2000, me == 0);
    finalise(device);
    return failures > 0;
}
