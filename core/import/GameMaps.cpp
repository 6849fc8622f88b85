#include "core/import/GameMaps.h"

#include "core/import/Legend.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>
#include <QtEndian>

#include <algorithm>

namespace raymaze {
namespace {

struct TileLayer {
    QString name;
    qint64 width = 0;
    qint64 height = 0;
    std::vector<quint32> tiles;
    /// A map may give its tiles in base64 instead, and may compress them.
    QByteArray base64;
    QString compression;
};

struct TiledMap {
    QString orientation;
    bool isInfinite = false;
    std::vector<TileLayer> layers;
};

void readXmlData(QXmlStreamReader& xml, TileLayer& layer)
{
    const QString encoding = xml.attributes().value("encoding").toString();
    layer.compression = xml.attributes().value("compression").toString();
    if (encoding.isEmpty())
        return;
    const QString data = xml.readElementText(QXmlStreamReader::SkipChildElements);
    if (encoding == "base64") {
        layer.base64 = data.toLatin1();
        return;
    }
    for (const QStringView tile : QStringTokenizer(data, u','))
        layer.tiles.push_back(tile.trimmed().toUInt());
}

std::optional<Loaded<TiledMap>> mapInXml(const QString& text)
{
    QXmlStreamReader xml(text);
    if (!xml.readNextStartElement() || xml.name() != u"map" ||
        !xml.attributes().hasAttribute("orientation"))
        return std::nullopt;
    TiledMap map{xml.attributes().value("orientation").toString(),
                 xml.attributes().value("infinite") == u"1"};
    bool isInLayer = false;
    while (!xml.atEnd()) {
        xml.readNext();
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.name() == u"layer")
            isInLayer = xml.isStartElement();
        if (!xml.isStartElement() || !isInLayer)
            continue;
        if (xml.name() == u"layer")
            map.layers.push_back({attributes.value("name").toString(),
                                  attributes.value("width").toInt(),
                                  attributes.value("height").toInt()});
        else if (xml.name() == u"data")
            readXmlData(xml, map.layers.back());
        else if (xml.name() == u"tile")
            map.layers.back().tiles.push_back(attributes.value("gid").toUInt());
    }
    if (xml.hasError())
        return FileError{
            FileError::Cause::CannotRead, {.line = int(xml.lineNumber())}, xml.errorString()};
    return map;
}

void addJsonLayers(const QJsonArray& layers, TiledMap& map)
{
    for (const auto& entry : layers) {
        const QJsonObject source = entry.toObject();
        addJsonLayers(source["layers"].toArray(), map);
        if (!source.contains("data"))
            continue;
        TileLayer layer{source["name"].toString(),
                        source["width"].toInt(),
                        source["height"].toInt(),
                        {},
                        source["data"].toString().toLatin1(),
                        source["compression"].toString()};
        for (const auto& tile : source["data"].toArray())
            layer.tiles.push_back(quint32(tile.toInteger()));
        map.layers.push_back(std::move(layer));
    }
}

std::optional<Loaded<TiledMap>> mapInJson(const QString& text)
{
    const QJsonObject source = QJsonDocument::fromJson(text.toUtf8()).object();
    if (!source.contains("orientation") || !source.contains("layers"))
        return std::nullopt;
    TiledMap map{source["orientation"].toString(), source["infinite"].toBool()};
    addJsonLayers(source["layers"].toArray(), map);
    return map;
}

FileError unsupported(const QString& field, const QString& found, const QString& expected)
{
    return {FileError::Cause::UnknownValue, {.field = field}, found, expected};
}

Loaded<std::vector<quint32>> tilesOf(const TileLayer& layer)
{
    if (layer.base64.isEmpty())
        return layer.tiles;
    QByteArray bytes = QByteArray::fromBase64(layer.base64);
    if (layer.compression == "zlib") {
        // qUncompress() wants the size first.
        QByteArray size(sizeof(quint32), 0);
        qToBigEndian(quint32(layer.width * layer.height * qint64(sizeof(quint32))), size.data());
        bytes = qUncompress(size + bytes);
    } else if (!layer.compression.isEmpty()) {
        return unsupported("compression", layer.compression, "zlib");
    }
    std::vector<quint32> tiles(bytes.size() / sizeof(quint32));
    qFromLittleEndian<quint32>(bytes.constData(), std::ssize(tiles), tiles.data());
    return tiles;
}

Loaded<Sketch> readMap(const TiledMap& map, const ImportOptions& options)
{
    if (map.orientation != "orthogonal")
        return unsupported("orientation", map.orientation, "orthogonal");
    if (map.isInfinite)
        return unsupported("infinite", "true", "false");
    if (map.layers.empty())
        return FileError{FileError::Cause::MissingField, {.field = "layers"}};

    // Prefer "Collision" to "Walls", and that to "Wall decorations".
    const TileLayer& layer = *std::ranges::max_element(map.layers, {}, [](const TileLayer& each) {
        const QString name = each.name.toLower();
        return std::tuple(name.contains("colli"), name == "wall" || name == "walls",
                          name.contains("wall"));
    });
    if (const Loaded<Sketch> blank = blankSketch(layer.width, layer.height); !blank)
        return blank;
    const Loaded<std::vector<quint32>> tiles = tilesOf(layer);
    if (!tiles)
        return tiles.error();
    if (std::ssize(*tiles) != layer.width * layer.height)
        return countMismatch(FileError::Cause::WrongCount, {.field = "data"}, std::ssize(*tiles),
                             layer.width * layer.height);

    SymbolRows rows;
    rows.indices = {int(layer.width), int(layer.height)};
    // The upper bits say how a tile is flipped.
    constexpr quint32 idBits = 0x0FFF'FFFF;
    for (const Square square : rows.indices.squares())
        rows.indices[square] =
            rows.indexOf(QString::number((*tiles)[square.y * layer.width + square.x] & idBits));
    std::optional<Sketch> sketch = readByLegend(rows, options);
    if (!sketch)
        return FileError{FileError::Cause::NoWallsInLayer, {}, layer.name};
    if (map.layers.size() > 1)
        sketch->assumptions.insert(sketch->assumptions.begin(),
                                   {Assumption::Kind::LayerRead, layer.name});
    return std::move(*sketch);
}

struct NumberedLine {
    QStringView text;
    int number = 0;
};

/// Lists the lines that are not blank, from an index on.
std::vector<NumberedLine> filledLines(const QList<QStringView>& lines, qsizetype from = 0)
{
    std::vector<NumberedLine> filled;
    for (qsizetype index = from; index < lines.size(); ++index) {
        if (!lines[index].trimmed().isEmpty())
            filled.push_back({lines[index], int(index) + 1});
    }
    return filled;
}

bool isCub3dRow(QStringView line)
{
    return line.trimmed().startsWith(u'1');
}

bool isCub3dSetting(QStringView line)
{
    static const QStringList wallTextures{"NO", "SO", "WE", "EA"};
    const QStringView text = line.trimmed();
    return text.size() > 2 && text[2].isSpace() && wallTextures.contains(text.first(2));
}

} // namespace

