#pragma once

#include "app/actions/Actions.h"

#include <QCoreApplication>

#include <functional>

class QFormLayout;

namespace raymaze {

class Settings;

/// The rows that rebind keys, and say where two actions share one.
class KeysEditor {
    Q_DECLARE_TR_FUNCTIONS(KeysEditor)

public:
    static void addRows(QFormLayout& form, Settings& settings);
    /// Calls `addRow` for each action, under the heading of its game.
    static void addGroups(QFormLayout& form, const std::function<void(Action)>& addRow);
};

} // namespace raymaze
