#pragma once

#include "render/view/SceneView.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace raymaze {

/// Tells glibc's allocator what suits a renderer. Other systems' allocators need no telling.
inline void tuneAllocatorFor([[maybe_unused]] RendererKind renderer)
{
#ifdef __GLIBC__
    // With OpenGL, Qt allocates a whole picture in every frame, which is slow unless the memory is
    // kept. Without it, each theme's textures had better go back to the system.
    const int largestKept = renderer == RendererKind::Gl ? 32 << 20 : 200'000;
    mallopt(M_MMAP_THRESHOLD, largestKept);
    mallopt(M_TRIM_THRESHOLD, 2 * largestKept);
    // Each thread that paints would otherwise leave a heap of its own behind.
    mallopt(M_ARENA_MAX, 2);
#endif
}

/// For the many small blocks of a scene's sprites, once the scene has gone.
inline void returnFreeMemoryToSystem()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace raymaze
