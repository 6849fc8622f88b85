#pragma once

#include "render/art/TilePictures.h"
#include "render/scene/Scene.h"

namespace raymaze {

struct Board;
struct Maze;

/// Builds uncanny's rooms, each hung with its tile's picture. `floorPlan` is that of the board's
/// Rooms.
Scene galleryScene(const Board& board, const Maze& floorPlan, const TilePictures& source,
                   PicturePolicy policy, bool withNumbers);

} // namespace raymaze
