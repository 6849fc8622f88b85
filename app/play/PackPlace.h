#pragma once

#include "core/pack/Pack.h"
#include "render/art/TilePictures.h"

#include <QCoreApplication>

#include <memory>

class QBoxLayout;

namespace raymaze {

/// Where in a pack the maze or the board stands that is being played.
struct PackPlace {
    Q_DECLARE_TR_FUNCTIONS(PackPlace)

public:
    /// As in "Midnight Zoo · 2 of 12".
    QString caption() const;
    /// A lesson explains itself beside the board.
    bool isLesson() const;
    /// Adds the author's text for the item, if there is any.
    void addTextTo(QBoxLayout& column) const;

    std::shared_ptr<const Pack> pack;
    int index = 0;
    std::shared_ptr<const TilePictures> pictures;
    /// As PackLibrary names the pack.
    QString source;
};

} // namespace raymaze
