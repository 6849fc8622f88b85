#include "app/screens/RecordsScreen.h"

#include "app/profile/OpenLevels.h"
#include "app/profile/Profile.h"
#include "app/widgets/ChoiceRow.h"
#include "app/widgets/Medals.h"
#include "app/widgets/MenuButton.h"
#include "core/wording/CourseWords.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QPainter>
#include <QTreeWidget>

namespace raymaze {
namespace {

QIcon iconOfMedal(Medal medal)
{
    QPixmap picture(96, 96);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintMedal(painter, picture.rect(), medal);
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

std::vector<LiveText> namesOfGames()
{
    std::vector<LiveText> names;
    names.reserve(allGames.size());
    for (const Game game : allGames)
        names.emplace_back([game] { return CourseWords::gameName(game); });
    return names;
}

} // namespace

RecordsScreen::RecordsScreen(Profile& profile)
    : Panel(640, 720)
    , m_profile(profile)
    , m_games(new ChoiceRow(LIVE_TR("Game"), namesOfGames()))
    , m_list(new QTreeWidget)
    , m_none(look::label(look::Text::Body, LIVE_TR("No records yet.")))
{
    auto* header = new QHBoxLayout;
    header->addWidget(look::label(look::Text::Title, LIVE_TR("Records")), 1);
    header->addWidget(MenuButton::create(LIVE_TR("Back"), this, &Panel::backRequested));
    content().addLayout(header);
    content().addWidget(m_games);
    connect(m_games, &ChoiceRow::chosen, this, [this](int index) { setGame(Game(index)); });

    setLiveAccessibleName(m_list, LIVE_TR("Records"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);

    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    followLook(m_list, [this] {
        m_list->setIconSize(QSize(1, 1) * look::scaled(20));
        m_list->setMinimumHeight(look::scaled(90));
    });
    m_none->setAlignment(Qt::AlignCenter);
    content().addWidget(m_list, 1);
    content().addWidget(m_none, 1);
    addButtons();
    connect(m_list, &QTreeWidget::currentItemChanged, this, &RecordsScreen::refreshButtons);
    connect(m_list, &QTreeWidget::itemActivated, this, &RecordsScreen::watch);
    onLanguageChange(this, [this] {
        if (!m_rows.empty())
            showRows();
    });
}

void RecordsScreen::addButtons()
{
    m_watch = MenuButton::create(LIVE_TR("Watch"), this, &RecordsScreen::watch);
    m_clear = MenuButton::create(LIVE_TR("Clear…"), this, [this] {
        askToClear({currentRow()->name}, tr("Clear the record for %1?").arg(currentRow()->course));
    });
    m_clearAll = MenuButton::create(LIVE_TR("Clear all…"), this, [this] {
        QStringList names;
        for (const RecordRow& row : m_rows)
            names << row.name;
        askToClear(names, tr("Clear every record of %1?").arg(CourseWords::gameName(m_game)));
    });
    auto* row = new QHBoxLayout;
    for (MenuButton* button : {m_watch, m_clear, m_clearAll}) {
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
    m_profile.records.synchronise();
    m_list->clear();
    showRows();
    m_list->setCurrentItem(
        m_list->topLevelItem(std::min(std::max(place, 0), int(m_rows.size()) - 1)));
    m_list->setHidden(m_rows.empty());
    m_none->setVisible(m_rows.empty());
    setFocusProxy(m_games->findChildren<QPushButton*>().value(int(game)));
    refreshButtons();
}

// The items that there are stay, and with them the current row and the place that is scrolled to.
void RecordsScreen::showRows()
{
    m_rows = RecordRow::of(m_profile.records.all(), m_profile.pars, m_game);
    const int count = int(m_rows.size());
    while (m_list->topLevelItemCount() > count)
        delete m_list->takeTopLevelItem(count);
    while (m_list->topLevelItemCount() < count)
        m_list->addTopLevelItem(new QTreeWidgetItem);

    std::map<Medal, QIcon> icons;
    for (const Medal medal : allMedals)
        icons[medal] = iconOfMedal(medal);
    for (int index = 0; index < count; ++index) {
        const RecordRow& row = m_rows[index];
        QTreeWidgetItem& item = *m_list->topLevelItem(index);
        item.setText(0, row.course);
        item.setText(1, row.medal ? MedalRow::name(*row.medal) : QString());
        item.setIcon(1, row.medal ? icons[*row.medal] : QIcon());
        item.setText(2, row.result);
        item.setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
}

const RecordRow* RecordsScreen::currentRow() const
{
    const int index = m_list->currentIndex().row();
    return index >= 0 && index < int(m_rows.size()) ? &m_rows[index] : nullptr;
}

void RecordsScreen::refreshButtons()
{
    m_watch->setVisible(m_game != Game::Uncanny);
    m_watch->setEnabled(currentRow() && m_profile.records.hasRun(currentRow()->name));
    m_clear->setEnabled(currentRow() != nullptr);
    m_clearAll->setEnabled(!m_rows.empty());
}

void RecordsScreen::watch()
{
    if (const auto run =
            currentRow() ? m_profile.records.bestRun(currentRow()->name) : std::nullopt)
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
