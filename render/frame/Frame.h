#pragma once

#include "render/frame/LightMap.h"
#include "render/frame/WallCaster.h"
#include "render/scene/Sprites.h"

#include <QSize>

namespace raymaze {

/// The wall that one column of pixels shows. The columns are also the depth buffer.
struct Column {
    float depth = 0;  ///< perpendicular distance, in squares
    float top = 0;    ///< in pixels
    float height = 0; ///< in pixels
    float across = 0; ///< the place across the texture, 0 to 1
    MaterialId material = 0;
    std::uint8_t acrossLevel = 0; ///< the atlas's level, never below downLevel
    std::uint8_t downLevel = 0;
    Shade shade;
    /// The share of the column's width that the next column's wall covers or, if negative, that the
    /// previous column's does.
    float neighbourShare = 0;
};

/// The strip of floor or ceiling that one row of pixels shows where no wall hides it.
struct Row {
    FixedCoordinate x = 0; ///< the floor position of the first pixel
    FixedCoordinate y = 0;
    FixedCoordinate xStep = 0; ///< from one pixel to the next
    FixedCoordinate yStep = 0;
    int xLevel = 0;
    int yLevel = 0;
    int visibility = 0; ///< through the fog, out of 256
    QRgb fog = 0;
    bool isCeiling = false;
    /// The sky is evenly lit, by `visibility` alone, which may then pass 256.
    bool isSky = false;
};

/// A sprite as it lands on the screen.
struct Billboard {
    const SpriteImage* image = nullptr;
    int level = 0;
    QRectF area;
    QRect pixels; ///< the part of the area that is on screen, less what walls hide at either end
    float depth = 0;
    Shade shade; ///< the alpha of its light is the opacity
    bool isMirrored = false;
};

/// A scene prepared for one picture, so that only the work for each pixel is left. Both renderers
/// shade from it. Kept from frame to frame, it reuses its memory.
class Frame {
public:
    /// The material of each floor square, then of each ceiling square, wrapped like the light map.
    using PlaneMaterials =
        std::array<std::int32_t, 2 * LightMap::squaresASide * LightMap::squaresASide>;

    /// Returns a square's index into either half of the PlaneMaterials.
    static unsigned squareIndex(FixedCoordinate x, FixedCoordinate y)
    {
        return wrappedIndex(x >> coordinateBits, y >> coordinateBits, LightMap::squaresASide);
    }

    void prepare(const Scene& scene, QSize size);
    /// Prepares only the columns, the rows and the light, which need no painted art.
    void prepareWithoutSprites(const Scene& scene, QSize size);
    /// Fills in each column's neighbourShare, for antialiasing. Call it after prepare().
    void findEdges(const Scene& scene);

    const std::vector<Column>& columns() const { return m_columns; }
    const std::vector<Row>& rows() const { return m_rows; }
    /// Returns the visible sprites, from far to near.
    const std::vector<Billboard>& billboards() const { return m_billboards; }
    /// Returns the parts of towering sprites that stand behind walls, from far to near. They are
    /// drawn over the sky and under the walls, in their `pixels` alone.
    const std::vector<Billboard>& skyline() const { return m_skyline; }
    const LightMap& lightMap() const { return m_lightMap; }
    const PlaneMaterials& planeMaterials() const { return m_planeMaterials; }

private:
    QRect areaInView(const Camera& camera) const;
    void fillPlaneMaterials(const Scene& scene, QRect area);
    void fillColumns(const Scene& scene, QSize size);
    void fillRows(const Scene& scene, QSize size);
    void projectSprites(const Scene& scene, QSize size);

    std::vector<WallHit> m_hits;
    std::vector<Column> m_columns;
    std::vector<Row> m_rows;
    std::vector<Billboard> m_billboards;
    std::vector<Billboard> m_skyline;
    LightMap m_lightMap;
    PlaneMaterials m_planeMaterials{};
    int m_planeCount = 0;
};

} // namespace raymaze
