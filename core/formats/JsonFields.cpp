#include "core/formats/JsonFields.h"

#include "core/formats/TextFile.h"

#include <QJsonDocument>

#include <cmath>
#include <limits>

namespace raymaze {
namespace {

FileError syntaxError(const QString& text, const QByteArray& utf8, const QJsonParseError& fault)
{
    // Qt reports most faults just past the character that causes them.
    const qsizetype offset = QString::fromUtf8(utf8.left(std::max(fault.offset - 1, 0))).size();
    const QStringView whole = QStringView(text).trimmed();
    if (whole.count(u'{') > whole.count(u'}') && !whole.endsWith(u'}')) {
        const qsizetype end = whole.end() - text.constData();
        return {FileError::Cause::JsonCutOff, placeInText(text, end)};
    }
    return {FileError::Cause::BadJson, placeInText(text, offset), fault.errorString()};
}

/// The same first letter, and a letter or two wrong, missing, extra or swapped in one place.
bool isTypoOf(QStringView typed, QStringView meant)
{
    const qsizetype before = std::ranges::mismatch(typed, meant).in1 - typed.begin();
    const qsizetype after =
        std::mismatch(typed.rbegin(), typed.rend() - before, meant.rbegin(), meant.rend() - before)
            .first -
        typed.rbegin();
    const qsizetype longer = std::max(typed.size(), meant.size());
    const int allowed = longer >= 5 || std::ranges::is_permutation(typed, meant) ? 2 : 1;
    return typed != meant && before > 0 && longer - before - after <= allowed;
}

} // namespace

bool looksLikeJson(QStringView text)
{
    // Also with something stray above it, which the parser's message then points at.
    return text.trimmed().startsWith(u'{') || text.contains(u"\"format\":") ||
           (text.trimmed().startsWith(u'[') && text.trimmed().endsWith(u']'));
}

bool isJsonByLine(QStringView text)
{
    const auto isObject = [](QStringView line) {
        return QJsonDocument::fromJson(line.toUtf8()).isObject();
    };
    const QList<QStringView> lines = text.trimmed().split(u'\n');
    // The first line may be the damaged one.
    return lines.size() > 1 &&
           (isObject(lines.front()) || std::ranges::any_of(lines, [&](QStringView line) {
                return line.contains(u"\"format\"") && isObject(line);
            }));
}

QString jsonText(const QJsonValue& value)
{
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(list.sliced(1, list.size() - 2));
}

JsonFields JsonFields::parse(const QString& text)
{
    JsonFields fields;
    const QByteArray utf8 = text.toUtf8();
    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &fault);
    if (fault.error != QJsonParseError::NoError)
        fields.report(syntaxError(text, utf8, fault));
    else if (!document.isObject())
        fields.report({FileError::Cause::NotAnObject, {.line = 1}});
    fields.adopt(document.object());
    return fields;
}

JsonFields JsonFields::parse(const QString& text, const QString& format, int newestVersion)
{
    JsonFields fields = parse(text);
    const QString foundFormat = fields.string("format");
    if (foundFormat.trimmed().compare(format, Qt::CaseInsensitive) != 0)
        fields.fail(FileError::Cause::UnknownValue, "format", foundFormat, format);
    const qint64 version = fields.wholeNumber("version", 1, std::numeric_limits<int>::max());
    fields.m_version = int(version);
    if (version > newestVersion)
        fields.fail(FileError::Cause::NewerVersion, "version", QString::number(version),
                    QString::number(newestVersion));
    return fields;
}

void JsonFields::adopt(const QJsonObject& source)
{
    // Through a sorted map: inserting into a large QJsonObject out of order takes quadratic time.
    std::map<QString, QJsonValue> values;
    for (auto entry = source.begin(); entry != source.end(); ++entry) {
        if (!values.try_emplace(entry.key().trimmed().toLower(), entry.value()).second)
            fail(FileError::Cause::RepeatedField, entry.key());
    }
    for (const auto& [name, value] : values)
        m_object.insert(name, value);
}

