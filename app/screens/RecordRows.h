#pragma once

#include "core/base/Records.h"
#include "core/course/Game.h"
#include "core/course/Par.h"

#include <QCoreApplication>

namespace raymaze {

class ParCache;

/// A record, put into words.
struct RecordRow {
    Q_DECLARE_TR_FUNCTIONS(RecordRow)

public:
    /// One game's: levels first, then free play, then the days with the latest first.
    static std::vector<RecordRow> of(const Records& records, ParCache& pars, Game game);

    QString name;
    QString course;
    QString result;
    std::optional<Medal> medal;
};

} // namespace raymaze
