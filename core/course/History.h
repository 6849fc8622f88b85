#pragma once

#include "core/base/Records.h"

#include <QDateTime>

#include <vector>

namespace raymaze {

/// How often and when a player has finished what one record stands for.
struct Finishes {
    static constexpr std::size_t mostListed = 10;

    struct Entry {
        QDateTime at;
        Record result;

        bool operator==(const Entry&) const = default;
    };

    /// A record from before the history was kept stands for one finish.
    static Finishes ofRecord(Record best) { return {.count = 1, .ticks = best.ticks}; }

    /// Adding the same entry again changes nothing.
    void add(const Entry& entry)
    {
        if (std::ranges::find(latest, entry) != latest.end())
            return;
        ++count;
        ticks += entry.result.ticks;
        latest.insert(latest.begin(), entry);
        latest.resize(std::min(latest.size(), mostListed));
    }

    bool operator==(const Finishes&) const = default;

    qint64 count = 0;
    /// The time of all of them together.
    qint64 ticks = 0;
    /// The latest comes first.
    std::vector<Entry> latest;
};

/// The finishes under each record's name.
using History = std::map<QString, Finishes>;

} // namespace raymaze
