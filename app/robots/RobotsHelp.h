#pragma once

#include <QCoreApplication>

namespace raymaze {

class Settings;

/// The text of Robots' help page.
class RobotsHelp {
    Q_DECLARE_TR_FUNCTIONS(RobotsHelp)

public:
    static QString html(const Settings& settings);
};

} // namespace raymaze
