#pragma once

#include "editor/maze/MazeTools.h"
#include "editor/page/Page.h"
#include "render/view/SceneView.h"

class QLabel;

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

private:
    void addTools();
    void addBrushes();
    void addCommands();
    void addViewCommands();
    QWidget* createProperties();
    void replaceBy(const LiveText& text, std::optional<Maze> maze);
    void exportPicture(bool withSolution);
    void showFigures();
    static QString perfection(const MazeAnalysis& analysis);

    MazeDocument& m_document;
    MazeTools m_tools;
    MazePreview* m_preview;
    PlanCanvas* m_canvas;
    QLabel* m_figures;
    QAction* m_pencil = nullptr;
};

} // namespace raymaze
