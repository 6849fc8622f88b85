#pragma once

#include <QStringList>

#include <variant>
#include <vector>

namespace raymaze {

/// A titled piece of explanation, in plain text, that can be shown as HTML or on a terminal.
class TextSection {
public:
    /// Its first row is the heading.
    using Table = QList<QStringList>;

    explicit TextSection(QString title) : m_title(std::move(title)) {}

    TextSection& operator<<(const QString& paragraph);
    TextSection& operator<<(const Table& table);

    QString html() const;
    QString plainText() const;
    /// Makes a sentence of each row of a table, because a voice would run the rows together.
    QString spoken() const;

private:
    QString m_title;
    std::vector<std::variant<QString, Table>> m_parts;
};

using TextSections = QList<TextSection>;

QString htmlOf(const TextSections& sections);

} // namespace raymaze
