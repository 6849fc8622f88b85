#pragma once

#include "editor/maze/Brushes.h"

#include <QObject>

#include <map>

class QAction;

namespace raymaze {

class MazeDocument;
class MazeTools;
class Page;
class PlanCanvas;

/// The commands that choose a maze's tool and brush, in the menu, the tool bar and the palette.
class ToolMenus : public QObject {
    Q_OBJECT

public:
    /// Adds them to the page, which owns this object.
    ToolMenus(Page& page, const MazeDocument& document, MazeTools& tools, PlanCanvas& canvas);

private:
    void addTools();
    void addBrushes();
    void pickBrush();

    Page& m_page;
    const MazeDocument& m_document;
    MazeTools& m_tools;
    PlanCanvas& m_canvas;
    std::map<Brush, QAction*> m_brushes;
    QAction* m_pencil = nullptr;
};

} // namespace raymaze
