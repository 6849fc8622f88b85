#include "editor/maze/MazePanels.h"

#include "core/wording/CourseWords.h"
#include "core/wording/SquareWords.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/PlanCanvas.h"
#include "editor/maze/ThingPanel.h"
#include "editor/page/Controls.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>

namespace raymaze {
namespace {

/// The whole plan, with a frame round the part that the canvas shows. A click scrolls there.
class Minimap : public QWidget {
public:
    Minimap(const MazeDocument& document, PlanCanvas& canvas)
        : m_document(document), m_canvas(canvas)
    {}

    QSize sizeHint() const override { return {160, 140}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const QRectF whole = areaOf(m_document.value());
        m_canvas.layers().paint(painter, inside(), whole, [&](PlanPainter&) {
            painter.setPen(cosmeticPen(guideColour, 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(m_canvas.shownArea() & whole);
        });
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        const QRectF whole = areaOf(m_document.value());
        const double scale =
            std::min(inside().width() / whole.width(), inside().height() / whole.height());
        m_canvas.centreOn(whole.center() + (event->position() - QRectF(rect()).center()) / scale);
    }

    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    QRect inside() const { return rect().adjusted(2, 2, -2, -2); }

    const MazeDocument& m_document;
    PlanCanvas& m_canvas;
};

QString describePerfection(const MazeAnalysis& analysis)
{
    if (analysis.isPerfect)
        return MazePanels::tr("A perfect maze");
    if (analysis.loops > 0)
        return MazePanels::tr("Not perfect: it has loops");
    if (analysis.parts > 1)
        return MazePanels::tr("Not perfect: it has separate parts");
    return analysis.parts == 1 ? MazePanels::tr("Not perfect: it has open rooms") : QString();
}

QString describeStatistics(const MazeDocument& document)
{
    const QSize size = areaOf(document.value()).size();
    QStringList lines{MazePanels::tr("%1 × %2 squares").arg(size.width()).arg(size.height())};
    if (const MazeAnalysis* analysis = document.analysis()) {
        const int steps = int(analysis->route.size()) - 1;
        lines << (steps < 0 ? MazePanels::tr("Route: none")
                            : MazePanels::tr("Route: %n step(s)", nullptr, steps))
              << MazePanels::tr("Dead ends: %1 · Loops: %2")
                     .arg(analysis->deadEnds)
                     .arg(analysis->loops)
              << describePerfection(*analysis);
    }
    lines.removeAll(QString());
    return lines.join(" · ");
}

QLabel* createStatistics(const MazeDocument& document)
{
    auto* figures = new QLabel;
    figures->setWordWrap(true);
    figures->setAlignment(Qt::AlignCenter);
    const auto refresh = [&document, figures] { figures->setText(describeStatistics(document)); };
    QObject::connect(&document, &Document::problemsChanged, figures, refresh);
    followLanguage(figures, refresh);
    return figures;
}

} // namespace

QWidget* MazePanels::brushPalette(const QList<QAction*>& brushes)
{
    constexpr int columns = 3;
    auto* buttons = new QWidget;
    auto* grid = new QGridLayout(buttons);
    grid->setContentsMargins(2, 2, 2, 2);
    grid->setSpacing(0);
    // Two short rows come first, so that the keys, the doors and the teleporters each fill one. The
    // things begin a row of their own.
    int place = 0;
    for (QAction* brush : brushes) {
        auto* button = new QToolButton;
        button->setDefaultAction(brush);
        button->setAutoRaise(true);
        button->setIconSize({26, 26});
        button->setFocusPolicy(Qt::NoFocus);
        grid->addWidget(button, place / columns, place % columns);
        const bool endsRow =
            place == 1 || place == 4 || brush == brushes[allSquareKinds.size() - 1];
        place += endsRow ? columns - place % columns : 1;
    }
    grid->setRowStretch(grid->rowCount(), 1);

    QScrollArea* palette = scrolling(buttons);
    palette->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto fitButtons = [palette, buttons] {
        palette->setFixedWidth(buttons->sizeHint().width() +
                               palette->verticalScrollBar()->sizeHint().width());
    };
    fitButtons();
    afterRestyle(palette, fitButtons);
    return palette;
}

QWidget* MazePanels::properties(MazeDocument& document, ThingPanel& ofThing, PlanCanvas& canvas)
{
    QWidget* ofMaze = fieldsOf(document);
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->addWidget(&ofThing);
    column->addWidget(ofMaze);
    column->addStretch();
    const auto followCursor = [&ofThing, &canvas, ofMaze] {
        if (!ofThing.hasThing() && ofThing.isAncestorOf(ofThing.window()->focusWidget()))
            canvas.setFocus();
        ofThing.setSquare(canvas.cursorSquare());
        ofThing.setVisible(ofThing.hasThing());
        ofMaze->setHidden(ofThing.hasThing());
    };
    QObject::connect(&canvas, &PlanCanvas::cursorMoved, panel, followCursor);
    document.follow(panel, followCursor);

    QScrollArea* scroller = scrolling(panel);
    const auto fitToForm = [scroller, ofMaze] {
        const int line = ofMaze->fontMetrics().height();
        scroller->setMinimumWidth(ofMaze->minimumSizeHint().width() + line);
        scroller->setMinimumHeight(std::min(ofMaze->sizeHint().height() + 2 * line, 220));
    };
    fitToForm();
    afterRestyle(scroller, fitToForm);
    return scroller;
}

QWidget* MazePanels::fieldsOf(MazeDocument& document)
{
    auto* panel = new QWidget;
    auto* form = new QFormLayout(panel);
    addLiveRow(*form, LIVE_TR("Name"), new NameField(document, &Maze::name, LIVE_TR("Rename")));

    ComboBox* mode = addChoiceRow(*form, LIVE_TR("Game"), {}, [&document](int index) {
        document.edit(LIVE_TR("Change the game"), [index](Maze& maze) { maze.mode = Mode(index); });
    });
    for (const Mode offered : allModes)
        addLiveItems(mode, {[offered] { return CourseWords::gameName(gameOf(offered)); }});

    const std::vector sides{LIVE_TR("East"), LIVE_TR("South"), LIVE_TR("West"), LIVE_TR("North"),
                            LIVE_TR("An open side")};
    ComboBox* facing = addChoiceRow(*form, LIVE_TR("Start facing"), sides, [&document](int index) {
        document.edit(LIVE_TR("Turn the start"), [index](Maze& maze) {
            maze.facing = index < 4 ? std::optional(angleOf(Direction(index))) : std::nullopt;
        });
    });

    ComboBox* look = addChoiceRow(*form, LIVE_TR("Look"), {}, [&document](int index) {
        document.edit(LIVE_TR("Change the look"), [index](Maze& maze) {
            maze.look = index > 0 ? std::optional(Theme(index - 1)) : std::nullopt;
        });
    });
    addLiveItems(look, {LIVE_TR("Automatic")});
    for (const Theme theme : allThemes)
        addLiveItems(look, {[theme] { return SquareWords::name(theme); }});

    ComboBox* scoring =
        addChoiceRow(*form, LIVE_TR("Bonus for"), {LIVE_TR("Speed"), LIVE_TR("Fighting")},
                     [&document](int index) {
                         document.edit(LIVE_TR("Change the bonus"),
                                       [index](Maze& maze) { maze.scoring = Scoring(index); });
                     });

    document.follow(panel, [&document, form, mode, facing, look, scoring] {
        const Maze& maze = document.value();
        form->setRowVisible(scoring, specOf(maze.mode).hasScore);
        scoring->setCurrentIndex(int(maze.scoring));
        mode->setCurrentIndex(int(maze.mode));
        facing->setCurrentIndex(maze.facing ? int(nearestDirection(*maze.facing)) : 4);
        look->setCurrentIndex(maze.look ? int(*maze.look) + 1 : 0);
    });

    return panel;
}

QWidget* MazePanels::framedPlan(PlanCanvas& canvas, const MazeDocument& document)
{
    auto* frame = new QWidget;
    auto* grid = new QGridLayout(frame);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(&canvas, 0, 0);
    grid->setRowStretch(0, 1);
    grid->addWidget(createStatistics(document), 2, 0, 1, 2);
    frame->setFocusProxy(&canvas);
    for (const Qt::Orientation orientation : {Qt::Horizontal, Qt::Vertical}) {
        // A bar counts in parts of a square, so that it moves smoothly at any zoom.
        static constexpr int partsOfASquare = 32;
        const bool isAcross = orientation == Qt::Horizontal;
        const auto along = [isAcross](QPointF point) {
            return qRound(partsOfASquare * (isAcross ? point.x() : point.y()));
        };
        auto* bar = new QScrollBar(orientation);
        grid->addWidget(bar, isAcross ? 1 : 0, isAcross ? 0 : 1);
        QObject::connect(&canvas, &PlanCanvas::viewChanged, bar, [&canvas, &document, bar, along] {
            const QRectF shown = canvas.shownArea();
            const QRectF whole = QRectF(areaOf(document.value())) | shown;
            const QSignalBlocker blocker(bar);
            bar->setPageStep(along(shown.bottomRight() - shown.topLeft()));
            bar->setSingleStep(bar->pageStep() / 10);
            if (!bar->isSliderDown())
                bar->setRange(along(whole.topLeft()), along(whole.bottomRight()) - bar->pageStep());
            bar->setValue(along(shown.topLeft()));
        });
        QObject::connect(bar, &QScrollBar::valueChanged, &canvas, [&canvas, isAcross](int value) {
            QRectF shown = canvas.shownArea();
            const double edge = double(value) / partsOfASquare;
            shown.moveTo(isAcross ? edge : shown.left(), isAcross ? shown.top() : edge);
            canvas.centreOn(shown.center());
        });
    }
    return frame;
}

QWidget* MazePanels::minimap(const MazeDocument& document, PlanCanvas& canvas)
{
    auto* map = new Minimap(document, canvas);
    setLiveAccessibleName(map, LIVE_TR("Minimap"));
    map->setMinimumSize(60, 60);
    QObject::connect(&canvas, &PlanCanvas::viewChanged, map, qOverload<>(&QWidget::update));
    return map;
}

} // namespace raymaze
