#include "app/menus/screens/HomeScreen.h"

#include "app/devices/input/Scanner.h"
#include "app/games/common/PackTile.h"
#include "app/widgets/ChoiceTile.h"
#include "app/widgets/Logo.h"
#include "core/wording/CourseWords.h"
#include "core/wording/Samples.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace raymaze {
namespace {

constexpr int homeMenuWidth = 400;

MenuButton* buttonFor(QMenu* menu, const LiveText& text)
{
    auto* button = new MenuButton(text);
    QObject::connect(button, &QPushButton::clicked, menu, [=] {
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
        menu->setActiveAction(menu->actions().front());
    });
    return button;
}

QBoxLayout* compactRow(std::initializer_list<MenuButton*> buttons)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (MenuButton* button : buttons) {
        button->setProperty("compact", true);
        row->addWidget(button);
    }
    return row;
}

} // namespace

HomeScreen::HomeScreen()
    : m_openMenu(new QMenu(this))
    , m_logo(new Logo)
    , m_continue(new ChoiceTile(Qt::AlignLeft))
    , m_underWay(new ChoiceTile)
    , m_house(new PackTile)
{
    setLiveAccessibleName(this, LIVE_TR("Home"));
    const auto goTo = [this](Menu menu) { return [this, menu] { emit menuChosen(menu); }; };
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addStretch(5);
    column->addWidget(m_logo);
    column->addStretch(1);
    auto* continueRow = new QHBoxLayout;
    continueRow->setSpacing(6);
    continueRow->addWidget(m_continue, 1);
    continueRow->addWidget(m_underWay);
    column->addLayout(continueRow);
    connect(m_underWay, &QPushButton::clicked, this, goTo(Menu::UnderWay));
    m_underWay->hide();
    m_continue->hide();
    followLanguage(m_continue, [this] { describeContinue(); });
    // The request is copied, because setResumption() is called while the signal is handled.
    connect(m_continue, &QPushButton::clicked, this,
            [this] { emit continued(OpenRequest(m_resumption.value().request)); });

    for (const Game game : allGames) {
        auto* tile = new ChoiceTile(Qt::AlignLeft);
        followLanguage(tile, [tile, game] {
            tile->setContent(CourseWords::gameName(game), CourseWords::tagline(game));
        });
        connect(tile, &QPushButton::clicked, this, [this, game, tile] {
            m_lastGame = tile;
            emit gameChosen(game);
        });
        if (game == allGames.front())
            m_firstGame = tile;
        column->addWidget(tile);
    }

    column->addWidget(m_house);
    m_house->hide();
    connect(m_house, &QPushButton::clicked, this,
            [this] { emit continued(PackRequest{.source = BuiltInPacks::house}); });

    m_upperRow =
        compactRow({MenuButton::create(LIVE_TR("Packs"), this, goTo(Menu::Packs)),
                    MenuButton::create(LIVE_TR("Daily…"), this, goTo(Menu::Dailies)),
                    MenuButton::create(LIVE_TR("Share code…"), this, goTo(Menu::CodeEntry)),
                    MenuButton::create(LIVE_TR("Records"), this, goTo(Menu::RecordList))});
    MenuButton* editor = MenuButton::create(LIVE_TR("Editor"), this, &HomeScreen::editorRequested);
    leaveOutOfScan(*editor);
    m_lowerRow =
        compactRow({editor, buttonFor(m_openMenu, LIVE_TR("Open…")),
                    MenuButton::create(LIVE_TR("Settings"), this, &HomeScreen::settingsRequested),
                    MenuButton::create(LIVE_TR("Quit"), this, &HomeScreen::quitRequested)});
    column->addLayout(m_upperRow);
    column->addLayout(m_lowerRow);
    column->addStretch(6);
    setFocusProxy(m_firstGame);
    afterRestyle(this, [this] { arrange(); });
}

void HomeScreen::setResumption(std::optional<Resumption> resumption, int gamesUnderWay)
{
    m_underWay->setVisible(gamesUnderWay > 0);
    m_gamesUnderWay = gamesUnderWay;
    m_resumption = std::move(resumption);
    m_continue->setVisible(m_resumption.has_value());
    describeContinue();
    if (m_lastGame)
        setFocusProxy(m_lastGame);
    else
        setFocusProxy(m_resumption ? m_continue : m_firstGame);
    arrange();
}

void HomeScreen::offerHouse(const Profile& profile)
{
    m_house->setPack(BuiltInPacks::house, profile);
    const auto* offered = m_resumption ? std::get_if<PackRequest>(&m_resumption->request) : nullptr;
    m_offersHouse = !m_house->isDone() && !(offered && offered->source == BuiltInPacks::house);
    arrange();
}

void HomeScreen::describeContinue()
{
    m_continue->setContent(m_resumption ? m_resumption->heading() : QString(),
                           m_resumption ? m_resumption->description() : QString(),
                           ChoiceTile::Detail::Record);
    m_underWay->setContent(QString::number(m_gamesUnderWay), tr("under way"));
    m_underWay->setAccessibleName(tr("%n game(s) under way", nullptr, m_gamesUnderWay));
    m_underWay->setAccessibleDescription({});
}

void HomeScreen::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Paste))
        emit codePasted();
    else
        QFrame::keyPressEvent(event);
}

void HomeScreen::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void HomeScreen::arrange()
{
    m_underWay->setFixedWidth(
        QFontMetrics(look::font(look::Text::Note)).horizontalAdvance(tr("under way")) +
        look::scaled(20));
    m_logo->setVisible(!m_resumption || height() >= look::scaled(460));
    m_house->setVisible(m_offersHouse && height() >= look::scaled(560));
    layout()->setSpacing(height() < look::scaled(440) ? 5 : 10);
    const int spare =
        width() - std::max({look::scaled(homeMenuWidth), m_upperRow->minimumSize().width(),
                            m_lowerRow->minimumSize().width()});
    const int left = std::max(16, spare / 9);
    layout()->setContentsMargins(left, 10, std::max(16, spare - left), 10);
}

void HomeScreen::paintEvent(QPaintEvent* /*event*/)
{
    const int fadeEnd = layout()->contentsMargins().left() + layout()->contentsRect().width() + 280;
    QColor shade = look::slate().base;
    QLinearGradient fade(0, 0, fadeEnd, 0);
    for (const auto& [place, alpha] :
         {std::pair(0.0, 235), {0.5, 205}, {0.72, 120}, {0.88, 35}, {1.0, 0}}) {
        shade.setAlpha(alpha);
        fade.setColorAt(place, shade);
    }
    QPainter(this).fillRect(0, 0, fadeEnd, height(), fade);
}

} // namespace raymaze
