#pragma once

#include <QCoreApplication>

namespace raymaze {

class MainWindow;

/// The menu bar.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    static void build(MainWindow& window);
};

} // namespace raymaze
