#pragma once

#include <QCoreApplication>

class QFormLayout;

namespace raymaze {

class Settings;

/// The rows that rebind keys, and say where two actions share one.
class KeysEditor {
    Q_DECLARE_TR_FUNCTIONS(KeysEditor)

public:
    static void addRows(QFormLayout& form, Settings& settings);
};

} // namespace raymaze
