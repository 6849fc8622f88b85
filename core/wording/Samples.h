#pragma once

#include "core/wording/LiveText.h"

#include <QCoreApplication>
#include <QList>
#include <QString>

namespace raymaze {

/// A file that comes with the program.
struct Sample {
    LiveText title;
    QString path;
};

class Samples {
    Q_DECLARE_TR_FUNCTIONS(Samples)

public:
    static QList<Sample> all();
    static bool isSample(const QString& path) { return path.startsWith(u':'); }
};

} // namespace raymaze
