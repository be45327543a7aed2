// The device's part of the check: one put.
#include "kernel_operator.h"
#include "shmem.h"

extern "C" __global__ __aicore__ void put_kernel(GM_ADDR slot, int32_t value, int32_t pe)
{
    aclshmem_int32_p(reinterpret_cast<__gm__ int32_t *>(slot), value, pe);
    aclshmem_quiet();
}

extern "C" void start_put(void *stream, uint8_t *slot, int32_t value, int32_t pe)
{
    put_kernel<<<1, nullptr, stream>>>(slot, value, pe);
}
