#include "core/import/Legend.h"

#include <algorithm>
#include <numeric>

namespace raymaze {

namespace {

/// Guesses what each symbol stands for, from how often it occurs in all and on the border.
class LegendMaker {
public:
    explicit LegendMaker(const SymbolRows& rows)
        : m_symbols(rows.symbols)
        , m_counts(m_symbols.size())
        , m_onBorder(m_symbols.size())
        , m_kinds(m_symbols.size(), SquareKind::Floor)
    {
        for (const Square square : rows.indices.squares()) {
            ++m_counts[rows.indices[square]];
            m_onBorder[rows.indices[square]] += int(rows.indices.isOnEdge(square));
        }
        for (int symbol = 0; symbol < m_symbols.size(); ++symbol) {
            if (isNumber(symbol))
                m_numbers.push_back(symbol);
        }
        m_squares = std::accumulate(m_counts.begin(), m_counts.end(), 0);
        m_border = std::accumulate(m_onBorder.begin(), m_onBorder.end(), 0);
    }

    /// Decides which symbols are wall. Returns whether the result looks like a maze.
    bool chooseWalls(const QStringList& given)
    {
        if (!given.isEmpty()) {
            for (int symbol = 0; symbol < m_symbols.size(); ++symbol)
                m_kinds[symbol] =
                    given.contains(m_symbols[symbol]) ? SquareKind::Wall : SquareKind::Floor;
            return true;
        }
        int numbered = 0;
        for (const int symbol : m_numbers)
            numbered += m_counts[symbol];
        const int zero = int(m_symbols.indexOf("0"));
        const bool zeroIsFloor = 10 * numbered >= 8 * m_squares && zero >= 0 &&
                                 m_numbers.size() > 1 && 10 * m_onBorder[zero] < 9 * m_border;
        return zeroIsFloor ? chooseAllButZero(zero) : chooseBorder();
    }

    void chooseMarks()
    {
        for (int symbol = 0; symbol < m_symbols.size(); ++symbol) {
            const std::optional<SquareKind> mark =
                m_symbols[symbol].size() == 1 ? markInGrid(m_symbols[symbol][0]) : std::nullopt;
            // A letter that fills the passages, as F for floor or P for path does, marks nothing.
            if (mark && m_kinds[symbol] == SquareKind::Floor &&
                m_counts[symbol] <= std::max(m_squares / 10, 3))
                m_kinds[symbol] = *mark;
        }
        const auto isMark = [](SquareKind kind) {
            return kind == SquareKind::Start || kind == SquareKind::Exit;
        };
        if (std::ranges::any_of(m_kinds, isMark))
            return;

        std::vector<int> ends{int(m_symbols.indexOf("A")), int(m_symbols.indexOf("B"))};
        if (m_numbers.size() == 4 && m_symbols.contains("0") && m_symbols.contains("1")) {
            ends = m_numbers;
            std::erase_if(ends, [this](int symbol) {
                return m_symbols[symbol] == "0" || m_symbols[symbol] == "1";
            });
            std::ranges::sort(ends, {},
                              [this](int symbol) { return m_symbols[symbol].toDouble(); });
        }
        if (std::ranges::all_of(
                ends, [this](int symbol) { return symbol >= 0 && m_counts[symbol] == 1; })) {
            m_kinds[ends[0]] = SquareKind::Start;
            m_kinds[ends[1]] = SquareKind::Exit;
            m_assumptions.push_back({Assumption::Kind::SymbolsAreStartAndExit,
                                     m_symbols[ends[0]] + u' ' + m_symbols[ends[1]]});
        }
    }

