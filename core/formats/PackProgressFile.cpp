#include "core/formats/PackProgressFile.h"

#include "core/formats/JsonFields.h"
#include "core/formats/JsonWriter.h"

namespace raymaze {
namespace {

constexpr const char* packProgressFormat = "raymaze-pack-progress";
constexpr int packProgressVersion = 1;

} // namespace

Loaded<PackProgress> parsePackProgress(const QString& text)
{
    JsonFields fields = JsonFields::parse(text, packProgressFormat, packProgressVersion);
    PackProgress progress;
    JsonFields finished = fields.object("finished");
    for (const QString& key : finished.names()) {
        JsonFields item = finished.object(key);
        constexpr int mostSteps = 100'000'000;
        progress.finished[key] = {item.string("name"),
                                  int(item.wholeNumber("steps", 0, mostSteps))};
    }
    for (const QString& key : fields.strings("agreedPictures"))
        progress.agreedPictures.insert(key);
    return fields.result(std::move(progress));
}

QByteArray packProgressFile(const PackProgress& progress)
{
    JsonWriter finished;
    for (const auto& [key, item] : progress.finished)
        finished.add(key, QJsonObject{{"name", item.name}, {"steps", item.parBasis}});

    JsonWriter file(packProgressFormat, packProgressVersion);
    file.add("finished", finished);
    file.addList("agreedPictures",
                 {progress.agreedPictures.begin(), progress.agreedPictures.end()});
    return file.bytes();
}

} // namespace raymaze
