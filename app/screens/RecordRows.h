#pragma once

#include "core/base/Records.h"
#include "core/course/Game.h"
#include "core/course/Par.h"

#include <QCoreApplication>

namespace raymaze {

class ParCache;

using NamedRecord = std::pair<QString, Record>;

/// One game's: levels first, then free play, then the days with the latest first.
std::vector<NamedRecord> recordsInOrder(const Records& records, Game game);

/// A record, put into words.
struct RecordRow {
    Q_DECLARE_TR_FUNCTIONS(RecordRow)

public:
    static RecordRow of(const NamedRecord& entry, ParCache& pars, Game game);

    QString course;
    QString result;
    std::optional<Medal> medal;
};

} // namespace raymaze
