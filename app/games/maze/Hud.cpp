#include "app/games/maze/Hud.h"

#include "app/devices/input/TouchControls.h"
#include "app/games/maze/GameHud.h"
#include "app/games/maze/MazeGame.h"
#include "app/games/maze/OverheadView.h"
#include "app/games/maze/PlanView.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/ComfortAids.h"
#include "app/widgets/Readout.h"
#include "core/wording/CourseWords.h"
#include "core/wording/ThingWords.h"
#include "core/wording/UserText.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QLabel>

namespace raymaze {
namespace {

constexpr int messageTicks = 3 * ticksPerSecond;
constexpr int ticksToReadALetter = ticksPerSecond / 18;
constexpr int hudGap = 6;

/// Shrinks a square towards its top right corner until it clears what is below it.
QRect shrunkAbove(const QRect& square, const QRect& below)
{
    const int excess = square.intersects(below) ? square.bottom() + hudGap - below.top() : 0;
    return square.adjusted(excess, 0, 0, -excess);
}

} // namespace

Hud::Hud(const MazeGame& game, const Course& course, const Settings& settings, TouchControls* touch)
    : m_game(game)
    , m_settings(settings)
    , m_touch(touch)
    , m_course(course)
    , m_overhead(new OverheadView(game))
    , m_vignette(new Vignette(settings, this))
    , m_title(new Readout(Readout::Backing::Plate))
    , m_time(new Readout(Readout::Backing::Plate))
    , m_best(new Readout(Readout::Backing::Plate))
    , m_split(new Readout(Readout::Backing::Plate))
    , m_message(look::label(look::Text::Body))
    , m_captions(look::label(look::Text::Note))
    , m_signText(look::label(look::Text::Body))
    , m_map(new PlanView(game, PlanView::Extent::Walked))
    , m_gameParts(game.createHud())
{
    setAttribute(Qt::WA_TransparentForMouseEvents);

    for (QWidget* part :
         std::initializer_list<QWidget*>{m_overhead, m_title, m_time, m_best, m_split, m_map,
                                         m_message, m_captions, m_signText})
        part->setParent(this);
    // On top, so that no caption hides where a hit came from.
    for (GameHud* part : m_gameParts)
        part->setParent(this);
    m_dot = new CentreDot(settings, this);
    m_signText->raise();
    for (QLabel* line : std::initializer_list<QLabel*>{m_message, m_captions, m_signText}) {
        line->setObjectName("message");
        line->setAlignment(Qt::AlignCenter);
        line->hide();
    }
    m_signText->setObjectName("sign");
    followLanguage(this, [this] { showReadouts(); });
    afterRestyle(this, [this] { arrange(); });

    setLiveAccessibleName(m_map, LIVE_TR("Map"));
    followSettings();
    connect(&settings, &Settings::changed, this, &Hud::followSettings);
}

void Hud::followSettings()
{
    const bool isFromAbove = m_settings.isOn(Setting::FromAbove);
    m_overhead->setVisible(isFromAbove);
    m_vignette->setVisible(!isFromAbove);
    m_dot->setVisible(!isFromAbove);
    for (GameHud* part : m_gameParts) {
        part->setVisible(!isFromAbove || part->placement() != GameHud::Placement::Overlay);
        part->followSettings(m_settings);
    }
    const bool showsTimes = m_settings.isOn(Setting::ShowClock);
    m_time->setVisible(showsTimes);
    m_best->setVisible(m_hasBest && (showsTimes || specOf(m_course.mode).hasRobots));
    m_split->setVisible(m_hasSplit && showsTimes);
}

bool Hud::showsViewFromAbove() const
{
    return m_overhead->isVisible();
}

void Hud::showReadouts()
{
    const Game game = gameOf(m_course.mode);
    const QString stage = m_game.stage();
    m_title->setCaption(stage.isEmpty() ? CourseWords::gameName(game)
                                        : CourseWords::title(m_course));
    m_title->setValue(stage.isEmpty() ? CourseWords::title(m_course) : stage);
    m_time->setCaption(m_isAssisted ? tr("Assisted") : tr("Time"));
    m_time->setValue(CourseWords::clock(m_game.world().ticks));
    m_best->setCaption(m_isBestAFriends ? tr("To beat") : tr("Best"));
    m_best->setValue(m_bestRecord ? CourseWords::record(game, *m_bestRecord) : tr("–"));
    if (m_hundredthsBehind == 0)
        m_split->setCaption(tr("Even"));
    else
        m_split->setCaption(m_hundredthsBehind > 0 ? tr("Behind") : tr("Ahead"));
    m_split->setValue(CourseWords::split(m_hundredthsBehind));
}

void Hud::setBest(std::optional<Record> best, bool isFriendsResult)
{
    m_bestRecord = best;
    m_isBestAFriends = isFriendsResult;
    showReadouts();
    m_hasBest = true;
    followSettings();
}

void Hud::setAssisted(bool isAssisted)
{
    if (isAssisted == m_isAssisted)
        return;
    m_isAssisted = isAssisted;
    showReadouts();
}

void Hud::setSplit(qint64 hundredthsBehind)
{
    m_hundredthsBehind = hundredthsBehind;
    showReadouts();
    m_hasSplit = true;
    followSettings();
    arrange();
}

void Hud::refresh(const Camera& camera, const FrameTime& moment, const QStringList& captions,
                  Guidance guidance)
{
    const int ticks = m_game.world().ticks;
    m_time->setValue(CourseWords::clock(ticks));
    m_message->setVisible(ticks < m_messageEndTick && !m_message->text().isEmpty());
    m_captions->setText(captions.join(u'\n'));
    m_captions->setVisible(!captions.isEmpty() && m_settings.isOn(Setting::Captions));
    for (GameHud* part : m_gameParts)
        part->refresh(camera, moment);
    m_map->update();
    showFacedText();
    if (m_settings.isOn(Setting::FromAbove))
        m_overhead->refresh(camera, moment, std::move(guidance));
    else
        m_vignette->follow(camera, moment.seconds());
}

void Hud::showFacedText()
{
    const World& world = m_game.world();
    if (world.faced == m_signShown)
        return;
    m_signShown = world.faced;
    if (m_signShown)
        m_signText->setLiveText([maze = world.maze, square = *m_signShown] {
            return breakable(ThingWords::text(*maze, square), 24);
        });
    m_signText->setVisible(m_signShown && !m_signText->text().trimmed().isEmpty());
    arrange();
}

bool Hud::say(const LiveText& text)
{
    const bool isNews =
        wordsOf(text) != m_message->text() || m_game.world().ticks >= m_messageEndTick;
    m_message->setLiveText(text);
    m_messageEndTick = m_game.world().ticks +
                       std::max(messageTicks, int(m_message->text().size()) * ticksToReadALetter);
    return isNews;
}

void Hud::setMapShown(bool isShown)
{
    m_map->setVisible(isShown);
}

void Hud::showMarkers(const MapMarkers& markers)
{
    m_map->showMarkers(markers);
}

bool Hud::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        arrange();
    return QWidget::event(event);
}

