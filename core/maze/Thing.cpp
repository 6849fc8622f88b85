#include "core/maze/Thing.h"

#include "core/uncanny/Definitions.h"

namespace raymaze {

std::optional<RobotKind> Thing::robot() const
{
    if (kind == ThingKind::Boss)
        return robotKindOf(boss);
    return kind == ThingKind::Generator ? std::optional(RobotKind::Generator) : std::nullopt;
}

bool Thing::operator==(const Thing& other) const
{
    return kind == other.kind && text == other.text && isSamePicture(picture, other.picture) &&
           prop == other.prop && weapon == other.weapon && boss == other.boss &&
           channel == other.channel &&
           (board == other.board || (board && other.board && *board == *other.board));
}

bool isSamePicture(const QByteArray& one, const QByteArray& other)
{
    return one.isSharedWith(other) || one == other;
}

} // namespace raymaze
