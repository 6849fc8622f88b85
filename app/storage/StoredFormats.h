#pragma once

#include "app/storage/Storage.h"
#include "core/formats/IniFile.h"
#include "core/formats/TextFile.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace raymaze {

/// The format of a text file, from its reader and its writer in `core/formats`.
template <typename Value>
StoredFormat<Value> textFormat(Loaded<Value> (*parse)(const QString&),
                               QByteArray (*bytesOf)(const Value&))
{
    return {
        .read = [parse](const QString& path) { return readTextFile(path).then(parse); },
        .write = [bytesOf](const QString& path,
                           const Value& value) { return writeReadableFile(path, bytesOf(value)); }};
}

inline StoredFormat<QVariantMap> iniFormat()
{
    return {.read = readIniFile, .write = changeIniFile, .salvage = goodLinesOfIniFile};
}

/// The change that sets some values of an INI file, and keeps the others.
inline auto settingValues(QVariantMap values)
{
    return [values = std::move(values)](QVariantMap& all) { all.insert(values); };
}

/// For a cache. What cannot be parsed counts as empty.
inline StoredFormat<QJsonObject> cacheFormat()
{
    return {.read =
                [](const QString& path) {
                    return readFile(path).then([](const QByteArray& bytes) {
                        return Loaded<QJsonObject>(QJsonDocument::fromJson(bytes).object());
                    });
                },
            .write =
                [](const QString& path, const QJsonObject& cache) {
                    return writeFile(path, QJsonDocument(cache).toJson());
                }};
}

} // namespace raymaze