void Hud::placeText(QLabel& label, int middle, int widest) const
{
    const int wide = std::min(label.fontMetrics().size(0, label.text()).width() + 48, widest);
    label.resize(wide, label.heightForWidth(wide));
    label.move(middle - wide / 2, label.y());
}

QSize Hud::cornerSize() const
{
    QSize size(0, 0);
    for (const GameHud* part : m_gameParts) {
        if (part->placement() == GameHud::Placement::Corner)
            size = {std::max(size.width(), part->sizeHint().width()),
                    size.height() + (size.isEmpty() ? 0 : hudGap) + part->sizeHint().height()};
    }
    return size;
}

void Hud::placeGameParts(QPoint corner)
{
    for (GameHud* part : m_gameParts) {
        if (part->placement() == GameHud::Placement::Overlay) {
            part->setGeometry(rect());
        } else if (part->placement() == GameHud::Placement::Corner) {
            part->setGeometry({corner, part->sizeHint()});
            corner.ry() += part->height() + hudGap;
        }
    }
}

int Hud::placeTopPart(const QRect& gap, int widest)
{
    const auto found = std::ranges::find(m_gameParts, GameHud::Placement::Top, &GameHud::placement);
    if (found == m_gameParts.end())
        return gap.bottom() + hudGap;
    const bool fitsInGap = gap.width() >= look::scaled(220);
    QRect place({}, (*found)->sizeHint().boundedTo({fitsInGap ? gap.width() : widest, height()}));
    place.moveTo((width() - place.width()) / 2, fitsInGap ? gap.top() : gap.bottom() + hudGap);
    if (fitsInGap)
        place.moveLeft(std::clamp(place.left(), gap.left(), gap.right() + 1 - place.width()));
    (*found)->setGeometry(place);
    return std::max(place.bottom(), gap.bottom()) + hudGap;
}

