#pragma once

#include "core/formula/FormulaMistake.h"

#include <QCoreApplication>

namespace raymaze {

class FormulaMistakeWords {
    Q_DECLARE_TR_FUNCTIONS(FormulaMistakeWords)

public:
    /// What is wrong, without the place.
    static QString cause(const FormulaMistake& mistake);

private:
    static QString argumentsOf(const QString& spelling);
};

} // namespace raymaze
