#pragma once

#include "app/profile/settings/Actions.h"

#include <QCoreApplication>

class QWidget;

namespace raymaze {

class Controls;
class Settings;
struct KeyHint;

/// Tells the player how to move and to perform some actions, with the device in use and the keys as
/// they are bound.
class ControlHints {
    Q_DECLARE_TR_FUNCTIONS(ControlHints)

public:
    /// TurnLeft stands for turning either way.
    static QWidget* create(const Controls& controls, const std::vector<Action>& actions);
    /// Returns a text such as "Q: Next weapon.", or nothing if no key or button does that.
    static QString sentence(const Controls& controls, Action action);

private:
    static std::vector<KeyHint> forGamepad(const Settings& settings,
                                           const std::vector<Action>& actions);
    static KeyHint turningByKeyboard(const Settings& settings);
    static std::vector<KeyHint> forKeyboard(const Settings& settings,
                                            const std::vector<Action>& actions);
};

/// Tells the player of a screen reader which keys or buttons read things out.
class SpokenKeys {
    Q_DECLARE_TR_FUNCTIONS(SpokenKeys)

public:
    /// Returns a sentence that names the key which reads out list(), or nothing if no key does.
    static QString hintAtList(const Controls& controls);
    static QString list(const Controls& controls, KeySet keys);
};

} // namespace raymaze
