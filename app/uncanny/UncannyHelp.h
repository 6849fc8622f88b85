#pragma once

#include <QCoreApplication>

namespace raymaze {

/// The text of Uncanny's help page. The rules themselves stand beside each board.
class UncannyHelp {
    Q_DECLARE_TR_FUNCTIONS(UncannyHelp)

public:
    static QString html();
};

} // namespace raymaze
