#pragma once

#include <QStringList>

#include <variant>
#include <vector>

namespace raymaze {

/// A titled piece of explanation, in plain text, that can be shown as HTML or on a terminal.
class Passage {
public:
    /// Its first row is the heading.
    using Table = QList<QStringList>;

    explicit Passage(QString title) : m_title(std::move(title)) {}

    Passage& operator<<(const QString& paragraph);
    Passage& operator<<(const Table& table);

    QString html() const;
    QString plainText() const;

private:
    QString m_title;
    std::vector<std::variant<QString, Table>> m_parts;
};

using Passages = QList<Passage>;

QString htmlOf(const Passages& passages);

} // namespace raymaze
