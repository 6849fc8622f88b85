#include "core/formats/RecordsFile.h"

#include "core/formats/JsonWriter.h"

#include <limits>

namespace raymaze {
namespace {

constexpr const char* recordsFormat = "raymaze-records";
constexpr int recordsVersion = 1;

} // namespace

Loaded<Records> parseRecords(const QString& text)
{
    constexpr int most = std::numeric_limits<int>::max();
    JsonFields fields = JsonFields::parse(text, recordsFormat, recordsVersion);
    JsonFields entries = fields.object("records");
    Records records;
    for (const QString& name : entries.names()) {
        JsonFields entry = entries.object(name);
        records[name] = {int(entry.wholeNumber("ticks", 1, most)),
                         entry.has("score") ? int(entry.wholeNumber("score", 0, most)) : 0};
    }
    return fields.result(std::move(records));
}

QByteArray recordsFile(const Records& records)
{
    JsonWriter entries;
    for (const auto& [name, record] : records) {
        QJsonObject entry{{"ticks", record.ticks}};
        if (record.score > 0)
            entry.insert("score", record.score);
        entries.add(name, entry);
    }
    JsonWriter file(recordsFormat, recordsVersion);
    file.add("records", entries);
    return file.bytes();
}

} // namespace raymaze
