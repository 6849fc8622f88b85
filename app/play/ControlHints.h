#pragma once

#include "app/actions/Actions.h"

#include <QCoreApplication>

class QLayout;

namespace raymaze {

class Controls;

/// How to move and to do the given things, on the device in use and with the keys as they are
/// bound.
class ControlHints {
    Q_DECLARE_TR_FUNCTIONS(ControlHints)

public:
    /// TurnLeft stands for turning either way.
    static QLayout* create(const Controls& controls, const std::vector<Action>& actions);
};

} // namespace raymaze
