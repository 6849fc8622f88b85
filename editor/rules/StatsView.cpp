#include "editor/rules/StatsView.h"

#include "core/wording/ExitWords.h"
#include "editor/rules/RulesDocument.h"
#include "editor/rules/StatsPlots.h"
#include "render/widgets/Keys.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QStackedWidget>
#include <QTextEdit>
#include <QToolButton>

namespace raymaze {

SampleBoard::SampleBoard()
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &SampleBoard::pointed, this, [this] { update(); });
}

std::optional<Square> SampleBoard::pointedTile() const
{
    if (!puzzle() || (!m_underMouse && !hasFocus()))
        return std::nullopt;
    const Square tile = m_underMouse.value_or(m_cursor);
    return puzzle()->board.contains(tile) ? tile : Square{};
}

std::optional<TextSection> SampleBoard::working() const
{
    const std::optional<Square> tile = pointedTile();
    return tile ? std::optional(ExitWords(*puzzle(), *tile, counters()).explanationForAuthor())
                : std::nullopt;
}

bool SampleBoard::event(QEvent* event)
{
    const std::optional<Square> before = m_underMouse;
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonPress)
        m_underMouse = tileUnder(static_cast<QMouseEvent*>(event)->position());
    else if (event->type() == QEvent::Leave)
        m_underMouse.reset();
    if (event->type() == QEvent::MouseButtonPress)
        m_cursor = m_underMouse.value_or(m_cursor);
    if (m_underMouse != before || event->type() == QEvent::FocusIn ||
        event->type() == QEvent::FocusOut)
        emit pointed();
    return BoardDiagram::event(event);
}

void SampleBoard::keyPressEvent(QKeyEvent* event)
{
    const std::optional<Direction> side = directionOfArrow(event->key());
    if (!side || !puzzle()) {
        BoardDiagram::keyPressEvent(event);
        return;
    }
    const int last = puzzle()->board.size - 1;
    m_cursor = {std::clamp(m_cursor.next(*side).x, 0, last),
                std::clamp(m_cursor.next(*side).y, 0, last)};
    m_underMouse.reset();
    emit pointed();
    if (const std::optional<TextSection> words = working())
        announce(*this, words->plainText());
}

void SampleBoard::paintEvent(QPaintEvent* event)
{
    BoardDiagram::paintEvent(event);
    if (const std::optional<Square> tile = pointedTile())
        paintCursor(*tile);
}

StatsView::StatsView(const RulesDocument& document)
    : m_document(document)
    , m_hint(new LiveLabel)
    , m_below(new QStackedWidget)
    , m_plots(new StatsPlots)
    , m_working(new QTextEdit)
{
    auto* grid = new QGridLayout(this);
    m_hint->setProperty("muted", true);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    followLook(m_hint, [this] { m_hint->setFont(BarChart::smallFont()); });
    grid->addWidget(m_hint, 0, 0, 1, 3);
    for (int place = 0; place < std::ssize(m_samples); ++place) {
        createSample(place);
        grid->addWidget(m_samples[place].cell, 1 + place / 3, place % 3);
        grid->setColumnStretch(place % 3, 1);
    }
    setLiveAccessibleName(m_working, LIVE_TR("The working for a tile"));
    m_working->setReadOnly(true);
    m_working->setFocusPolicy(Qt::NoFocus);
    m_working->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_working->document()->setDefaultStyleSheet(
        "h4, p { margin: 0 0 3px 0; } td, th { padding: 0 8px 0 0; }");
    followLook(m_working, [this] { m_working->setFont(BarChart::smallFont()); });
    m_below->addWidget(m_plots);
    m_below->addWidget(m_working);
    grid->addWidget(m_below, 3, 0, 1, 3);
    grid->setRowStretch(1, 4);
    grid->setRowStretch(3, 3);

    const auto refresh = [this, grid] {
        const MeasuredRules measured =
            m_document.measured().value_or(MeasuredRules{m_document.value().rules});
        m_plots->setStats(measured.stats, measured.rules.typesInUse(measured.rules.digits));
        m_plots->setEnabled(m_document.isMeasuredAsItIs());
        grid->setRowStretch(2, measured.stats.size() > 3 ? 4 : 0);
        showSamples();
        showWorking();
    };
    connect(&document, &Document::problemsChanged, this, refresh);
    followLanguage(this, refresh);
}

