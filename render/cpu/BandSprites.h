#pragma once

#include "render/cpu/Canvas.h"
#include "render/cpu/Kernel.h"

#include <limits>

namespace raymaze {

/// The sprites in one band of rows. In a fight they fill much of the view, so whatever lies behind
/// their opaque parts is left undrawn.
class BandSprites {
public:
    void reserve(int groupCount) { m_hiddenBeyond.reserve(groupCount); }
    /// Works out what the sprites hide in rows `from` to `to` - 1. The billboards and the groups
    /// must live until draw() has returned.
    void prepare(std::span<const Billboard> billboards, std::span<const ColumnGroup> groups,
                 int from, int to);
    /// Returns whether sprites hide all of the band's walls, floor and ceiling in that group.
    bool hides(const ColumnGroup& group) const
    {
        return m_hiddenBeyond[&group - m_groups.data()] < nothingHidden;
    }
    /// Draws the sprites on a canvas that begins with the band's first row.
    void draw(const Kernel& kernel, const Canvas& canvas) const;

private:
    static constexpr float nothingHidden = std::numeric_limits<float>::max();

    void hideBehind(const Billboard& billboard);
    void drawRows(const Kernel& kernel, const Billboard& billboard, int from, int to,
                  const Canvas& canvas) const;

    std::span<const Billboard> m_billboards;
    std::span<const ColumnGroup> m_groups;
    int m_from = 0;
    int m_to = 0;
    /// For each group, the depth of the nearest sprite that covers it wholly.
    std::vector<float> m_hiddenBeyond;
};

} // namespace raymaze
