#pragma once

#include "app/actions/Actions.h"

#include <QCoreApplication>

class QWidget;

namespace raymaze {

class Controls;
class Settings;
struct KeyHint;

/// How to move and to do the given things, on the device in use and with the keys as they are
/// bound.
class ControlHints {
    Q_DECLARE_TR_FUNCTIONS(ControlHints)

public:
    /// TurnLeft stands for turning either way.
    static QWidget* create(const Controls& controls, const std::vector<Action>& actions);

private:
    static std::vector<KeyHint> forGamepad(const Settings& settings,
                                           const std::vector<Action>& actions);
    static KeyHint turningByKeyboard(const Settings& settings);
    static std::vector<KeyHint> forKeyboard(const Settings& settings,
                                            const std::vector<Action>& actions);
};

} // namespace raymaze
