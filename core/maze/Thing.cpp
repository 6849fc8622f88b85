#include "core/maze/Thing.h"

#include "core/uncanny/Definitions.h"

namespace raymaze {

bool Thing::operator==(const Thing& other) const
{
    return kind == other.kind && text == other.text && isSamePicture(picture, other.picture) &&
           prop == other.prop && channel == other.channel &&
           (board == other.board || (board && other.board && *board == *other.board));
}

bool isSamePicture(const QByteArray& one, const QByteArray& other)
{
    return one.isSharedWith(other) || one == other;
}

} // namespace raymaze
