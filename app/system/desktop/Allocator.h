#pragma once

#include "render/view/SceneView.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace raymaze {

/// Tells glibc's allocator how large a freed block it should keep, and not give back to the system.
inline void tuneAllocatorFor([[maybe_unused]] RendererKind renderer)
{
#ifdef __GLIBC__
    // With OpenGL, Qt allocates a whole picture in every frame, and keeping that memory gives a
    // tenth more frames. Without it, giving each theme's textures back lowers the peak by 20 MB.
    const int largestKept = renderer == RendererKind::Gl ? 32 << 20 : 200'000;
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
