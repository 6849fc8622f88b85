#pragma once

#include "editor/maze/MazeDocument.h"

#include <QCoreApplication>
#include <QWidget>

namespace raymaze {

class PlanCanvas;
class ThingPanel;

/// Creates the small panels that are docked round a maze's plan.
class MazePanels {
    Q_DECLARE_TR_FUNCTIONS(MazePanels)

public:
    /// Creates a button for each brush. They take no focus, because the menu has the same actions.
    static QWidget* brushPalette(const QList<QAction*>& brushes);
    /// Creates the panel that shows the thing at the cursor, or else the maze's own fields.
    static QWidget* properties(MazeDocument& document, ThingPanel& ofThing, PlanCanvas& canvas);
    /// Puts scroll bars round the canvas, and the maze's figures below it.
    static QWidget* framedPlan(PlanCanvas& canvas, const MazeDocument& document);
    static QWidget* minimap(const MazeDocument& document, PlanCanvas& canvas);

private:
    /// Creates the fields for the maze's name, game, facing and look.
    static QWidget* fieldsOf(MazeDocument& document);
};

} // namespace raymaze
