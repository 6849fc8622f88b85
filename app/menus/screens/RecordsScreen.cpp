#include "app/menus/screens/RecordsScreen.h"

#include "app/menus/screens/RecordRequest.h"
#include "app/menus/screens/RecordsModel.h"
#include "app/profile/progress/Profile.h"
#include "app/widgets/ChoiceRow.h"
#include "app/widgets/Medals.h"
#include "app/widgets/MenuButton.h"
#include "app/widgets/RowList.h"
#include "core/wording/CourseWords.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>
#include <QMessageBox>
#include <QTreeView>

namespace raymaze {

RecordsScreen::RecordsScreen(Profile& profile)
    : Panel(640, 720)
    , m_profile(profile)
    , m_model(new RecordsModel(profile, this))
    , m_games(new ChoiceRow(LIVE_TR("Game"), liveNames(allGames, CourseWords::gameName)))
    , m_list(new QTreeView)
    , m_none(look::label(look::Text::Body, LIVE_TR("No records yet.")))
    , m_totals(look::label(look::Text::Note))
    , m_history(look::label(look::Text::Note))
{
    addTitleRow(look::label(look::Text::Title, LIVE_TR("Records")));
    content().addWidget(m_games);
    connect(m_games, &ChoiceRow::chosen, this, [this](int index) { setGame(Game(index)); });

    m_list->setModel(m_model);
    setUpRowView(*m_list, LIVE_TR("Records"));
    m_none->setAlignment(Qt::AlignCenter);
    m_totals->setProperty("emphasised", true);
    content().addWidget(m_totals);
    content().addWidget(m_list, 1);
    content().addWidget(m_none, 1);
    m_history->setAlignment(Qt::AlignTop);
    look::reserveLines(*m_history, 2);
    content().addWidget(m_history);
    addButtons();
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &RecordsScreen::refreshButtons);
    connect(m_list, &QTreeView::activated, this, &RecordsScreen::play);
    onLanguageChange(this, [this] { m_model->retranslate(); });
    afterRestyle(m_list, [this] { fitColumns(); });
}

void RecordsScreen::addButtons()
{
    m_play = MenuButton::create(LIVE_TR("Play"), this, &RecordsScreen::play,
                                MenuButton::Weight::Primary);
    m_watch = MenuButton::create(LIVE_TR("Watch"), this, &RecordsScreen::watch);
    m_clear = MenuButton::create(LIVE_TR("Clear…"), this, [this] {
        const int row = m_list->currentIndex().row();
        askToClear({m_model->records().at(row).first},
                   tr("Clear the record for %1?").arg(m_model->rowAt(row).course));
    });
    m_clearAll = MenuButton::create(LIVE_TR("Clear all…"), this, [this] {
        QStringList names;
        for (const auto& [name, record] : m_model->records())
            names << name;
        askToClear(names, tr("Clear every record of %1?").arg(CourseWords::gameName(m_game)));
    });
    auto* row = new QHBoxLayout;
    for (MenuButton* button : {m_play, m_watch, m_clear, m_clearAll}) {
        button->setProperty("compact", true);
        row->addWidget(button);
    }
    content().addLayout(row);
}

void RecordsScreen::setGame(Game game)
{
    const int place = game == m_game ? m_list->currentIndex().row() : 0;
    m_game = game;
    m_games->setCurrent(int(game));

    m_model->setRecords(m_profile.records.all(), game);
    const int count = int(m_model->records().size());
    fitColumns();
    m_list->setCurrentIndex(m_model->index(std::min(std::max(place, 0), count - 1), 0));
    m_list->setHidden(count == 0);
    m_none->setVisible(count == 0);
    m_totals->setVisible(count > 0);
    m_totals->setLiveText(totals());
    setFocusProxy(m_games->button(int(game)));
    refreshButtons();
}

/// Sets the columns' widths without measuring the rows, each of which would have to be put into
/// words.
void RecordsScreen::fitColumns()
{
    const QFontMetrics metrics = m_list->fontMetrics();
    const int padding = 28;
    int medalWidth = 0;
    for (const Medal medal : allMedals)
        medalWidth = std::max(medalWidth, metrics.horizontalAdvance(MedalRow::name(medal)));
    m_list->setColumnHidden(RecordsModel::MedalColumn, !mazeModeOf(m_game));
    m_list->setColumnWidth(RecordsModel::MedalColumn,
                           m_list->iconSize().width() + 6 + medalWidth + padding);
    m_list->setColumnWidth(RecordsModel::ResultColumn,
                           metrics.horizontalAdvance(m_model->longestResult()) + padding);
}

std::optional<QString> RecordsScreen::currentName() const
{
    const QModelIndex current = m_list->currentIndex();
    return current.isValid() ? std::optional(m_model->records().at(current.row()).first)
                             : std::nullopt;
}

void RecordsScreen::refreshButtons()
{
    m_history->setLiveText([this] { return historyOfCurrent(); });
    m_play->setEnabled(currentName().has_value());
    m_play->setAccessibleDescription(m_history->text());
    m_watch->setVisible(m_game != Game::Uncanny);
    m_watch->setEnabled(m_profile.records.hasRun(currentName()));
    m_clear->setEnabled(currentName().has_value());
    m_clearAll->setEnabled(!m_model->records().empty());
}

LiveText RecordsScreen::totals() const
{
    Finishes all;
    for (const auto& [name, record] : m_model->records()) {
        const Finishes finishes = m_profile.records.finishes(name);
        all.count += finishes.count;
        all.ticks += finishes.ticks;
    }
    const auto clamped = [](qint64 number) {
        return int(std::min<qint64>(number, std::numeric_limits<int>::max()));
    };
    return [records = int(m_model->records().size()), count = clamped(all.count),
            ticks = clamped(all.ticks)] {
        return QStringList{tr("%n record(s)", nullptr, records),
                           tr("%n game(s) finished", nullptr, count),
                           tr("%1 in all").arg(CourseWords::wholeSeconds(ticks))}
            .join(" · ");
    };
}

QString RecordsScreen::historyOfCurrent() const
{
    const Finishes finishes = m_profile.records.finishes(currentName().value_or(QString()));
    if (finishes.latest.empty())
        return {};
    constexpr std::size_t mostShown = 6;
    QStringList results;
    for (const Finishes::Entry& entry :
         std::span(finishes.latest).first(std::min(finishes.latest.size(), mostShown)))
        results << CourseWords::record(m_game, entry.result);
    return tr("Finished %n time(s), last on %1. The latest results: %2", nullptr,
              int(finishes.count))
        .arg(finishes.latest.front().at.toLocalTime().date().toString(Qt::ISODate),
             results.join(" · "));
}

void RecordsScreen::play()
{
    const std::optional<QString> name = currentName();
    if (const auto request = name ? requestOfRecord(*name, m_profile, *window()) : std::nullopt)
        emit chosen(*request);
}

void RecordsScreen::watch()
{
    if (const auto run = m_profile.records.bestRun(currentName()))
        emit runChosen(*run);
}

void RecordsScreen::askToClear(const QStringList& names, const QString& question)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("Records"),
                                question + "\n\n" +
                                    (m_game == Game::Uncanny
                                         ? tr("This cannot be undone.")
                                         : tr("This cannot be undone. Open levels stay open.")),
                                QMessageBox::Cancel, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box->addButton(tr("Clear"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this, names] {
                keepLevelsOpen(m_profile);
                m_profile.records.clear(names);
                setGame(m_game);
                setFocus();
            });
    box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

} // namespace raymaze
