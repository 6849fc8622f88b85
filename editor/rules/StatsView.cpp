#include "editor/rules/StatsView.h"

#include "core/wording/MoveWords.h"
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
    return m_underMouse.value_or(m_cursor);
}

std::optional<TextSection> SampleBoard::working() const
{
    const std::optional<Square> tile = pointedTile();
    return tile ? std::optional(MoveWords::exits(*puzzle(), *tile)) : std::nullopt;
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
    if (puzzle()->board.contains(m_cursor.next(*side)))
        m_cursor = m_cursor.next(*side);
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
    for (int index = 0; index < int(m_samples.size()); ++index) {
        m_samples[index] = new SampleBoard;
        setLiveAccessibleName(m_samples[index],
                              [index] { return tr("Sample %1×%1 board").arg(boardSizes[index]); });
        connect(m_samples[index], &SampleBoard::pointed, this, &StatsView::showWorking);
        QLabel* caption = m_captions[index] = new QLabel;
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
        grid->addWidget(m_samples[index], 1, index);
        grid->addWidget(caption, 2, index);
        grid->setColumnStretch(index, 1);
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
    grid->setRowStretch(1, 3);
    grid->setRowStretch(3, 4);

    const auto refresh = [this] {
        const MeasuredRules measured =
            m_document.measured().value_or(MeasuredRules{m_document.value().rules});
        m_plots->setStats(measured.stats, measured.rules.typesInUse());
        showSamples();
        showWorking();
    };
    connect(&document, &Document::problemsChanged, this, refresh);
    followLanguage(this, refresh);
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

    for (std::size_t index = 0; index < m_samples.size(); ++index) {
        const std::optional<Board> board =
            measured ? measured->stats.at(index).sample : std::nullopt;
        if (!board) {
            m_samples[index]->setBoard({}, {});
            m_captions[index]->setToolTip({});
            m_captions[index]->setText(
                measured || m_document.hasMistakes()
                    ? tr("No %1×%1 sample: see the problems.").arg(boardSizes[index])
                    : QString());
            continue;
        }
        const Puzzle puzzle(*board, measured->rules);
        m_samples[index]->setBoard(BoardDefinition{*board}, puzzle);
        m_captions[index]->setText(solutionSummary(puzzle, false));
        m_captions[index]->setToolTip(solutionSummary(puzzle));
    }
}

void StatsView::showWorking()
{
    std::optional<TextSection> working;
    for (const SampleBoard* sample : m_samples) {
        if (!working || sample->isUnderMouse())
            working = sample->working();
    }
    if (working)
        m_working->setHtml(working->html());
    m_below->setCurrentWidget(working ? static_cast<QWidget*>(m_working) : m_plots);
}

} // namespace raymaze
