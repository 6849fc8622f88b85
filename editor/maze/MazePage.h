#pragma once

#include "editor/maze/MazeDocument.h"
#include "editor/maze/MazeTools.h"
#include "editor/page/Page.h"
#include "render/view/SceneView.h"

namespace raymaze {

class MazePreview;
class PlanCanvas;

/// The tab of a maze: tools, plan, properties and preview.
class MazePage : public Page {
    Q_OBJECT

public:
    MazePage(MazeDocument& document, RendererKind renderer);

    void showPlace(Square place) override;
    QString help() const override;
    void cut() override;
    void copy() override;
    void paste() override;
    Playtest playtestFromCursor() const override;
    bool canPlayFromCursor() const override { return true; }

private:
    void addTools();
    void addBrushes();
    void addMazeCommands();
    void addSelectionCommands();
    void addPositionLabel();
    void addViewCommands();
    /// Adds Adjust the Import, and shows it and `showSource` only while the maze has a source.
    void addImportCommands(QAction* showSource);
    void adjustImport(MazeDocument::Import first);
    QWidget* createProperties();
    void replaceBy(const LiveText& text, std::optional<Maze> maze);
    void exportPlan(bool withSolution);
    void generate();
    void pickBrush();
    static QString stampAdvice();

    MazeDocument& m_document;
    MazeTools m_tools;
    MazePreview* m_preview;
    PlanCanvas* m_canvas;
    QList<QAction*> m_brushes;
    QAction* m_pencil = nullptr;
};

} // namespace raymaze
