#pragma once

#include <QDialog>

namespace raymaze {

class Settings;

/// Pages of settings over a live preview. OK stores the changes, and Cancel undoes them.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Settings& settings, QWidget* parent);
};

} // namespace raymaze
