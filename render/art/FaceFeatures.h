#pragma once

#include "render/art/FaceMood.h"

class QPainter;

namespace raymaze {

inline constexpr double eyeLevel = -0.1;

/// Returns how far each eye is from the middle of the face.
constexpr double eyeOffset(const FaceMood& mood)
{
    return 0.43 * mood.head.width;
}

void paintEyes(QPainter& painter, const FaceMood& mood);
void paintMouth(QPainter& painter, const FaceMood& mood);

} // namespace raymaze
