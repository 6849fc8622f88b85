#pragma once

#include "core/import/Sketch.h"

#include <QHash>

namespace raymaze {

/// A grid of symbols, before it is known what they stand for.
struct SymbolRows {
    /// Returns a symbol's index among `symbols`, and adds it if it is new.
    int indexOf(const QString& symbol);

    /// The distinct symbols. Numbers are written in their shortest form.
    QStringList symbols;
    Grid<int> indices;

private:
    QHash<QString, int> m_indexOfSymbol;
};

/// Works out which symbols are wall, floor, start and exit, as far as the options do not say.
/// Returns nothing if the symbols are not arranged like a maze.
std::optional<Sketch> readByLegend(const SymbolRows& rows, const ImportOptions& options);

} // namespace raymaze
