#pragma once

#include <QWidget>

namespace raymaze {

class Settings;

/// Easy, Normal and Hard, side by side. The choice is stored at once.
class DifficultyRow : public QWidget {
    Q_OBJECT

public:
    explicit DifficultyRow(Settings& settings);

signals:
    void chosen();
};

} // namespace raymaze
