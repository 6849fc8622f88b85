#pragma once

#include "editor/maze/MazeDocument.h"
#include "editor/maze/MazeTools.h"
#include "editor/page/Page.h"
#include "render/view/SceneView.h"

class QStackedWidget;

namespace raymaze {

class LockPart;
class MazePreview;
class PlanCanvas;
class ThingPanel;

/// The tab of a maze: tools, plan, properties and preview.
class MazePage : public Page {
    Q_OBJECT

public:
    MazePage(MazeDocument& document, RendererKind renderer);
    ~MazePage() override;

    void showPlace(Square place) override;
    QString help() const override;
    void cut() override;
    void copy() override;
    void paste() override;
    Playtest playtestFromCursor() const override;
    bool canPlayFromCursor() const override { return true; }
    Page& innermost() override;
    QByteArray layoutToKeep() const override;

private:
    void addMazeCommands();
    void addSelectionCommands();
    void addPositionLabel();
    void addViewCommands();
    /// Adds Adjust the Import, and shows it and `showSource` only while the maze has a source.
    void addImportCommands(QAction* showSource);
    void adjustImport(MazeDocument::Import first);
    void replaceBy(const LiveText& text, std::optional<Maze> maze);
    void exportPlan(bool withSolution);
    void generate();
    void openLock(Square lock);
    void closeLock();
    /// Shows the maze's own docks and commands, or else hides them for a lock's page.
    void setMazeShown(bool isShown);
    static QString stampAdvice();

    MazeDocument& m_document;
    MazeTools m_tools;
    MazePreview* m_preview;
    PlanCanvas* m_canvas;
    ThingPanel* m_thingPanel;
    /// It holds the plan and, while one is open, the page of a lock.
    QStackedWidget* m_stack;
    QToolBar* m_lockBar = nullptr;
    /// A closed lock is kept until the next one opens, because one of its dialogs may still be up.
    std::unique_ptr<LockPart> m_lock;
    QByteArray m_layoutBeforeLock;
};

} // namespace raymaze
