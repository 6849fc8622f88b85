#include "core/formats/PackFile.h"

#include "core/formats/BoardFile.h"
#include "core/formats/BoardListFile.h"
#include "core/formats/JsonWriter.h"
#include "core/formats/MazeFile.h"
#include "core/formats/RulesFile.h"
#include "core/formats/TextFile.h"
#include "core/pack/PackProgress.h"

#include <QJsonDocument>

#include <algorithm>

namespace raymaze {
namespace {

constexpr int packVersion = 2;

/// Gives an item or a ruleset its own reader, so that its error does not fail the whole file.
JsonFields fieldsOfPart(const QJsonValue& part, int versionOfPack = packVersion)
{
    // Mazes, boards and rulesets are one version ahead of the pack that holds them.
    JsonFields fields(part.toObject(), versionOfPack + 1);
    if (!part.isObject())
        fields.fail(FileError::Cause::NotAnObject, {});
    return fields;
}

/// The keys of a pack's rulesets, looked up by their lower-case spelling.
using RulesetKeys = std::map<QString, QString>;

RulesetKeys readRulesets(JsonFields& fields, Pack& pack)
{
    RulesetKeys keys;
    JsonFields all = fields.object("rulesets");
    if (all.names().size() > Pack::mostItems)
        fields.fail(FileError::Cause::TooManyItems, "rulesets", {},
                    QString::number(Pack::mostItems));
    for (const QString& spelling : fields.error() ? QStringList() : fields.namesIn("rulesets")) {
        const QString key = spelling.trimmed();
        if (key.isEmpty())
            fields.fail(FileError::Cause::MissingField, "rulesets.name");
        if (builtInRulesNames.find(key))
            all.fail(FileError::Cause::ReservedRulesetName, key);
        keys[key.toLower()] = key;

        JsonFields ruleset = fieldsOfPart(all.valueOf(key), fields.version());
        RulesDefinition definition = readRulesDefinition(ruleset);
        if (ruleset.error())
            pack.unreadableRulesets[key] = {all.valueOf(key), *ruleset.error()};
        else
            pack.rulesets[key] = std::move(definition);
    }
    return keys;
}

/// Lists some of the names that a board may give for its rules, for an error message.
QStringList rulesetChoices(const RulesetKeys& keys)
{
    constexpr int mostListed = 8;
    constexpr int longestListed = 40;
    QStringList names = builtInRulesNames.all();
    for (auto key = keys.begin(); key != keys.end() && names.size() < mostListed; ++key)
        names << key->second.left(longestListed).simplified();
    return names;
}

/// Returns the key of the shared ruleset that a board names, if any, and removes that field.
QString takeSharedRules(JsonFields& board, const Pack& pack, const RulesetKeys& keys)
{
    const QString name = board.remark("rules").trimmed();
    if (name.isEmpty() || builtInRulesNames.find(name))
        return {};
    const auto found = keys.find(name.toLower());
    if (found == keys.end()) {
        board.fail(FileError::Cause::UnknownValue, "rules", name, rulesetChoices(keys).join(", "));
        return {};
    }
    if (!pack.rulesets.contains(found->second)) {
        board.fail(FileError::Cause::UnreadableRuleset, "rules", name);
        return {};
    }
    board.forget("rules");
    return found->second;
}

/// Reads a board, and sets `sharedRules` to the key of the ruleset that it names, if any.
BoardDefinition readBoardInPack(JsonFields& board, const Pack& pack, const RulesetKeys& keys,
                                const RulesChoice& unnamedRules, QString& sharedRules)
{
    sharedRules = takeSharedRules(board, pack, keys);
    return readBoardFields(board,
                           sharedRules.isEmpty() ? unnamedRules : pack.sharedChoice(sharedRules));
}

QStringList readFormerKeys(JsonFields& fields)
{
    fields.forgetNoteBefore(3, "formerly");
    QStringList formerKeys = fields.optionalStrings("formerly");
    for (QString& key : formerKeys) {
        key = key.trimmed().toLower();
        if (!isItemKey(key))
            fields.fail(FileError::Cause::NotAnItemKey, "formerly", key);
    }
    return formerKeys;
}

PackItem readItem(const QJsonValue& source, int versionOfPack, const Pack& pack,
                  const RulesetKeys& keys, const RulesChoice& unnamedRules)
{
    JsonFields fields = fieldsOfPart(source, versionOfPack);
    PackItem item{.name = fields.optionalText("name"),
                  .text = fields.optionalText("text"),
                  .formerKeys = readFormerKeys(fields)};
    ItemContent content;
    if (fields.has("maze") == fields.has("board")) {
        fields.fail(FileError::Cause::MazeOrBoardNeeded, {});
    } else if (fields.has("maze")) {
        JsonFields maze = fields.object("maze");
        content = readMazeFields(maze, [&](JsonFields& board) {
            QString sharedRules;
            return readBoardInPack(board, pack, keys, unnamedRules, sharedRules);
        });
    } else {
        JsonFields board = fields.object("board");
        content = readBoardInPack(board, pack, keys, unnamedRules, item.sharedRules);
    }

    if (fields.error()) {
        content = Unreadable{source, *fields.error()};
        item.sharedRules.clear();
        item.formerKeys.clear();
    }
    item.content = std::make_shared<const ItemContent>(std::move(content));
    return item;
}

QList<QByteArray> readPictures(JsonFields& fields)
{
    QList<QByteArray> pictures = readPictureFiles(fields);
    if (!pictures.isEmpty() && pictures.size() != digitCount)
        fields.fail(FileError::Cause::WrongCount, "pictures", QString::number(pictures.size()),
                    QString::number(digitCount));
    return pictures;
}

QString itemJson(const Pack& pack, const PackItem& item)
{
    if (const Unreadable* unreadable = item.unreadable())
        return jsonText(unreadable->source);

    JsonWriter content;
    if (item.maze())
        writeMazeFields(content, *item.maze(),
                        [&pack](JsonWriter& file, const BoardDefinition& board) {
                            writeBoardFields(file, board, pack.keyOfRules(board.rules));
                        });
    else
        writeBoardFields(content, *item.board(), item.sharedRules);

    JsonWriter fields;
    fields.addUnlessEmpty("name", item.name);
    fields.addUnlessEmpty("text", item.text);
    if (!item.formerKeys.isEmpty())
        fields.add("formerly", QJsonArray::fromStringList(item.formerKeys));
    fields.add(item.maze() ? "maze" : "board", content);
    return fields.text();
}

JsonWriter rulesetsWriter(const Pack& pack)
{
    JsonWriter all;
    for (const auto& [key, definition] : pack.rulesets) {
        JsonWriter ruleset;
        writeRulesDefinition(ruleset, definition);
        all.add(key, ruleset);
    }
    for (const auto& [key, unreadable] : pack.unreadableRulesets)
        all.add(key, unreadable.source);
    return all;
}

} // namespace

bool hasPackFormat(const QString& text)
{
    return JsonFields::parse(text).remark("format").trimmed().toLower() ==
           QLatin1String(packFormat);
}

bool isMeantAsMaze(const Unreadable& item)
{
    JsonFields fields = fieldsOfPart(item.source);
    return fields.has("maze") && !fields.has("board");
}

bool namesRuleset(const Unreadable& item, const QString& key)
{
    const QString name = fieldsOfPart(item.source).object("board").remark("rules");
    return name.trimmed().compare(key, Qt::CaseInsensitive) == 0;
}

Loaded<Pack> parsePackWith(const QString& text, const RulesChoice& unnamedRules)
{
    if (holdsSeveralBoards(text))
        return parseBoardList(text, unnamedRules);

    JsonFields fields = JsonFields::parse(text, packFormat, packVersion);
    Pack pack{.name = fields.string("name"),
              .author = fields.optionalText("author"),
              .text = fields.optionalText("text"),
              .ending = fields.optionalText("ending"),
              .inOrder = fields.has("inOrder") && fields.flag("inOrder")};
    if (fields.has("openAtOnce"))
        pack.openAtOnce = int(fields.wholeNumber("openAtOnce", 1, Pack::mostItems));
    // Before version 2 these names were free for an author's own notes.
    if (fields.version() >= 2) {
        pack.identity.id = fields.optionalString("id").trimmed().toLower();
        if (fields.has("edition"))
            pack.identity.edition =
                int(fields.wholeNumber("edition", 0, PackIdentity::lastEdition));
        pack.cover = QByteArray::fromBase64(fields.optionalString("cover").toLatin1());
    }
    const QJsonArray items = fields.list("items");
    if (items.size() > Pack::mostItems)
        fields.fail(FileError::Cause::TooManyItems, "items", {}, QString::number(Pack::mostItems));
    pack.pictures = readPictures(fields);
    const RulesetKeys keys = fields.has("rulesets") ? readRulesets(fields, pack) : RulesetKeys();
    if (fields.error())
        return *fields.error();

    for (const auto& item : items)
        pack.items.push_back(readItem(item, fields.version(), pack, keys, unnamedRules));
    return pack;
}

QByteArray packFile(const Pack& pack)
{
    if (staysBoardList(pack))
        return boardListFile(pack);

    JsonWriter file(packFormat, packVersion);
    file.addUnlessEmpty("id", pack.identity.id);
    if (pack.identity.edition > 0)
        file.add("edition", pack.identity.edition);
    file.add("name", pack.name);
    file.addUnlessEmpty("author", pack.author);
    file.addUnlessEmpty("text", pack.text);
    file.addUnlessEmpty("ending", pack.ending);
    file.add("inOrder", pack.inOrder);
    if (pack.openAtOnce > 1)
        file.add("openAtOnce", pack.openAtOnce);
    file.addUnlessEmpty("rulesets", rulesetsWriter(pack));

    QStringList items;
    std::ranges::transform(pack.items, std::back_inserter(items),
                           std::bind_front(itemJson, std::cref(pack)));
    file.addJsonList("items", items);

    writePictureFiles(file, pack.pictures);
    file.addUnlessEmpty("cover", QString::fromLatin1(pack.cover.toBase64()));
    // Indenting must not take a pack past the limit that it kept when it was opened.
    const QByteArray indented = file.bytes();
    return indented.size() <= maxPackBytes
               ? indented
               : QJsonDocument::fromJson(indented).toJson(QJsonDocument::Compact);
}

} // namespace raymaze
