#pragma once

#include "core/course/Course.h"
#include "core/formats/AnyFile.h"

#include <QStringList>

namespace raymaze {

/// What the window can be asked to show: a maze game's start screen, a board's, the choice of a
/// board under some rules, or a recorded run.
using OpenRequest = std::variant<Course, UncannyGame, RulesChoice, Run>;

OpenRequest requestToOpenPlayable(const AnyFile& file);
/// Or the reasons why the file cannot be played.
Result<OpenRequest, QStringList> requestToOpen(const AnyFile& file);

} // namespace raymaze