    Sketch apply(const SymbolRows& rows, const std::map<QString, SquareKind>& given)
    {
        Sketch sketch{.maze = {{rows.indices.width(), rows.indices.height()}},
                      .symbolAt = rows.indices};
        QStringList walls;
        QStringList floors;
        for (int symbol = 0; symbol < m_symbols.size(); ++symbol) {
            const QString& text = m_symbols[symbol];
            const SquareKind kind = given.contains(text) ? given.at(text) : m_kinds[symbol];
            sketch.legend.push_back({text, kind});
            if (kind == SquareKind::Wall)
                walls << text;
            else if (kind == SquareKind::Floor && text != " " && text != "." &&
                     (text != "0" || m_isWallByBorder))
                floors << text;
        }
        for (const Square square : rows.indices.squares())
            sketch.maze.grid[square] = sketch.legend[rows.indices[square]].kind;

        using enum Assumption::Kind;
        if (!walls.isEmpty())
            sketch.assumptions.push_back(
                {m_isWallByBorder && given.empty() ? BorderIsWall : SymbolsAreWall,
                 walls.join(u' ')});
        if (!floors.isEmpty() && floors != QStringList{"1"})
            sketch.assumptions.push_back({SymbolsAreFloor, floors.join(u' ')});
        std::ranges::copy(m_assumptions, std::back_inserter(sketch.assumptions));
        return sketch;
    }

private:
    bool isNumber(int symbol) const
    {
        bool isIt = false;
        std::ignore = m_symbols[symbol].toDouble(&isIt);
        return isIt;
    }

    bool chooseAllButZero(int zero)
    {
        int open = m_squares;
        for (const int symbol : m_numbers) {
            m_kinds[symbol] = symbol == zero ? SquareKind::Floor : SquareKind::Wall;
            open -= symbol == zero ? 0 : m_counts[symbol];
        }
        // A table of measurements, a board or a list of cells' walls has few zeros among many
        // numbers.
        constexpr std::size_t fewNumbers = 4;
        return m_numbers.size() <= fewNumbers
                   ? 10 * open >= m_squares
                   : 10 * m_counts[zero] >= 3 * m_squares && 4 * m_onBorder[zero] <= m_border;
    }

    bool chooseBorder()
    {
        std::vector<int> drawn = m_onBorder;
        // Blanks do not count, because they surround a maze that is not a rectangle.
        if (const qsizetype blank = m_symbols.indexOf(" "); blank >= 0)
            drawn[blank] = 0;
        const auto wall = std::ranges::max_element(drawn) - drawn.begin();
        m_kinds[wall] = SquareKind::Wall;
        m_isWallByBorder = true;

        std::vector<int> counts = m_counts;
        std::ranges::sort(counts, std::greater());
        counts.resize(3);
        // The last test rules out prose, in which no three symbols fill most of the text.
        return 10 * drawn[wall] >= 6 * std::accumulate(drawn.begin(), drawn.end(), 0) &&
               4 * drawn[wall] >= m_border &&
               10 * (counts[0] + counts[1] + counts[2]) >= 8 * m_squares;
    }

    const QStringList& m_symbols;
    std::vector<int> m_counts;
    std::vector<int> m_onBorder;
    std::vector<int> m_numbers;
    int m_squares = 0;
    int m_border = 0;
    std::vector<SquareKind> m_kinds;
    bool m_isWallByBorder = false;
    std::vector<Assumption> m_assumptions;
};

} // namespace

int SymbolRows::indexOf(const QString& symbol)
{
    if (const auto known = m_indexOfSymbol.constFind(symbol); known != m_indexOfSymbol.constEnd())
        return *known;
    // Spreadsheets and NumPy write 1 as 1.0 or 1.000e+00.
    bool isNumber = false;
    const double number = symbol.normalized(QString::NormalizationForm_KC).toDouble(&isNumber);
    const QString shortest = isNumber ? QString::number(number + 0.0, 'g', 12) : symbol;
    if (!m_indexOfSymbol.contains(shortest)) {
        m_indexOfSymbol.insert(shortest, int(symbols.size()));
        symbols << shortest;
    }
    return *m_indexOfSymbol.insert(symbol, m_indexOfSymbol.value(shortest));
}

std::optional<Sketch> readByLegend(const SymbolRows& rows, const ImportOptions& options)
{
    constexpr int mostSymbols = 256;
    if (rows.symbols.size() < 2 || rows.symbols.size() > mostSymbols)
        return std::nullopt;
    LegendMaker legend(rows);
    if (!legend.chooseWalls(options.wallSymbols))
        return std::nullopt;
    legend.chooseMarks();
    return legend.apply(rows, options.meanings);
}

} // namespace raymaze
