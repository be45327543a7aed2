/* Checks an OpenSHMEM library. Every PE prints one line for each step, and exits 1 if one failed. */
#include <shmem.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { TEAM_START = 1, TEAM_STRIDE = 2, TEAM_LOG_STRIDE = 1, LATE_MICROSECONDS = 200000 };

static int me, pes, failures;
static char fault[200];

static void expect(const char *what, long found, long wanted)
{
    if (found != wanted && !fault[0])
        snprintf(fault, sizeof fault, "%s is %ld, not %ld", what, found, wanted);
}

static void report(const char *step, const char *remark)
{
    printf("PE %d of %d: %s: %s%s\n", me, pes, step, fault[0] ? "FAILED: " : "ok", fault[0] ? fault : remark);
    fflush(stdout);
    failures += fault[0] != 0;
    fault[0] = 0;
}

static void *allocate(size_t bytes)
{
    void *block = shmem_malloc(bytes);
    if (!block) {
        expect("the number of bytes allocated", 0, (long)bytes);
        report("symmetric heap", "");
        shmem_global_exit(1);
    }
    return block;
}

static void check_state(void)
{
    const char *started = getenv("OMPI_COMM_WORLD_SIZE");
    if (started)
        expect("the number of PEs", pes, atol(started));
    expect("this PE's being in range", me >= 0 && me < pes, 1);
    expect("the next PE's being accessible", shmem_pe_accessible((me + 1) % pes), 1);
    report("initialise", "");
}

static void check_heap(void)
{
    /* More in all than the default heap of 256 MiB, so this passes only if shmem_free gives memory back. */
    for (int round = 0; round < 40; round++) {
        void *block = allocate(8 << 20);
        expect("the block's being symmetric", shmem_addr_accessible(block, (me + 1) % pes), 1);
        shmem_free(block);
    }
    report("symmetric heap", "");
}

/* A PE that is `late` holds back its put, which a barrier must wait for. */
static void check_ring(const char *step, int base, int late)
{
    int *slot = allocate(sizeof *slot);
    *slot = -1;
    shmem_barrier_all();
    if (late)
        usleep(LATE_MICROSECONDS);
    shmem_int_p(slot, base + me, (me + 1) % pes);
    shmem_barrier_all();
    expect("the value from the previous PE", *slot, base + (me + pes - 1) % pes);
    shmem_free(slot);
    report(step, "");
}

#if SHMEM_MAJOR_VERSION > 1 || SHMEM_MINOR_VERSION >= 5
static void check_team(int size)
{
    shmem_team_t team;
    expect("the split's status",
           shmem_team_split_strided(SHMEM_TEAM_WORLD, TEAM_START, TEAM_STRIDE, size, NULL, 0, &team), 0);
    expect("membership", team != SHMEM_TEAM_INVALID, me % TEAM_STRIDE == TEAM_START);
    if (!fault[0] && team != SHMEM_TEAM_INVALID) {
        expect("the team's size", shmem_team_n_pes(team), size);
        expect("this PE's index", shmem_team_my_pe(team), me / TEAM_STRIDE);
        for (int index = 0; index < size; index++)
            expect("a member's number in the world", shmem_team_translate_pe(team, index, SHMEM_TEAM_WORLD),
                   TEAM_START + index * TEAM_STRIDE);
        shmem_team_destroy(team);
    }
    report("strided team", "");
}
#else
/* Open MPI implements OpenSHMEM 1.4, where a team is an active set and has no queries. Gathering each
   member's number over the set gives the same three answers. */
static void check_team(int size)
{
    static long sync[SHMEM_COLLECT_SYNC_SIZE];
    static int mine;
    int *members = allocate(pes * sizeof *members);
    for (int index = 0; index < SHMEM_COLLECT_SYNC_SIZE; index++)
        sync[index] = SHMEM_SYNC_VALUE;
    for (int index = 0; index < pes; index++)
        members[index] = -1;
    mine = me;
    shmem_barrier_all();
    int is_member = me % TEAM_STRIDE == TEAM_START, count = 0, own_index = -1;
    if (is_member)
        shmem_fcollect32(members, &mine, 1, TEAM_START, TEAM_LOG_STRIDE, size, sync);
    shmem_barrier_all();
    for (; count < pes && members[count] >= 0; count++) {
        expect("a member's number in the world", members[count], TEAM_START + count * TEAM_STRIDE);
        if (members[count] == me)
            own_index = count;
    }
    expect("the team's size", count, is_member ? size : 0);
    expect("this PE's index", own_index, is_member ? me / TEAM_STRIDE : -1);
    shmem_free(members);
    report("strided team", " (as an OpenSHMEM 1.4 active set)");
}
#endif

int main(void)
{
    shmem_init();
    me = shmem_my_pe();
    pes = shmem_n_pes();
    if (pes < 2) {
        fprintf(stderr, "This check needs 2 PEs or more.\n");
        shmem_finalize();
        return 2;
    }
    check_state();
    check_heap();
    check_ring("ring put", 1000, 0);
    check_team(pes / TEAM_STRIDE);
    check_ring("barrier", 2000, me == 0);
    shmem_finalize();
    report("finalise", "");
    return failures > 0;
}
