#pragma once

#include "app/actions/Actions.h"

#include <QCoreApplication>

class QFormLayout;

namespace raymaze {

class Settings;

/// The rows that rebind a gamepad's buttons. They are lists, so that the pad can work them.
class PadEditor {
    Q_DECLARE_TR_FUNCTIONS(PadEditor)

public:
    static void addRows(QFormLayout& form, Settings& settings);

private:
    static void addRow(QFormLayout& form, Settings& settings, Action action);
};

} // namespace raymaze
