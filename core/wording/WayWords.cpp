#include "core/wording/WayWords.h"

#include "core/base/Bearing.h"
#include "core/world/World.h"

#include <QStringList>

#include <numbers>

namespace raymaze {

QString WayWords::compass(Direction direction)
{
    return QStringList{tr("East"), tr("South"), tr("West"), tr("North")}.at(int(direction));
}

QString WayWords::side(Direction direction, Direction facing)
{
    return QStringList{tr("Ahead"), tr("Right"), tr("Behind"), tr("Left")}.at(
        int(turned(direction, -int(facing))));
}

QString WayWords::straight(Straight straight, Direction facing)
{
    return side(straight.direction, facing) + u' ' + QString::number(straight.steps);
}

QString WayWords::way(const std::vector<Straight>& straights, Direction facing)
{
    constexpr int mostToRemember = 6;
    QStringList parts;
    int steps = 0;
    for (const Straight next : straights) {
        if (parts.size() < mostToRemember)
            parts << straight(next, facing);
        facing = next.direction;
        steps += next.steps;
    }
    if (std::ssize(straights) > mostToRemember)
        parts << tr("and on, %n step(s) in all", nullptr, steps);
    return parts.join(", ");
}

QString WayWords::offset(Square from, Square to)
{
    QStringList parts;
    for (const auto& [squares, direction] :
         {std::pair(to.y - from.y, Direction::South), {to.x - from.x, Direction::East}}) {
        if (squares != 0)
            parts << compass(squares > 0 ? direction : opposite(direction)) + u' ' +
                         QString::number(std::abs(squares));
    }
    return parts.join(", ");
}

QString WayWords::bearing(Vec2 place, const Player& player)
{
    const QStringList names{tr("ahead"),  tr("ahead right"), tr("right"), tr("behind right"),
                            tr("behind"), tr("behind left"), tr("left"),  tr("ahead left")};
    const Vec2 way = place - player.position;
    return names.at(sectorOf(way, player.heading.direction(), int(names.size())));
}

QString WayWords::sight(const QString& name, Vec2 place, const Player& player)
{
    const int squares = std::max(qRound(length(place - player.position)), 1);
    return QStringList{name, bearing(place, player), QString::number(squares)}.join(", ") + u'.';
}

} // namespace raymaze
