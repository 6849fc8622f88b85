#pragma once

#include "core/base/Random.h"

#include <QDate>

namespace raymaze {

/// The game that everybody plays on one day. A date must give the same game in every release.
struct Daily {
    /// How many days can be played: today and those just before it.
    static constexpr int daysOffered = 7;

    QDate date;

    Seed seed() const { return Random(RandomStream::Daily, Seed(date.toJulianDay())).next(); }
    int boardSize() const { return 4 + int(date.toJulianDay() % 3); }
    QString name() const { return date.toString(Qt::ISODate); }

    bool operator==(const Daily&) const = default;
};

} // namespace raymaze
