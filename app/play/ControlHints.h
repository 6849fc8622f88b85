#pragma once

#include "app/actions/Actions.h"

#include <QCoreApplication>

class QWidget;

namespace raymaze {

class Bindings;
class Controls;
struct KeyHint;

/// How to move and to do the given things, on the device in use and with the keys as they are
/// bound.
class ControlHints {
    Q_DECLARE_TR_FUNCTIONS(ControlHints)

public:
    /// TurnLeft stands for turning either way.
    static QWidget* create(const Controls& controls, const std::vector<Action>& actions);

private:
    static std::vector<KeyHint> forGamepad(const std::vector<Action>& actions);
    static std::vector<KeyHint> forKeyboard(const Bindings& keys,
                                            const std::vector<Action>& actions);
};

} // namespace raymaze
