#pragma once

// Include this before any of Highway's headers. The kernel's vectors have a fixed width of at most
// 256 bits, which rules out SVE and leaves little for AVX-512, whose bits lie below HWY_AVX2.
#define HWY_DISABLED_TARGETS ((HWY_AVX2 - 1) | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
