#pragma once

#include <QCoreApplication>

namespace raymaze {

class Settings;

/// The text of Explore's help page.
class ExploreHelp {
    Q_DECLARE_TR_FUNCTIONS(ExploreHelp)

public:
    static QString html(const Settings& settings);
};

} // namespace raymaze
