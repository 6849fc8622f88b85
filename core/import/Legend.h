#pragma once

#include "core/import/Sketch.h"

#include <QHash>

namespace raymaze {

/// A grid of symbols, before it is known what they stand for.
struct SymbolRows {
    /// Returns its index among `symbols`.
    int indexOf(const QString& symbol);

    /// A number is written in its shortest form.
    QStringList symbols;
    Grid<int> indices;

private:
    QHash<QString, int> m_indexOfSymbol;
};

/// Works out which symbols are wall, floor, start and exit, as far as the options do not say.
/// Nothing if the symbols do not lie as those of a maze do.
std::optional<Sketch> readByLegend(const SymbolRows& rows, const ImportOptions& options);

} // namespace raymaze
