#pragma once

#include "core/base/FileError.h"
#include "core/course/History.h"
#include "core/course/PlayerProgress.h"
#include "core/pack/PackProgress.h"

namespace raymaze {

Loaded<Records> parseRecords(const QString& text);
QByteArray recordsFile(const Records& records);

Loaded<PlayerProgress> parseProgress(const QString& text);
QByteArray progressFile(const PlayerProgress& progress);

Loaded<PackProgress> parsePackProgress(const QString& text);
QByteArray packProgressFile(const PackProgress& progress);

Loaded<History> parseHistory(const QString& text);
QByteArray historyFile(const History& history);

} // namespace raymaze
