#pragma once

#include <QCoreApplication>

namespace raymaze {

class Settings;

/// The text of Uncanny's help page. The rules themselves stand beside each board.
class UncannyHelp {
    Q_DECLARE_TR_FUNCTIONS(UncannyHelp)

public:
    static QString html(const Settings& settings);
};

} // namespace raymaze
