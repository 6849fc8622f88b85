#pragma once

#include "core/formats/JsonFields.h"

namespace raymaze {

/// Writes a file's fields in the order given, indented, with one list item a line.
/// QJsonDocument would sort them, and bury the format in the middle.
class JsonWriter {
public:
    JsonWriter() = default;
    JsonWriter(const QString& format, int version)
    {
        add("format", format);
        add("version", version);
    }

    void add(const QString& name, const QJsonValue& value) { addText(name, jsonText(value)); }
    void add(const QString& name, const JsonWriter& object) { addText(name, object.text()); }

    /// Nests a whole file of another format.
    void addFile(const QString& name, const QByteArray& file)
    {
        addText(name, QString::fromUtf8(file).trimmed());
    }

    void addUnlessEmpty(const QString& name, const QString& text)
    {
        if (!text.isEmpty())
            add(name, text);
    }
    void addUnlessEmpty(const QString& name, const JsonWriter& object)
    {
        if (!object.m_lines.isEmpty())
            add(name, object);
    }
    void addList(const QString& name, QStringList items)
    {
        for (QString& item : items)
            item = jsonText(item);
        addJsonList(name, items);
    }

    /// Adds a list whose items are JSON already.
    void addJsonList(const QString& name, const QStringList& items)
    {
        addText(name, block(u'[', items, u']'));
    }

    QString text() const { return block(u'{', m_lines, u'}'); }
    QByteArray bytes() const { return text().toUtf8() + '\n'; }
    QByteArray bytesOnOneLine() const { return textOnOneLine().toUtf8() + '\n'; }
    QString textOnOneLine() const
    {
        QStringList lines = text().split(u'\n');
        for (QString& line : lines)
            line = line.trimmed() + (line.endsWith(u',') ? " " : "");
        return lines.join(QString());
    }

private:
    static QString block(QChar open, const QStringList& lines, QChar close)
    {
        QString body = u'\n' + lines.join(",\n");
        return open + body.replace(u'\n', "\n  ") + u'\n' + close;
    }

    void addText(const QString& name, const QString& value)
    {
        m_lines.append(jsonText(name) + ": " + value);
    }

    QStringList m_lines;
};

} // namespace raymaze
