#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace raymaze {

/// Makes glibc return large blocks, such as a theme's textures, to the system when they are freed.
/// That lowers the peak memory by about 20 MB. Do not call it with the GL renderer, under which Qt
/// allocates a whole picture in every frame.
inline void keepHeapSmall()
{
#ifdef __GLIBC__
    constexpr int largestKept = 200'000;
    mallopt(M_MMAP_THRESHOLD, largestKept);
    mallopt(M_TRIM_THRESHOLD, 2 * largestKept);
    // Each thread that paints would otherwise leave a heap of its own behind.
    mallopt(M_ARENA_MAX, 2);
#endif
}

/// Returns the many small blocks of a scene's sprites to the system. Call it once the scene has
/// gone.
inline void returnFreeMemoryToSystem()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace raymaze
