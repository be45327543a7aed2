#pragma once
#include <cstdint>

constexpr int kMostPes = 64;

struct Put {
    int32_t pe, value;
    int64_t offset;
};

// `tls_info` is null for plain TCP.
extern "C" bool store_join(int pe, int pes, const char *ip_port, const char *tls_info);
extern "C" void store_exchange(const Put *own, Put *all);
