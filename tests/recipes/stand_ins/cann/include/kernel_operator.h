// A kernel is an ordinary function here.
#include <cstdint>
#define __global__
#define __aicore__
#define __gm__
#define GM_ADDR uint8_t *
