#include "app/widgets/ChoiceTile.h"

#include "app/profile/progress/Profile.h"
#include "app/widgets/Medals.h"
#include "core/wording/CourseWords.h"

#include <QPainter>

namespace raymaze {
namespace {

constexpr int tilePadding = 10;

/// Paints the two bars of a pause sign, and leaves a gap after them.
void paintPauseSign(QPainter& painter, const QRect& place, const QColor& colour)
{
    const int bar = std::max(place.width() / 3, 2);
    for (const int left : {place.right() - 4 * bar, place.right() - 2 * bar})
        painter.fillRect(left, place.top(), bar, place.height(), colour);
}

} // namespace

void paintPadlock(QPainter& painter, QPointF centre, double size, const QColor& colour)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(size, size);
    painter.setPen(QPen(colour, 0.12));
    painter.drawRoundedRect(QRectF(-0.2, -0.42, 0.4, 0.6), 0.2, 0.2);
    painter.fillRect(QRectF(-0.36, -0.08, 0.72, 0.52), colour);
}

ChoiceTile::ChoiceTile(Qt::Alignment alignment) : m_alignment(alignment)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void ChoiceTile::setContent(const QString& title, const QString& detail, Detail kind)
{
    m_title = title;
    m_detail = detail;
    m_kind = kind;
    m_medal.reset();
    m_isUnderWay = false;
    setEnabled(kind != Detail::Locked);
    setAccessibleName(title);
    setAccessibleDescription(detail);
    updateGeometry();
    update();
}

void ChoiceTile::setMedal(std::optional<Medal> medal)
{
    m_medal = medal;
    if (medal)
        setAccessibleDescription(m_detail + ", " + MedalRow::name(*medal));
}

void ChoiceTile::setUnderWay(int ticks)
{
    const QString state = CourseWords::underWay(ticks);
    setAccessibleDescription(m_kind == Detail::Record ? state + ". " + accessibleDescription()
                                                      : state);
    m_detail = m_alignment == Qt::AlignLeft ? state : CourseWords::wholeSeconds(ticks);
    m_kind = Detail::Plain;
    m_isUnderWay = true;
    setEnabled(true);
}

QSize ChoiceTile::sizeHint() const
{
    const QFontMetrics title(look::font(look::Text::Heading));
    const QFontMetrics detail(look::font(look::Text::Note));
    // A title with a picture may be cut short, because it names a pack.
    const int whole = title.horizontalAdvance(m_title) + tilePadding;
    return {m_picture.isNull() ? whole : std::min(whole, look::scaled(140)),
            title.height() + detail.height() + 2 * tilePadding + 2};
}

void ChoiceTile::paintEvent(QPaintEvent* event)
{
    MenuButton::paintEvent(event);
    QPainter painter(this);
    const int indent = m_alignment == Qt::AlignLeft ? 16 : 3;
    QRect inside = rect().adjusted(indent, tilePadding, -indent, -tilePadding);
    const bool showsPicture = !m_picture.isNull() && width() >= look::scaled(300);
    if (showsPicture) {
        const QRect frame(6, 6, (height() - 12) * m_picture.width() / m_picture.height(),
                          height() - 12);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(frame, m_picture);
        painter.setFont(look::font(look::Text::Title));
        painter.setPen(look::slate().accent);
        painter.drawText(inside, Qt::AlignRight | Qt::AlignVCenter, "›");
        inside.adjust(frame.right(), 0, -look::scaled(14), 0);
    }
    const QColor faint = palette().color(QPalette::Disabled, QPalette::Text);

    if (const int side = look::scaled(18); m_medal)
        paintMedal(painter, QRect(width() - side - 4, 4, side, side), *m_medal);
    painter.setFont(look::font(look::Text::Heading));
    painter.setPen(m_kind == Detail::Locked ? faint : look::slate().text);
    painter.drawText(inside, int(m_alignment | Qt::AlignTop),
                     painter.fontMetrics().elidedText(
                         m_title, Qt::ElideRight, m_picture.isNull() ? width() : inside.width()));

    painter.setFont(look::font(look::Text::Note));
    const QFontMetrics metrics = painter.fontMetrics();
    if (m_kind == Detail::Locked) {
        paintPadlock(painter, {width() / 2.0, inside.bottom() - metrics.height() / 2.0},
                     metrics.height(), faint);
        return;
    }
    QColor colour = m_kind == Detail::Record ? look::slate().gold : look::slate().muted;
    QRect line = inside;
    if (m_isUnderWay) {
        colour = look::slate().text;
        const int side = metrics.height() * 6 / 10;
        line.setLeft(line.left() + side);
        const int textLeft = m_alignment == Qt::AlignLeft
                                 ? line.left()
                                 : line.center().x() - metrics.horizontalAdvance(m_detail) / 2;
        paintPauseSign(
            painter,
            QRect(textLeft - side, line.bottom() - (metrics.height() + side) / 2 + 1, side, side),
            colour);
    }
    painter.setPen(colour);
    painter.drawText(line, int(m_alignment | Qt::AlignBottom),
                     metrics.elidedText(m_detail, Qt::ElideRight, line.width()));
}

void RecordTile::setRecord(const QString& title, Profile& profile,
                           const std::optional<QString>& name, const QString& otherwise)
{
    const std::optional<Course> course = courseOfRecord(name.value_or(QString()));
    const Game game = course ? gameOf(course->mode) : Game::Uncanny;
    if (const auto best = profile.records.best(name)) {
        setContent(title, CourseWords::record(game, *best), Detail::Record);
        if (course)
            setMedal(profile.pars.medalFor(*course, *best));
    } else if (const auto assisted =
                   profile.records.best(name.value_or(QString()) + assistedSuffix)) {
        setContent(title,
                   tr("(%1)", "an assisted record").arg(CourseWords::record(game, *assisted)));
    } else {
        setContent(title, otherwise);
    }
}

void RecordTile::showSavedGame(const Profile& profile, const QString& name)
{
    if (const auto saved = profile.savedGames.find(name))
        setUnderWay(saved->ticks());
}

} // namespace raymaze