void JsonFields::report(const FileError& fault)
{
    if (!*m_error)
        *m_error = fault;
}

void JsonFields::fail(FileError::Cause cause, const QString& name, const QString& found,
                      const QString& expected)
{
    report({cause, {.field = m_path + name}, found, expected});
}

void JsonFields::fail(const QString& name, FileError fault)
{
    fault.place.field = m_path + name;
    report(fault);
}

bool JsonFields::has(const QString& name)
{
    const QString key = name.toLower();
    const QJsonValue value = m_object.value(key);
    for (auto other = m_object.begin(); value.isUndefined() && !error() && other != m_object.end();
         ++other) {
        if (isTypoOf(other.key(), key))
            fail(FileError::Cause::MisspeltField, other.key(), {}, name);
    }
    return !value.isUndefined() && !value.isNull();
}

QJsonValue JsonFields::required(const QString& name)
{
    if (!has(name))
        fail(FileError::Cause::MissingField, name);
    return m_object.value(name.toLower());
}

QString JsonFields::string(const QString& name)
{
    const QJsonValue value = required(name);
    if (value.isDouble())
        return jsonText(value);
    if (!value.isString())
        fail(FileError::Cause::NotAString, name);
    return value.toString();
}

QString JsonFields::optionalText(const QString& name)
{
    if (!has(name))
        return {};
    return valueOf(name).isArray() ? strings(name).join(u'\n') : string(name);
}

QString JsonFields::remark(const QString& name) const
{
    const QJsonValue value = m_object.value(name.toLower());
    return value.isDouble() ? jsonText(value) : value.toString();
}

QDate JsonFields::dateOf(const QString& name, const QString& text)
{
    const QDate date = QDate::fromString(text.trimmed(), Qt::ISODate);
    if (!date.isValid())
        fail(FileError::Cause::UnknownValue, name, text, "YYYY-MM-DD");
    return date;
}

bool JsonFields::flag(const QString& name)
{
    const QJsonValue value = required(name);
    return value.isBool() ? value.toBool() : choice(name, EnumNames<bool, 2>{{"false", "true"}});
}

QJsonArray JsonFields::list(const QString& name)
{
    const QJsonValue value = required(name);
    if (!value.isArray())
        fail(FileError::Cause::NotAList, name);
    return value.toArray();
}

QStringList JsonFields::strings(const QString& name)
{
    QStringList result;
    for (const auto& item : list(name)) {
        if (!item.isString()) {
            report({FileError::Cause::NotAString,
                    {.field = m_path + name, .row = int(result.size()) + 1}});
            break;
        }
        result.append(item.toString());
    }
    return result;
}

double JsonFields::number(const QString& name, double lowest, double highest)
{
    const QJsonValue value = required(name);
    bool isNumber = value.isDouble();
    const double result =
        value.isString() ? value.toString().toDouble(&isNumber) : value.toDouble();
    if (!isNumber || !std::isfinite(result))
        fail(FileError::Cause::NotANumber, name, jsonText(value));
    else if (result < lowest || result > highest)
        fail(FileError::Cause::OutOfRange, name, jsonText(value),
             jsonText(lowest) + " ... " + jsonText(highest));
    else
        return result;
    return lowest;
}

qint64 JsonFields::wholeNumber(const QString& name, qint64 lowest, qint64 highest)
{
    const double result = number(name, double(lowest), double(highest));
    if (result != std::floor(result))
        fail(FileError::Cause::NotAWholeNumber, name, jsonText(result));
    return qint64(result);
}

JsonFields JsonFields::object(const QString& name)
{
    return nested(name, required(name));
}

JsonFields JsonFields::nested(const QString& name, const QJsonValue& value)
{
    if (!value.isObject())
        fail(FileError::Cause::NotAnObject, name);
    JsonFields inner;
    inner.m_error = m_error;
    inner.m_version = m_version;
    inner.m_path = m_path + name + u'.';
    inner.adopt(value.toObject());
    return inner;
}

} // namespace raymaze