// No layout does this, because the parts change corners to keep clear of the gun and of the
// player's thumbs.
void Hud::arrange()
{
    m_overhead->setGeometry(rect());
    m_vignette->setGeometry(rect());

    const int shorter = std::min(width(), height());
    const QRect inside = rect().marginsRemoved(QMargins() + shorter / 45);
    int right = inside.right() + 1;
    for (Readout* readout : {m_best, m_time}) {
        readout->setGeometry(
            {{right - readout->sizeHint().width(), inside.top()}, readout->sizeHint()});
        right -= readout->isHidden() ? 0 : readout->width() + hudGap;
    }
    m_title->setGeometry(
        {inside.topLeft(), m_title->sizeHint().boundedTo(
                               {std::min(right - inside.left(), look::scaled(320)), height()})});
    const int below = placeTopPart({m_title->geometry().topRight() + QPoint(hudGap, 0),
                                    QPoint(right - 1, m_title->geometry().bottom())},
                                   inside.width());

    const QRect buttons = m_touch ? m_touch->placeButtons({inside.right() + 1, below}) : QRect();
    const int belowButtons = buttons.isNull() ? below : buttons.bottom() + hudGap;
    const int gunLeft = width() / 2 - shorter / 8;
    QRect corner({inside.left(), below}, cornerSize());
    if (corner.right() < gunLeft)
        corner.moveBottom(inside.bottom());
    else if (corner.intersects(buttons))
        corner.moveTop(belowButtons);
    placeGameParts(corner.topLeft());

    m_split->setGeometry({{inside.left(), below}, m_split->sizeHint()});
    if (corner.intersects(m_split->geometry()))
        m_split->move(inside.left(), corner.bottom() + hudGap);
    QRect map({}, QSize(shorter, shorter) * 0.38);
    map.moveBottomRight(inside.bottomRight());
    const bool hasGun = specOf(m_game.world().maze->mode).hasRobots && m_overhead->isHidden();
    if (!buttons.isNull() ||
        map.left() < (hasGun ? width() / 2 + int(gunReach * shorter) : width() - gunLeft))
        map.moveTop(belowButtons);
    m_map->setGeometry(m_touch ? shrunkAbove(map, m_touch->placeFightButtons()) : map);

    const bool isUpright = height() > width();
    placeText(*m_message, width() / 2, isUpright ? inside.width() : width() / 2);
    m_message->move(m_message->x(), isUpright ? height() * 44 / 100 - m_message->height() : below);
    if (m_message->geometry().intersects(buttons))
        m_message->move(buttons.left() - hudGap - m_message->width(), m_message->y());
    const int left =
        corner.bottom() == inside.bottom() && !isUpright ? corner.right() + hudGap : inside.left();
    placeText(*m_captions, width() / 2, inside.right() - left);
    const int captionsBottom = inside.bottom() - (isUpright ? corner.height() + hudGap : 0);
    m_captions->move(std::max(m_captions->x(), left), captionsBottom - m_captions->height());
    // A gun takes the bottom of the view, and the middle must stay free for what flies at the
    // player.
    if (hasGun)
        m_captions->move(m_captions->x(), m_message->isHidden() || isUpright
                                              ? belowButtons
                                              : m_message->geometry().bottom() + hudGap);

    placeText(*m_signText, width() / 2, std::min(inside.width(), look::scaled(600)));
    const int signBottom = std::min(
        height() - hudGap, m_captions->isHidden() || hasGun ? height() : m_captions->y() - hudGap);
    m_signText->move(m_signText->x(), std::max(signBottom - m_signText->height(), below));
}

} // namespace raymaze
