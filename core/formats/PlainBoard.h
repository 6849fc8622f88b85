#pragma once

#include "core/base/FileError.h"

#include <QJsonObject>
#include <QMap>

namespace raymaze {

/// A board as people type it or a spreadsheet saves it, sorted into the fields of a board file.
struct PlainBoard {
    static Loaded<PlainBoard> of(const QString& text);

    /// Where a fault in one of the fields stands in the text.
    Place placeInText(const Place& inFields) const;

    QJsonObject fields;
    QMap<QString, int> lineOfField;
};

/// Whether a text that is not JSON is meant as a board: it has a row of nothing but digits.
bool looksLikePlainBoard(const QString& text);

} // namespace raymaze