void StatsView::createSample(std::size_t place)
{
    Sample& sample = m_samples[place] = {new QWidget, new SampleBoard, new QLabel, new QWidget};
    connect(sample.board, &SampleBoard::pointed, this, &StatsView::showWorking);
    QLabel* caption = sample.caption;
    caption->setWordWrap(true);
    caption->setAlignment(Qt::AlignTop);
    QSizePolicy policy = caption->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    caption->setSizePolicy(policy);
    followLook(caption, [caption] {
        caption->setFont(BarChart::smallFont());
        // This is room for most captions, so that the plots stay put while the author types.
        caption->setMinimumHeight(5 * caption->fontMetrics().lineSpacing());
    });

    auto* row = new QHBoxLayout(sample.buttons);
    row->setContentsMargins({});
    const auto addButton = [&](const LiveText& text, const LiveText& purpose,
                               const std::function<void()>& run) {
        auto* button = new QToolButton;
        button->setObjectName("digit");
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        followLook(button, [button] { button->setFont(BarChart::smallFont()); });
        followLanguage(button, [=] {
            button->setText(text());
            button->setToolTip(purpose());
            button->setAccessibleName(purpose());
        });
        connect(button, &QToolButton::clicked, this, run);
        row->addWidget(button, 1);
    };
    addButton(LIVE_TR("Another"), LIVE_TR("Draw another sample"), [this, place] {
        ++m_samples[place].draws;
        showSample(place);
        announce(*this, m_samples[place].caption->text());
    });
    addButton(LIVE_TR("Open"), LIVE_TR("Open the sample as a board"), [this, place] {
        RulesChoice rules = m_document.value().choice();
        rules.base = m_document.measured()->rules;
        emit sampleChosen({boardAt(place).value(), rules});
    });

    auto* column = new QVBoxLayout(sample.cell);
    column->setContentsMargins({});
    column->addWidget(sample.board, 1);
    column->addWidget(sample.buttons);
    column->addWidget(caption);
}

std::optional<Board> StatsView::boardAt(std::size_t place) const
{
    const std::optional<MeasuredRules>& measured = m_document.measured();
    if (!measured || place >= measured->stats.size() || measured->stats[place].boards.empty())
        return std::nullopt;
    const std::vector<Board>& boards = measured->stats[place].boards;
    return boards[m_samples[place].draws % boards.size()];
}

void StatsView::showSample(std::size_t place)
{
    const Sample& sample = m_samples[place];
    const std::optional<MeasuredRules>& measured = m_document.measured();
    const std::vector<int> sizes = (measured ? measured->rules : m_document.value().rules).sizes();
    const std::optional<Board> board = boardAt(place);
    sample.cell->setVisible(place < sizes.size());
    sample.buttons->setEnabled(board.has_value());
    const int size = sizes[std::min(place, sizes.size() - 1)];
    sample.board->setAccessibleName(tr("Sample %1×%1 board").arg(size));
    if (!board) {
        sample.board->setBoard({}, {}, {});
        sample.caption->setToolTip({});
        sample.caption->setText(measured || m_document.hasMistakes()
                                    ? tr("No %1×%1 sample: see the problems.").arg(size)
                                    : QString());
        return;
    }
    const Puzzle puzzle(*board, measured->rules);
    const BoardAnalysis analysis = BoardAnalysis::of(puzzle);
    const QString figures = figuresSummary(analysis.figures.value());
    sample.board->setBoard(BoardDefinition{*board}, puzzle, analysis);
    sample.caption->setText(
        puzzle.code.sequence.empty() ? figures : solutionSummary(puzzle, analysis.route, false));
    sample.caption->setToolTip(solutionSummary(puzzle, analysis.route) + u'\n' + figures);
}

void StatsView::showSamples()
{
    const std::optional<MeasuredRules>& measured = m_document.measured();
    if (!measured)
        m_hint->setLiveText({});
    else if (m_document.hasMistakes())
        m_hint->setLiveText(LIVE_TR("These follow the last rules that had no mistake."));
    else
        m_hint->setLiveText(LIVE_TR("Point at a tile to see how its exits were worked out."));

    for (std::size_t place = 0; place < m_samples.size(); ++place)
        showSample(place);
}

void StatsView::showWorking()
{
    std::optional<TextSection> working;
    for (const Sample& sample : m_samples) {
        if (!working || sample.board->isUnderMouse())
            working = sample.board->working();
    }
    if (working)
        m_working->setHtml(working->html());
    m_below->setCurrentWidget(working ? static_cast<QWidget*>(m_working) : m_plots);
}

} // namespace raymaze
