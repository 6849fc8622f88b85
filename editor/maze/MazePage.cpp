#include "editor/maze/MazePage.h"

#include "core/wording/CourseWords.h"
#include "core/wording/SquareWords.h"
#include "editor/maze/Brushes.h"
#include "editor/maze/MazeDialogs.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazePreview.h"
#include "editor/maze/PlanCanvas.h"
#include "editor/maze/PlanDrawing.h"
#include "editor/page/Room.h"
#include "render/print/PrintedPlan.h"
#include "render/widgets/Announce.h"
#include "render/widgets/ComboBox.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QToolBar>

namespace raymaze {

MazePage::MazePage(MazeDocument& document, RendererKind renderer)
    : Page(document, LIVE_TR("&Maze"))
    , m_document(document)
    , m_tools(document)
    , m_preview(new MazePreview(document, renderer))
    , m_canvas(new PlanCanvas(document, m_tools, m_preview->camera()))
    , m_figures(new QLabel)
{
    setCentralWidget(m_canvas);
    setFocusProxy(m_canvas);
    addDockWidget(Qt::RightDockWidgetArea, createDock(LIVE_TR("3D preview"), m_preview));
    addDockWidget(Qt::RightDockWidgetArea, createDock(LIVE_TR("Properties"), createProperties()));
    addCommands();
    addTools();
    addBrushes();
    addViewCommands();

    connect(&m_tools, &MazeTools::cameraPlaced, m_preview, &MazePreview::placeCamera);
    connect(&m_tools, &MazeTools::cameraAimed, m_preview, &MazePreview::aimCamera);
    connect(m_preview, &MazePreview::cameraMoved, m_canvas, qOverload<>(&QWidget::update));
    connect(m_canvas, &PlanCanvas::cursorMoved, this, &MazePage::showFigures);
    connect(&document, &Document::problemsChanged, this, &MazePage::showFigures);
    followLanguage(this, [this] { showFigures(); });
}

void MazePage::addTools()
{
    using enum MazeTools::Tool;
    QMenu* tools = addLiveMenu(&menu(), LIVE_TR("&Tool"));
    auto* group = new QActionGroup(this);
    const std::vector<std::tuple<MazeTools::Tool, LiveText, Qt::Key>> table{
        {Pencil, LIVE_TR("Pencil"), Qt::Key_P},       {Line, LIVE_TR("Line"), Qt::Key_L},
        {Rectangle, LIVE_TR("Rectangle"), Qt::Key_R}, {Fill, LIVE_TR("Fill"), Qt::Key_B},
        {Select, LIVE_TR("Select"), Qt::Key_M},       {Camera, LIVE_TR("Camera"), Qt::Key_C}};
    toolBar().addSeparator();
    for (const auto& [tool, name, key] : table) {
        QAction* action = addCommand(*tools, name, key, [this, chosen = tool, spoken = name] {
            m_tools.release();
            m_tools.tool = chosen;
            announce(*this, spoken());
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

    QMenu* brushes = addLiveMenu(&menu(), LIVE_TR("&Paint With"));
    auto* bar = new QToolBar;
    setLiveWindowTitle(bar, LIVE_TR("Paint with"));
    new Room(this, 18, [this, bar](bool isCramped) {
        bar->setToolButtonStyle(isCramped ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
        bar->setIconSize(QSize(20, 20).expandedTo(QSize(3, 3) * fontMetrics().height() / 4));
    });
    bar->setMovable(false);
    addToolBar(Qt::LeftToolBarArea, bar);
    auto* group = new QActionGroup(this);
    for (const SquareKind kind : allSquareKinds) {
        const LiveText name = [kind] { return SquareWords::name(kind); };
        QAction* action = addCommand(*brushes, name, brushKeyOf(kind), [this, kind, name] {
            m_tools.release();
            m_tools.brush = kind;
            announce(*this, name());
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
    toolBar().addAction(addCommand(menu(), LIVE_TR("&Generate…"), tr("Ctrl+G"), [this] {
        replaceBy(LIVE_TR("Generate"), MazeDialogs::generate(this, m_document.value().mode));
    }));
    addCommand(menu(), LIVE_TR("Start from a &Level…"), {}, [this] {
        replaceBy(LIVE_TR("Load a level"),
                  MazeDialogs::builtInLevel(this, m_document.value().mode));
    });
    addCommand(menu(), LIVE_TR("Re&size…"), {}, [this] {
        if (const auto size = MazeDialogs::size(this, m_document.value()))
            m_document.edit(LIVE_TR("Resize"), [&](Maze& maze) { resizeMaze(maze, *size); });
    });
    const auto addRearrangement = [this](const LiveText& text, const LiveText& undoText,
                                         void (*rearrange)(Maze&)) {
        addCommand(menu(), text, {}, [=, this] {
            m_document.edit(undoText, rearrange);
            m_preview->goToStart();
        });
    };
    addRearrangement(LIVE_TR("Flip Left to &Right"), LIVE_TR("Flip"),
                     [](Maze& maze) { flipMaze(maze, Qt::Horizontal); });
    addRearrangement(LIVE_TR("Flip Top to &Bottom"), LIVE_TR("Flip"),
                     [](Maze& maze) { flipMaze(maze, Qt::Vertical); });
    addRearrangement(LIVE_TR("Rotate &Clockwise"), LIVE_TR("Rotate"), rotateClockwise);
    addCommand(menu(), LIVE_TR("Select &All"), QKeySequence::SelectAll,
               [this] { m_tools.select(areaOf(m_document.value())); });
    addCommand(menu(), LIVE_TR("Clear the Selection"), QKeySequence::Delete,
               [this] { m_tools.clearSelection(); });
    menu().addSeparator();
    addCommand(menu(), LIVE_TR("&Export the Plan…"), {}, [this] { exportPicture(false); });
    addCommand(menu(), LIVE_TR("Export with the Sol&ution…"), {}, [this] { exportPicture(true); });
    menu().addSeparator();
}

void MazePage::addViewCommands()
{
    QMenu* view = addLiveMenu(&menu(), LIVE_TR("&View"));
    addCommand(*view, LIVE_TR("Zoom In"), QKeySequence::ZoomIn, [this] { m_canvas->zoomBy(1.5); });
    addCommand(*view, LIVE_TR("Zoom Out"), QKeySequence::ZoomOut,
               [this] { m_canvas->zoomBy(1 / 1.5); });
    toolBar().addSeparator();
    toolBar().addAction(
        addCommand(*view, LIVE_TR("Fit"), tr("Ctrl+0"), [this] { m_canvas->fit(); }));
    using Overlays = PlanCanvas::Overlays;
    for (const auto& [name, member] : {std::pair(LIVE_TR("Solution"), &Overlays::solution),
                                       {LIVE_TR("Distance"), &Overlays::distance},
                                       {LIVE_TR("Unreachable"), &Overlays::unreachable}}) {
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
    auto* name = createNameField(m_document, &Maze::name, LIVE_TR("Rename"));
    auto* mode = new ComboBox;
    setLiveAccessibleName(mode, LIVE_TR("Game"));
    for (const Mode offered : allModes)
        addLiveItems(mode, {[offered] { return CourseWords::gameName(gameOf(offered)); }});
    connect(mode, &QComboBox::activated, this, [this](int index) {
        m_document.edit(LIVE_TR("Change the game"),
                        [index](Maze& maze) { maze.mode = Mode(index); });
    });
    auto* facing = new ComboBox;
    setLiveAccessibleName(facing, LIVE_TR("Start facing"));
    addLiveItems(facing, {LIVE_TR("East"), LIVE_TR("South"), LIVE_TR("West"), LIVE_TR("North"),
                          LIVE_TR("An open side")});
    connect(facing, &QComboBox::activated, this, [this](int index) {
        m_document.edit(LIVE_TR("Turn the start"), [index](Maze& maze) {
            maze.facing = index < 4 ? std::optional(angleOf(Direction(index))) : std::nullopt;
        });
    });
    auto* look = new ComboBox;
    setLiveAccessibleName(look, LIVE_TR("Look"));
    addLiveItems(look, {LIVE_TR("Automatic")});
    for (const Theme theme : allThemes)
        addLiveItems(look, {[theme] { return SquareWords::name(theme); }});
    connect(look, &QComboBox::activated, this, [this](int index) {
        m_document.edit(LIVE_TR("Change the look"), [index](Maze& maze) {
            maze.look = index > 0 ? std::optional(Theme(index - 1)) : std::nullopt;
        });
    });

    follow([this, mode, facing, look] {
        const Maze& maze = m_document.value();
        mode->setCurrentIndex(int(maze.mode));
        facing->setCurrentIndex(maze.facing ? int(nearestDirection(*maze.facing)) : 4);
        look->setCurrentIndex(maze.look ? int(*maze.look) + 1 : 0);
    });

    auto* panel = new QWidget;
    auto* form = new QFormLayout(panel);
    addLiveRow(*form, LIVE_TR("Name"), name);
    addLiveRow(*form, LIVE_TR("Game"), mode);
    addLiveRow(*form, LIVE_TR("Start facing"), facing);
    addLiveRow(*form, LIVE_TR("Look"), look);
    form->addRow(m_figures);
    QScrollArea* scroller = scrolling(panel);
    const auto fitToForm = [this, scroller, panel] {
        scroller->setMinimumWidth(panel->minimumSizeHint().width() + fontMetrics().height());
    };
    fitToForm();
    afterRestyle(scroller, fitToForm);
    return scroller;
}

QString MazePage::perfection(const MazeAnalysis& analysis)
{
    if (analysis.isPerfect)
        return tr("A perfect maze");
    if (analysis.loops > 0)
        return tr("Not perfect: it has loops");
    if (analysis.parts > 1)
        return tr("Not perfect: it has separate parts");
    return analysis.parts == 1 ? tr("Not perfect: it has open rooms") : QString();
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
              << perfection(*analysis);
    lines.resize(5);
    m_figures->setText(lines.join(u'\n'));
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

void MazePage::exportPicture(bool withSolution)
{
    exportTo({tr("PNG picture (*.png)"), tr("PDF (*.pdf)")},
             [maze = m_document.snapshot(), withSolution](const QString& path,
                                                          const ProgressCallback& reportProgress) {
                 return planFileFor(path, *maze, withSolution, reportProgress);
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
