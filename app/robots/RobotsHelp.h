#pragma once

#include <QCoreApplication>

namespace raymaze {

class Bindings;

/// The text of Robots' help page.
class RobotsHelp {
    Q_DECLARE_TR_FUNCTIONS(RobotsHelp)

public:
    static QString html(const Bindings& keys);
};

} // namespace raymaze
