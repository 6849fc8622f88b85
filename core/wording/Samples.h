#pragma once

#include <QList>
#include <QString>

namespace raymaze {

/// A file that comes with the program.
struct Sample {
    QString title;
    QString path;
};

QList<Sample> samples();

} // namespace raymaze
