#pragma once

#include "core/base/Records.h"
#include "core/course/Game.h"
#include "core/course/Par.h"

#include <QCoreApplication>

namespace raymaze {

struct Profile;

using NamedRecord = std::pair<QString, Record>;

/// One game's: levels first, then free play, then what came from packs and files, then the days
/// with the latest first.
std::vector<NamedRecord> recordsInOrder(const Records& records, Game game);

/// A record, put into words.
struct RecordRow {
    Q_DECLARE_TR_FUNCTIONS(RecordRow)

public:
    static RecordRow of(const NamedRecord& entry, Profile& profile, Game game);

    QString course;
    QString result;
    std::optional<Medal> medal;

private:
    /// For a maze or a board from a pack or a file.
    static QString nameOfContent(const QString& recordName, const QString& givenName, Game game);
};

} // namespace raymaze
