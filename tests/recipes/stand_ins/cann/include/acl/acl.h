// Stands in for CANN's runtime: eight devices, whose memory is the host's.
#pragma once
#include <cstring>

typedef void *aclrtStream;
enum aclrtMemcpyKind { ACL_MEMCPY_HOST_TO_DEVICE = 1, ACL_MEMCPY_DEVICE_TO_HOST };

inline int aclInit(const char *) { return 0; }
inline int aclFinalize() { return 0; }
inline int aclrtSetDevice(int device) { return device < 8 ? 0 : 107001; }
inline int aclrtResetDevice(int) { return 0; }
inline int aclrtCreateStream(aclrtStream *) { return 0; }
inline int aclrtDestroyStream(aclrtStream) { return 0; }
inline int aclrtSynchronizeStream(aclrtStream) { return 0; }
inline int aclrtSynchronizeDevice() { return 0; }
inline int aclrtMemcpy(void *to, size_t, const void *from, size_t bytes, aclrtMemcpyKind)
{
    memcpy(to, from, bytes);
    return 0;
}
