#include "core/import/TiledMap.h"

#include "core/import/Legend.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>
#include <QtEndian>

namespace raymaze {

namespace {

struct TileLayer {
    QString name;
    qint64 width = 0;
    qint64 height = 0;
    std::vector<quint32> tiles;
    /// The tiles may be given like this instead.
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

    // "Collision" goes before "Walls", and that before "Wall decorations".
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
        return FileError{FileError::Cause::WrongCount,
                         {.field = "data"},
                         QString::number(tiles->size()),
                         QString::number(layer.width * layer.height)};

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

} // namespace raymaze
