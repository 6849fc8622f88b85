#pragma once

#include "core/course/Course.h"
#include "core/formats/AnyFile.h"

#include <QCoreApplication>

namespace raymaze {

/// What the window can be asked to show: a maze game's start screen, a board's, the choice of a
/// board under some rules, or a recorded run.
using Opening = std::variant<Course, UncannyGame, RulesChoice, Run>;

class Openings {
public:
    /// Or the reasons why the file cannot be played.
    static Result<Opening, QStringList> of(const AnyFile& file);
};

} // namespace raymaze
