#pragma once

#include "render/frame/Frame.h"

namespace raymaze {

/// Replaces `billboards` by the sprites that show, and their shadows, far to near.
void projectSprites(const Scene& scene, QSize size, const std::vector<Column>& columns,
                    const LightMap& lightMap, std::vector<Billboard>& billboards);

} // namespace raymaze
