#pragma once

#include "core/course/Course.h"
#include "core/formats/AnyFile.h"

#include <QCoreApplication>

namespace raymaze {

/// What the window can be asked to show: a maze game's start screen, a board's, or the choice of a
/// board under some rules.
using Opening = std::variant<Course, UncannyGame, RulesChoice>;

class Openings {
    Q_DECLARE_TR_FUNCTIONS(Openings)

public:
    /// Or the reasons why the file cannot be played.
    static Result<Opening, QStringList> of(const AnyFile& file);
};

} // namespace raymaze