std::optional<Loaded<Sketch>> readTiledMap(const QString& text, const ImportOptions& options)
{
    if (!text.contains(u"orientation"))
        return std::nullopt;
    const std::optional<Loaded<TiledMap>> map =
        QStringView(text).trimmed().startsWith(u'{') ? mapInJson(text) : mapInXml(text);
    if (!map)
        return std::nullopt;
    return map->then([&options](const TiledMap& read) { return readMap(read, options); });
}

std::optional<Loaded<Sketch>> readMovingAiMap(const QString& text, const ImportOptions& /*options*/)
{
    const QList<QStringView> lines = QStringView(text).split(u'\n');
    constexpr int headerLines = 4;
    const std::vector<NumberedLine> rows = filledLines(lines);
    if (rows.size() < headerLines || !rows[0].text.trimmed().startsWith(u"type") ||
        rows[headerLines - 1].text.trimmed() != u"map")
        return std::nullopt;
    const auto valueOf = [&rows](QStringView name) {
        const QStringView line = rows[rows[1].text.contains(name) ? 1 : 2].text.trimmed();
        return line.mid(name.size()).trimmed().toLongLong();
    };

    Loaded<Sketch> sketch = blankSketch(valueOf(u"width"), valueOf(u"height"));
    if (!sketch)
        return sketch;
    Grid<SquareKind>& grid = sketch->maze.grid;
    if (std::ssize(rows) - headerLines != grid.height())
        return countMismatch(FileError::Cause::WrongCount, {.field = "map"},
                             std::ssize(rows) - headerLines, grid.height());
    for (int y = 0; y < grid.height(); ++y) {
        const QStringView row = rows[headerLines + y].text.trimmed();
        if (row.size() != grid.width())
            return countMismatch(FileError::Cause::UnevenRow,
                                 {.line = rows[headerLines + y].number}, row.size(), grid.width());
        for (int x = 0; x < grid.width(); ++x) {
            if (!QStringView(u".GS").contains(row[x]))
                grid[{x, y}] = SquareKind::Wall;
        }
    }
    return sketch;
}

std::optional<Loaded<Sketch>> readCub3dMap(const QString& text, const ImportOptions& /*options*/)
{
    const QList<QStringView> lines = QStringView(text).split(u'\n');
    const auto first = std::ranges::find_if(lines, isCub3dRow);
    if (first == lines.end() || std::none_of(lines.begin(), first, isCub3dSetting))
        return std::nullopt;
    const std::vector<NumberedLine> rows = filledLines(lines, first - lines.begin());
    qsizetype width = 0;
    for (const NumberedLine& row : rows)
        width = std::max(width, row.text.lastIndexOf(row.text.trimmed().back()) + 1);

    Loaded<Sketch> sketch = blankSketch(width, std::ssize(rows));
    if (!sketch)
        return sketch;
    Maze& maze = sketch->maze;
    for (const Square square : maze.grid.squares()) {
        const QStringView row = rows[square.y].text;
        const QChar symbol = square.x < row.size() ? row[square.x] : QChar(u' ');
        const qsizetype facing = QStringView(u"ESWN").indexOf(symbol);
        if (symbol == u'1' || symbol.isSpace()) {
            maze.grid[square] = SquareKind::Wall;
        } else if (facing >= 0) {
            maze.grid[square] = SquareKind::Start;
            maze.facing = maze.facing.value_or(angleOf(Direction(facing)));
        }
    }
    return sketch;
}

} // namespace raymaze
