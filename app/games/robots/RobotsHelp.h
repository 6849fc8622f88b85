#pragma once

#include <QCoreApplication>

namespace raymaze {

class HelpPage;
class Settings;

/// The help page of Robots.
class RobotsHelp {
    Q_DECLARE_TR_FUNCTIONS(RobotsHelp)

public:
    static QString html(const Settings& settings);

private:
    static void addExpeditions(HelpPage& page);
};

} // namespace raymaze
