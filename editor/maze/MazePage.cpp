#include "editor/maze/MazePage.h"

#include "core/wording/SquareWords.h"
#include "editor/maze/MazeDialogs.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazePreview.h"
#include "editor/maze/PlanCanvas.h"
#include "editor/maze/PlanDrawing.h"
#include "render/print/PrintedPlan.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QToolBar>

namespace raymaze {

MazePage::MazePage(MazeDocument& document, RendererKind renderer)
    : Page(document, tr("&Maze"))
    , m_document(document)
    , m_tools(document)
    , m_preview(new MazePreview(document, renderer))
    , m_canvas(new PlanCanvas(document, m_tools, m_preview->camera()))
    , m_figures(new QLabel)
{
    setCentralWidget(m_canvas);
    setFocusProxy(m_canvas);
    for (const auto& [title, widget] : {std::pair<QString, QWidget*>(tr("3D preview"), m_preview),
                                        {tr("Properties"), createProperties()}}) {
        auto* dock = new QDockWidget(title);
        dock->setFeatures(QDockWidget::DockWidgetMovable);
        dock->setWidget(widget);
        addDockWidget(Qt::RightDockWidgetArea, dock);
    }
    addCommands();
    addTools();
    addBrushes();
    addViewCommands();

    connect(&m_tools, &MazeTools::cameraPlaced, m_preview, &MazePreview::placeCamera);
    connect(&m_tools, &MazeTools::cameraAimed, m_preview, &MazePreview::aimCamera);
    connect(m_preview, &MazePreview::cameraMoved, m_canvas, qOverload<>(&QWidget::update));
    connect(m_canvas, &PlanCanvas::cursorMoved, this, &MazePage::showFigures);
    connect(&document, &Document::problemsChanged, this, &MazePage::showFigures);
    showFigures();
}

void MazePage::addTools()
{
    using enum MazeTools::Tool;
    QMenu* tools = menu().addMenu(tr("&Tool"));
    auto* group = new QActionGroup(this);
    const std::vector<std::tuple<MazeTools::Tool, QString, Qt::Key>> table{
        {Pencil, tr("Pencil"), Qt::Key_P},       {Line, tr("Line"), Qt::Key_L},
        {Rectangle, tr("Rectangle"), Qt::Key_R}, {Fill, tr("Fill"), Qt::Key_B},
        {Select, tr("Select"), Qt::Key_M},       {Camera, tr("Camera"), Qt::Key_C}};
    toolBar().addSeparator();
    for (const auto& [tool, name, key] : table) {
        QAction* action = addCommand(*tools, name, key, [this, chosen = tool] {
            m_tools.release();
            m_tools.tool = chosen;
        });
        action->setCheckable(true);
        group->addAction(action);
        toolBar().addAction(action);
    }
    m_pencil = group->actions().front();
    m_pencil->setChecked(true);
}

void MazePage::addBrushes()
{
    std::vector<std::tuple<SquareKind, QString, Qt::Key>> table{
        {SquareKind::Wall, tr("Wall"), Qt::Key_W},
        {SquareKind::Floor, tr("Floor"), Qt::Key_F},
        {SquareKind::Start, tr("Start"), Qt::Key_S},
        {SquareKind::Exit, tr("Exit"), Qt::Key_E}};
    for (const KeyColour colour : allKeyColours)
        table.emplace_back(keyOf(colour), tr("Key: %1").arg(SquareWords::keyName(colour)),
                           Qt::Key(Qt::Key_1 + int(colour)));
    for (const KeyColour colour : allKeyColours)
        table.emplace_back(doorOf(colour), tr("Door: %1").arg(SquareWords::keyName(colour)),
                           Qt::Key(Qt::Key_4 + int(colour)));
    table.insert(table.end(), {{SquareKind::Robot, tr("Robot"), Qt::Key_7},
                               {SquareKind::ShieldCell, tr("Shield cell"), Qt::Key_8},
                               {SquareKind::EnergyCell, tr("Energy cell"), Qt::Key_9}});

    QMenu* brushes = menu().addMenu(tr("&Paint With"));
    auto* bar = new QToolBar(tr("Paint with"));
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({20, 20});
    bar->setMovable(false);
    addToolBar(Qt::LeftToolBarArea, bar);
    auto* group = new QActionGroup(this);
    for (const auto& [kind, name, key] : table) {
        QAction* action = addCommand(*brushes, name, key, [this, chosen = kind] {
            m_tools.release();
            m_tools.brush = chosen;
            if (m_tools.tool == MazeTools::Tool::Select || m_tools.tool == MazeTools::Tool::Camera)
                m_pencil->trigger();
        });
        action->setIcon(iconOf(kind));
        action->setCheckable(true);
        action->setChecked(kind == m_tools.brush);
        group->addAction(action);
        bar->addAction(action);
        bar->layout()->itemAt(bar->layout()->count() - 1)->setAlignment(Qt::AlignLeft);
    }
}

void MazePage::addCommands()
{
    toolBar().addAction(addCommand(menu(), tr("&Generate…"), tr("Ctrl+G"), [this] {
        replaceBy(tr("Generate"), MazeDialogs::generate(this, m_document.value().mode));
    }));
    addCommand(menu(), tr("Start from a &Level…"), {}, [this] {
        replaceBy(tr("Load a level"), MazeDialogs::builtInLevel(this, m_document.value().mode));
    });
    addCommand(menu(), tr("Re&size…"), {}, [this] {
        if (const auto size = MazeDialogs::size(this, areaOf(m_document.value()).size()))
            m_document.edit(tr("Resize"), [&](Maze& maze) { resizeMaze(maze, *size); });
    });
    const auto addRearrangement = [this](const QString& text, const QString& undoText,
                                         void (*rearrange)(Maze&)) {
        addCommand(menu(), text, {}, [=, this] {
            m_document.edit(undoText, rearrange);
            m_preview->goToStart();
        });
    };
    addRearrangement(tr("Flip Left to &Right"), tr("Flip"),
                     [](Maze& maze) { flipMaze(maze, Qt::Horizontal); });
    addRearrangement(tr("Flip Top to &Bottom"), tr("Flip"),
                     [](Maze& maze) { flipMaze(maze, Qt::Vertical); });
    addRearrangement(tr("Rotate &Clockwise"), tr("Rotate"), rotateClockwise);
    addCommand(menu(), tr("Select &All"), QKeySequence::SelectAll,
               [this] { m_tools.select(areaOf(m_document.value())); });
    addCommand(menu(), tr("Clear the Selection"), QKeySequence::Delete,
               [this] { m_tools.clearSelection(); });
    menu().addSeparator();
    addCommand(menu(), tr("&Export the Plan…"), {}, [this] { exportPicture(false); });
    addCommand(menu(), tr("Export with the Sol&ution…"), {}, [this] { exportPicture(true); });
    menu().addSeparator();
}

void MazePage::addViewCommands()
{
    QMenu* view = menu().addMenu(tr("&View"));
    addCommand(*view, tr("Zoom In"), QKeySequence::ZoomIn, [this] { m_canvas->zoomBy(1.5); });
    addCommand(*view, tr("Zoom Out"), QKeySequence::ZoomOut, [this] { m_canvas->zoomBy(1 / 1.5); });
    toolBar().addSeparator();
    toolBar().addAction(addCommand(*view, tr("Fit"), tr("Ctrl+0"), [this] { m_canvas->fit(); }));
    using Overlays = PlanCanvas::Overlays;
    for (const auto& [name, member] : {std::pair(tr("Solution"), &Overlays::solution),
                                       {tr("Distance"), &Overlays::distance},
                                       {tr("Unreachable"), &Overlays::unreachable}}) {
        QAction* action = addCommand(*view, name, {}, [this, flag = member] {
            m_canvas->overlays.*flag = !(m_canvas->overlays.*flag);
            m_canvas->update();
        });
        action->setCheckable(true);
        action->setChecked(m_canvas->overlays.*member);
        toolBar().addAction(action);
    }
}

QWidget* MazePage::createProperties()
{
    auto* name =
        createTextField(m_document, tr("Rename"), [](auto& maze) -> auto& { return maze.name; });
    auto* mode = new QComboBox;
    mode->setAccessibleName(tr("Game"));
    mode->addItems({tr("Explore"), tr("Robots")});
    connect(mode, &QComboBox::activated, this, [this](int index) {
        m_document.edit(tr("Change the game"), [index](Maze& maze) { maze.mode = Mode(index); });
    });
    auto* facing = new QComboBox;
    facing->setAccessibleName(tr("Start facing"));
    facing->addItems({tr("East"), tr("South"), tr("West"), tr("North"), tr("An open side")});
    connect(facing, &QComboBox::activated, this, [this](int index) {
        m_document.edit(tr("Turn the start"), [index](Maze& maze) {
            maze.facing = index < 4 ? std::optional(angleOf(Direction(index))) : std::nullopt;
        });
    });
    follow([this, mode, facing] {
        const Maze& maze = m_document.value();
        mode->setCurrentIndex(int(maze.mode));
        facing->setCurrentIndex(maze.facing ? int(nearestDirection(*maze.facing)) : 4);
    });

    auto* panel = new QWidget;
    auto* form = new QFormLayout(panel);
    form->addRow(tr("Name"), name);
    form->addRow(tr("Game"), mode);
    form->addRow(tr("Start facing"), facing);
    form->addRow(m_figures);
    QScrollArea* scroller = scrolling(panel);
    scroller->setMinimumWidth(panel->minimumSizeHint().width() + fontMetrics().height());
    return scroller;
}

void MazePage::showFigures()
{
    const Square cursor = m_canvas->cursorSquare();
    const QSize size = areaOf(m_document.value()).size();
    QStringList lines{tr("%1 × %2 squares").arg(size.width()).arg(size.height()),
                      tr("Cursor: row %1, column %2").arg(cursor.y + 1).arg(cursor.x + 1)};
    if (const MazeAnalysis* analysis = m_document.analysis())
        lines << (analysis->route.empty()
                      ? tr("Route: none")
                      : tr("Route: %n step(s)", nullptr, int(analysis->route.size()) - 1))
              << tr("Dead ends: %1 · Loops: %2").arg(analysis->deadEnds).arg(analysis->loops)
              << (analysis->isPerfect    ? tr("A perfect maze")
                  : analysis->loops > 0  ? tr("Not perfect: it has loops")
                  : analysis->parts > 1  ? tr("Not perfect: it has separate parts")
                  : analysis->parts == 1 ? tr("Not perfect: it has open rooms")
                                         : QString());
    lines.resize(5);
    m_figures->setText(lines.join(u'\n'));
}

void MazePage::replaceBy(const QString& text, std::optional<Maze> maze)
{
    if (!maze)
        return;
    maze->name = m_document.value().name;
    m_tools.select({});
    m_document.change(text, std::move(*maze));
    m_preview->goToStart();
}

void MazePage::exportPicture(bool withSolution)
{
    exportTo({tr("PNG picture (*.png)"), tr("PDF (*.pdf)")},
             [maze = m_document.snapshot(), withSolution](const QString& path) {
                 return planFileFor(path, *maze, withSolution);
             });
}

QString MazePage::help() const
{
    return tr(
        "The left button draws with the chosen tool, and the right one clears. The wheel zooms, "
        "and the middle button pans.\n\nBy keyboard, the arrows move the cursor, ten squares with "
        "Ctrl. Space presses there, and Shift with the arrows drags. The Maze menu shows the key "
        "of each tool.\n\nThe arrows move the camera while the preview has the focus.");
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
    if (const auto error =
            m_tools.pasteText(QApplication::clipboard()->text(), m_canvas->cursorSquare()))
        reportBadPaste(*error);
}

} // namespace raymaze
