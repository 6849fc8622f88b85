#include "core/formats/ThingFields.h"

#include "core/formats/BoardFile.h"
#include "core/formats/JsonFields.h"
#include "core/formats/JsonWriter.h"

namespace raymaze {
namespace {

Square readSquare(JsonFields& fields, const Maze& maze)
{
    const QJsonArray pair = fields.list("at");
    const auto coordinate = [&pair](int index) {
        bool isWhole = false;
        const int value = (pair[index].isString() ? pair[index].toString() : jsonText(pair[index]))
                              .toInt(&isWhole);
        return isWhole ? value : -1;
    };
    const Square square = pair.size() == 2 ? Square{coordinate(0), coordinate(1)} : Square{-1, -1};
    if (!maze.grid.contains(square))
        fields.fail(FileError::Cause::NotASquare, "at", jsonText(pair));
    else if (maze.things.contains(square))
        fields.fail(FileError::Cause::SquareTaken, "at", jsonText(pair));
    return square;
}

Thing readThing(JsonFields& fields, const QList<QByteArray>& pictures, const LockReader& readLock)
{
    Thing thing{fields.choice("kind", thingKindNames)};
    const ThingSpec spec = specOf(thing.kind);
    if (spec.hasText) {
        thing.text = fields.optionalText("text");
        if (const qsizetype length = thing.text.toUcs4().size(); length > Thing::longestText)
            fields.fail(FileError::Cause::TextTooLong, "text", QString::number(length),
                        QString::number(Thing::longestText));
    }
    if (spec.hasPicture) {
        const qint64 index = fields.wholeNumber("picture", 0, std::numeric_limits<int>::max());
        if (index >= pictures.size())
            fields.fail(FileError::Cause::NoSuchPicture, "picture", QString::number(index),
                        QString::number(pictures.size()));
        thing.picture = pictures.value(index);
    }
    visitVariety(thing, [&](auto& variety, const auto& names) {
        variety = fields.choice(spec.storedAs, names);
    });
    if (spec.hasChannel)
        thing.channel = Channel(fields.wholeNumber("channel", 1, allChannels.size()) - 1);
    if (spec.hasBoard) {
        JsonFields board = fields.object("board");
        thing.board = std::make_shared<const BoardDefinition>(readLock ? readLock(board)
                                                                       : readBoardFields(board));
    }
    return thing;
}

QString thingJson(Square square, const Thing& thing, const QList<QByteArray>& pictures,
                  const LockWriter& writeLock)
{
    const ThingSpec spec = specOf(thing.kind);
    JsonWriter fields;
    fields.add("kind", spec.storedAs);
    fields.add("at", QJsonArray{square.x, square.y});
    if (spec.hasPicture)
        fields.add("picture", qint64(std::ranges::find_if(
                                         pictures, std::bind_front(isSamePicture, thing.picture)) -
                                     pictures.begin()));
    if (spec.hasText)
        fields.add("text", thing.text);
    visitVariety(thing, [&](auto variety, const auto& names) {
        fields.add(spec.storedAs, names.of(variety));
    });
    if (spec.hasChannel)
        fields.add("channel", int(thing.channel) + 1);
    if (!spec.hasBoard)
        return fields.textOnOneLine();
    JsonWriter board;
    if (writeLock)
        writeLock(board, *thing.board);
    else
        writeBoardFields(board, *thing.board);
    fields.add("board", board);
    return fields.text();
}

} // namespace

void readThings(JsonFields& fields, Maze& maze, const LockReader& readLock)
{
    fields.forgetNoteBefore(3, "things");
    if (!fields.has("things"))
        return;
    const QJsonArray entries = fields.list("things");
    if (entries.size() > Maze::maxThings)
        fields.fail(FileError::Cause::TooManyThings, "things", {},
                    QString::number(Maze::maxThings));
    const QList<QByteArray> pictures = readPictureFiles(fields);
    if (pictures.size() > Maze::maxPictures)
        fields.fail(FileError::Cause::TooManyPictures, "pictures", {},
                    QString::number(Maze::maxPictures));
    // Equal locks share one board, so that it is solved only once.
    std::map<QString, std::shared_ptr<const BoardDefinition>> boards;
    for (qsizetype index = 0; index < entries.size() && !fields.error(); ++index) {
        JsonFields entry = fields.nested(QString("things[%1]").arg(index), entries[index]);
        Thing thing = readThing(entry, pictures, readLock);
        if (thing.board)
            thing.board =
                boards.try_emplace(jsonText(entry.valueOf("board")), thing.board).first->second;
        maze.things.emplace(readSquare(entry, maze), std::move(thing));
    }
}

void writeThings(JsonWriter& file, const Maze& maze, const LockWriter& writeLock)
{
    const QList<QByteArray> pictures = maze.pictures();
    QStringList entries;
    for (const auto& [square, thing] : maze.things)
        entries << thingJson(square, thing, pictures, writeLock);
    if (!entries.isEmpty())
        file.addJsonList("things", entries);
    writePictureFiles(file, pictures);
}

QList<QByteArray> readPictureFiles(JsonFields& fields)
{
    QList<QByteArray> pictures;
    for (const QString& picture : fields.optionalStrings("pictures"))
        pictures << QByteArray::fromBase64(picture.toLatin1());
    return pictures;
}

void writePictureFiles(JsonWriter& file, const QList<QByteArray>& pictures)
{
    QStringList texts;
    for (const QByteArray& picture : pictures)
        texts << QString::fromLatin1(picture.toBase64());
    if (!texts.isEmpty())
        file.addList("pictures", texts);
}

} // namespace raymaze
