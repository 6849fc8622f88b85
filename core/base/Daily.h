#pragma once

#include "core/base/Random.h"

#include <QDate>

namespace raymaze {

/// What everybody plays on one day. A date must give the same in every release.
struct Daily {
    /// Today, and the days before it that can still be played.
    static constexpr int daysOffered = 7;

    QDate date;

    Seed seed() const { return Random(RandomStream::Daily, Seed(date.toJulianDay())).next(); }
    int boardSize() const { return 4 + int(date.toJulianDay() % 3); }
    QString name() const { return date.toString(Qt::ISODate); }

    bool operator==(const Daily&) const = default;
};

} // namespace raymaze
