#pragma once

#include "core/base/Enums.h"
#include "core/base/FileError.h"

#include <QDate>
#include <QJsonArray>
#include <QJsonObject>

#include <memory>

namespace raymaze {

bool looksLikeJson(QStringView text);

/// Checks for JSON Lines: the first of several lines is a whole object, or another is a whole file.
bool isJsonByLine(QStringView text);

/// Writes a value as compact JSON.
QString jsonText(const QJsonValue& value);

/// Reads the fields of a JSON object as people type them: names in any letter case, numbers in
/// quotes. After a fault it keeps that first error and returns dummy values, so that a reader can
/// ask for all its fields and look at error() once.
class JsonFields {
public:
    explicit JsonFields(const QJsonObject& object, int version = 1) : m_version(version)
    {
        adopt(object);
    }
    static JsonFields parse(const QString& text);
    /// Parses a whole file, which must be of the given format and no newer than the given version.
    static JsonFields parse(const QString& text, const QString& format, int newestVersion);

    const std::optional<FileError>& error() const { return *m_error; }
    /// Returns the value, or the first error if there was one.
    template <typename Value>
    Loaded<Value> result(Value value) const
    {
        if (error())
            return *error();
        return value;
    }

    void fail(FileError::Cause cause, const QString& name, const QString& found = {},
              const QString& expected = {});

    /// Reports an error that another reader has found in a field.
    void fail(const QString& name, FileError fault);

    QStringList names() const { return m_object.keys(); }
    /// Lists the fields of a nested object, in the letter case that the file has.
    QStringList namesIn(const QString& name) const
    {
        return m_object.value(name.toLower()).toObject().keys();
    }
    /// Returns the version of the whole file, which is 1 if the file has none.
    int version() const { return m_version; }
    /// Checks for a field. Unknown fields are ignored, but a misspelling of this name is an error.
    bool has(const QString& name);
    bool hasObject(const QString& name) const { return m_object.value(name.toLower()).isObject(); }

    QString string(const QString& name);
    QString optionalString(const QString& name) { return has(name) ? string(name) : QString(); }
    /// Reads a text that may be missing, or may be written as a list of lines.
    QString optionalText(const QString& name);
    /// Reads a text that only informs, and so never causes an error. It is empty if it is missing.
    QString remark(const QString& name) const;
    QDate date(const QString& name) { return dateOf(name, string(name)); }
    /// Parses a date that was found in the named field.
    QDate dateOf(const QString& name, const QString& text);
    bool flag(const QString& name);
    QJsonArray list(const QString& name);
    QStringList strings(const QString& name);
    QStringList optionalStrings(const QString& name)
    {
        return has(name) ? strings(name) : QStringList();
    }
    double number(const QString& name, double lowest, double highest);
    qint64 wholeNumber(const QString& name, qint64 lowest, qint64 highest);
    /// Returns a field's raw value, which is undefined if the field is missing.
    QJsonValue valueOf(const QString& name) const { return m_object.value(name.toLower()); }
    void forget(const QString& name) { m_object.remove(name.toLower()); }
    /// Forgets a text in a file from before the version that gave this name a meaning. Until then
    /// it was free for an author's own notes.
    void forgetNoteBefore(int version, const QString& name)
    {
        if (m_version < version && valueOf(name).isString())
            forget(name);
    }
    /// Opens a nested object, which reports its errors to this one.
    JsonFields object(const QString& name);
    /// Opens any value in the same way, such as the entry of a list. Errors call it `name`.
    JsonFields nested(const QString& name, const QJsonValue& value);

    template <typename Enum, std::size_t Count>
    Enum choice(const QString& name, const EnumNames<Enum, Count>& choices)
    {
        const QString text = string(name);
        const auto found = choices.find(text);
        if (!found)
            fail(FileError::Cause::UnknownValue, name, text, choices.all().join(", "));
        return found.value_or(Enum{});
    }

private:
    JsonFields() = default;
    void adopt(const QJsonObject& source);
    void report(const FileError& fault);
    QJsonValue required(const QString& name);

    QJsonObject m_object; ///< with its names in lower case
    QString m_path;
    int m_version = 1;
    std::shared_ptr<std::optional<FileError>> m_error =
        std::make_shared<std::optional<FileError>>();
};

} // namespace raymaze
