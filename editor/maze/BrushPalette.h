#pragma once

#include <QScrollArea>

namespace raymaze {

/// A button for each brush. The menu has the same actions, for the keyboard.
class BrushPalette : public QScrollArea {
public:
    explicit BrushPalette(const QList<QAction*>& brushes);
};

} // namespace raymaze
