#pragma once

#include "core/course/Course.h"
#include "core/formats/AnyFile.h"

#include <QStringList>

namespace raymaze {

/// What the window can be asked to show: a maze game's start screen, a board's, the choice of a
/// board under some rules, or a recorded run.
using Opening = std::variant<Course, UncannyGame, RulesChoice, Run>;

Opening openingOfPlayable(const AnyFile& file);
/// Or the reasons why the file cannot be played.
Result<Opening, QStringList> openingOf(const AnyFile& file);

} // namespace raymaze
