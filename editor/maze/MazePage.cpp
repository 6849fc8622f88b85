#include "editor/maze/MazePage.h"

#include "core/formats/MazeFile.h"
#include "core/formats/TextFile.h"
#include "editor/maze/ImportDialog.h"
#include "editor/maze/LockPart.h"
#include "editor/maze/MazeDialogs.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazePanels.h"
#include "editor/maze/MazePreview.h"
#include "editor/maze/MazeRegions.h"
#include "editor/maze/PlanCanvas.h"
#include "editor/maze/ThingPanel.h"
#include "editor/maze/ToolMenus.h"
#include "editor/page/Controls.h"
#include "render/import/OpenedFile.h"
#include "render/print/PrintedPlan.h"
#include "render/widgets/Clipboard.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Prompts.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QMenu>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace raymaze {

MazePage::MazePage(MazeDocument& document, RendererKind renderer)
    : Page(document, LIVE_TR("&Maze"))
    , m_document(document)
    , m_tools(document)
    , m_preview(new MazePreview(document, renderer))
    , m_canvas(new PlanCanvas(document, m_tools, m_preview->camera()))
    , m_thingPanel(new ThingPanel(document, m_tools))
    , m_stack(new QStackedWidget)
{
    m_stack->addWidget(MazePanels::framedPlan(*m_canvas, document));
    setCentralWidget(m_stack);
    setFocusProxy(m_canvas);
    addDock(*this, Qt::RightDockWidgetArea, "preview", LIVE_TR("3D preview"), m_preview);
    addDock(*this, Qt::RightDockWidgetArea, "properties", LIVE_TR("Properties"),
            MazePanels::properties(document, *m_thingPanel, *m_canvas));
    QDockWidget* minimap = addDock(*this, Qt::RightDockWidgetArea, "minimap", LIVE_TR("Minimap"),
                                   MazePanels::minimap(document, *m_canvas));
    new CrampedWatcher(this, 34, [this, minimap](bool isCramped) {
        minimap->setHidden(isCramped || &innermost() != this);
    });

    addMazeCommands();
    addSelectionCommands();
    new ToolMenus(*this, document, m_tools, *m_canvas);
    addViewCommands();
    addPositionLabel();

    connect(&m_tools, &MazeTools::cameraPlaced, m_preview, &MazePreview::placeCamera);
    connect(&m_tools, &MazeTools::cameraAimed, m_preview, &MazePreview::aimCamera);
    connect(m_preview, &MazePreview::cameraMoved, m_canvas, qOverload<>(&QWidget::update));

    connect(m_canvas, &PlanCanvas::editRequested, m_thingPanel, &ThingPanel::edit);
    connect(m_thingPanel, &ThingPanel::finished, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(m_thingPanel, &ThingPanel::lookRequested, m_preview, &MazePreview::lookAt);
    connect(m_thingPanel, &ThingPanel::boardRequested, this, &MazePage::openLock);
}

MazePage::~MazePage() = default;

Page& MazePage::innermost()
{
    return m_stack->currentIndex() > 0 ? m_lock->page() : *this;
}

QByteArray MazePage::layoutToKeep() const
{
    return m_stack->currentIndex() > 0 ? m_layoutBeforeLock : saveState();
}

void MazePage::openLock(Square lock)
{
    if (!m_lockBar) {
        m_lockBar = addToolBar(QString());
        m_lockBar->setObjectName("lock");
        m_lockBar->setMovable(false);
        showIconsBesideWords(*m_lockBar);
        auto* back = new QAction(m_lockBar);
        back->setShortcut(tr("Alt+Left"));
        followLanguage(back, [back] { back->setText(tr("Back to the Maze")); });
        connect(back, &QAction::triggered, this, &MazePage::closeLock);
        addWithIcon(*m_lockBar, Icon::Back, back);
    }
    m_lock = std::make_unique<LockPart>(m_document, lock);
    connect(m_lock.get(), &LockPart::closeRequested, this, &MazePage::closeLock);
    connect(&m_lock->page(), &Page::openRequested, this, &Page::openRequested);
    m_stack->setCurrentIndex(m_stack->addWidget(&m_lock->page()));
    setMazeShown(false);
}

void MazePage::closeLock()
{
    m_lock->detach();
    m_stack->setCurrentIndex(0);
    m_stack->removeWidget(&m_lock->page());
    setMazeShown(true);
}

void MazePage::setMazeShown(bool isShown)
{
    if (isShown) {
        restoreState(m_layoutBeforeLock);
    } else {
        m_layoutBeforeLock = saveState();
        for (QDockWidget* dock : findChildren<QDockWidget*>(QString(), Qt::FindDirectChildrenOnly))
            dock->hide();
    }
    toolBar().setVisible(isShown);
    statusBar()->setVisible(isShown);
    m_lockBar->setVisible(!isShown);
    menu().menuAction()->setVisible(isShown);
    // The keys of the maze's brushes are those of a board's digits and commands too.
    for (QAction* action : actions())
        action->setEnabled(isShown);
    setFocusProxy(isShown ? m_canvas : static_cast<QWidget*>(&m_lock->page()));
    setFocus();
    emit innermostChanged();
}

void MazePage::addPositionLabel()
{
    auto* position = new QLabel;
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(position, 1);
    // The label's text must not make the page wider.
    position->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto refresh = [this, position] {
        const QRect selected = m_tools.selection();
        QStringList parts{m_canvas->describe(m_canvas->aimedSquare())};
        if (m_tools.stamp())
            parts << stampAdvice();
        else if (!selected.isEmpty())
            parts << tr("%1 × %2 selected").arg(selected.width()).arg(selected.height());
        position->setText(parts.join(" · "));
    };
    connect(m_canvas, &PlanCanvas::aimChanged, position, refresh);
    connect(&m_tools, &MazeTools::changed, position, refresh);
    connect(&m_document, &Document::changed, position, refresh);
    followLanguage(position, refresh);
}

QString MazePage::stampAdvice()
{
    return tr("A click or Space stamps it, and Esc puts it away.");
}

void MazePage::addMazeCommands()
{
    addToolBarCommand(Icon::Generate, LIVE_TR("&Generate…"), tr("Ctrl+G"), [this] { generate(); });
    addCommand(menu(), LIVE_TR("Puzzle &Figures…"), tr("Ctrl+K"),
               [this] { MazeDialogs::showPuzzleFigures(this, m_document.snapshot()); });
    addCommand(menu(), LIVE_TR("Start from a &Level…"), {}, [this] {
        replaceBy(LIVE_TR("Load a level"),
                  MazeDialogs::builtInLevel(this, m_document.value().mode));
    });
    addCommand(menu(), LIVE_TR("Re&size…"), {}, [this] {
        // The file may be reloaded while the dialog is up.
        const std::shared_ptr<const Maze> before = m_document.snapshot();
        if (const auto size = MazeDialogs::size(this, *before))
            m_document.edit(LIVE_TR("Resize"), [&](Maze& maze) { resizeMaze(maze, *size); });
    });
    addCommand(menu(), LIVE_TR("&Export the Plan…"), {}, [this] { exportPlan(false); });
    addCommand(menu(), LIVE_TR("Export with the Sol&ution…"), {}, [this] { exportPlan(true); });
    menu().addSeparator();
}

void MazePage::addSelectionCommands()
{
    const auto addRearrangement = [this](const LiveText& text, const QString& key,
                                         const LiveText& undoText, void (*change)(Maze&)) {
        addCommand(menu(), text, key, [=, this] {
            m_tools.rearrange(undoText, change);
            if (m_tools.selection().isEmpty() && !m_tools.stamp())
                m_preview->goToStart();
        });
    };
    addRearrangement(LIVE_TR("Flip Left to &Right"), tr("Ctrl+F"), LIVE_TR("Flip"),
                     [](Maze& maze) { flipMaze(maze, Qt::Horizontal); });
    addRearrangement(LIVE_TR("Flip Top to &Bottom"), tr("Ctrl+Shift+F"), LIVE_TR("Flip"),
                     [](Maze& maze) { flipMaze(maze, Qt::Vertical); });
    addRearrangement(LIVE_TR("Rotate &Clockwise"), tr("Ctrl+T"), LIVE_TR("Rotate"),
                     rotateClockwise);
    addCommand(menu(), LIVE_TR("Select &All"), QKeySequence::SelectAll,
               [this] { m_tools.select(areaOf(m_document.value())); });
    addCommand(menu(), LIVE_TR("Clear the Selection"), QKeySequence::Delete,
               [this] { m_tools.clearSelection(); });

    menu().addSeparator();
}

void MazePage::addViewCommands()
{
    QMenu* view = addLiveMenu(&menu(), LIVE_TR("&View"));
    addCommand(*view, LIVE_TR("Zoom In"), QKeySequence::ZoomIn, [this] { m_canvas->zoomBy(1.5); });
    addCommand(*view, LIVE_TR("Zoom Out"), QKeySequence::ZoomOut,
               [this] { m_canvas->zoomBy(1 / 1.5); });
    toolBar().addSeparator();
    addWithIcon(toolBar(), Icon::Fit,
                addCommand(*view, LIVE_TR("Fit"), tr("Ctrl+0"), [this] { m_canvas->fit(); }));

    using Overlays = PlanLayers::Overlays;
    const auto addOverlay = [this, view](Icon icon, const LiveText& name,
                                         bool Overlays::* overlay) {
        QAction* action =
            addCommand(*view, name, {}, [this, overlay] { m_canvas->toggleOverlay(overlay); });
        action->setCheckable(true);
        action->setChecked(m_canvas->overlays().*overlay);
        addWithIcon(toolBar(), icon, action);
        return action;
    };
    addOverlay(Icon::Route, LIVE_TR("Solution"), &Overlays::solution);
    addOverlay(Icon::Distance, LIVE_TR("Distance"), &Overlays::distance);
    addOverlay(Icon::Unreachable, LIVE_TR("Unreachable"), &Overlays::unreachable);
    addImportCommands(addOverlay(Icon::Picture, LIVE_TR("Source"), &Overlays::source));
}

void MazePage::generate()
{
    const Maze& maze = m_document.value();
    const QRegion selected = m_tools.selectedRegion();
    const QRect frame = frameOf(maze, selected);
    if (std::min(frame.width(), frame.height()) < minCellsASide * squaresPerCell + 1) {
        replaceBy(LIVE_TR("Generate"), MazeDialogs::generateInPlaceOf(this, m_document.snapshot()));
    } else if (std::optional<Maze> carved =
                   MazeDialogs::carve(this, m_document.snapshot(), selected)) {
        m_document.change(LIVE_TR("Generate"), std::move(*carved));
    }
}

Playtest MazePage::playtestFromCursor() const
{
    return m_document.playtestFrom(m_canvas->aimedSquare());
}

void MazePage::replaceBy(const LiveText& text, std::optional<Maze> maze)
{
    if (!maze)
        return;
    maze->name = m_document.value().name;
    m_tools.select({});
    m_document.change(text, std::move(*maze));
    m_preview->goToStart();
}

void MazePage::exportPlan(bool withSolution)
{
    exportTo({tr("PNG picture (*.png)"), tr("PDF (*.pdf)"), tr("SVG drawing (*.svg)"),
              tr("Plain text (*.txt)")},
             [maze = m_document.snapshot(), withSolution](const QString& path,
                                                          const ProgressCallback& reportProgress) {
                 return planFileFor(path, *maze, withSolution, reportProgress);
             });
}

QString MazePage::help() const
{
    // It is ⌘ on a Mac, and Strg in German.
    const QString controlKey = QKeySequence(Qt::CTRL | Qt::Key_A)
                                   .toString(QKeySequence::NativeText)
                                   .chopped(1)
                                   .remove(u'+');
    return tr("The left button draws with the chosen tool, and the right one erases. %1 with a "
              "click picks what to paint with. The wheel zooms. The middle button, two fingers, "
              "and the "
              "wheel with Shift pan.\n\nCorridor carves from cell to cell. Select also moves a "
              "selection, a piece or a thing. Wand selects an area of any shape, and Shift with a "
              "click "
              "adds to the selection. Flip, Rotate and Generate work on the selection, if there is "
              "one.\n\nProperties shows the thing, switch or barrier at the cursor. "
              "Enter or a double click edits it, and Esc leads back.\n\nBy "
              "keyboard, the arrows move the cursor, ten squares with %1. Space presses there, "
              "and Shift with the arrows drags. The Maze menu shows the key of each tool.\n\nThe "
              "arrows move the camera while the preview has the focus.")
        .arg(controlKey);
}

void MazePage::showPlace(Square place)
{
    m_canvas->moveCursorTo(place);
}

void MazePage::cut()
{
    copy();
    m_tools.clearSelection();
}

void MazePage::copy()
{
    QApplication::clipboard()->setText(m_tools.copy());
}

void MazePage::paste()
{
    const QByteArray bytes = clipboardBytes();
    const Loaded<Maze> piece = decodeText(bytes).then(parseMaze);
    if (piece) {
        m_tools.setStamp(*piece);
        m_canvas->setFocus();
        announce(*this, stampAdvice());
        return;
    }
    const auto imported = runWithProgress(
        this, tr("Importing…"), [bytes](const ProgressCallback&) { return importMaze(bytes); });
    if (!imported)
        return;
    if (*imported) {
        m_document.replaceBy({bytes, {}, **imported});
        m_preview->goToStart();
    } else if (imported->error().cause == FileError::Cause::NoMazeInPicture) {
        adjustImport({bytes});
    } else {
        reportBadPaste(imported->error());
    }
}

void MazePage::adjustImport(MazeDocument::Import first)
{
    if (std::optional<MazeDocument::Import> adjusted =
            ImportDialog::adjust(this, std::move(first))) {
        m_document.replaceBy(std::move(*adjusted));
        m_preview->goToStart();
    }
}

void MazePage::addImportCommands(QAction* showSource)
{
    QAction* adjust = addCommand(menu(), LIVE_TR("Ad&just the Import…"), {}, [this] {
        if (const MazeDocument::Import* import = m_document.source())
            adjustImport(*import);
    });
    const auto refresh = [this, adjust, showSource] {
        const bool hasSource = m_document.source() != nullptr;
        adjust->setVisible(hasSource);
        showSource->setVisible(hasSource);
        m_canvas->update();
    };
    m_document.follow(this, refresh);
    connect(&m_document, &MazeDocument::sourceChanged, this, refresh);
    // This is queued, because the button that asks is rebuilt with the list of problems.
    connect(&m_document, &MazeDocument::adjustmentRequested, adjust, &QAction::trigger,
            Qt::QueuedConnection);
}

} // namespace raymaze
