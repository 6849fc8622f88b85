#pragma once

#include "core/wording/TextSection.h"
#include "editor/board/BoardDiagram.h"

#include <array>

class QLabel;
class QStackedWidget;
class QTextEdit;

namespace raymaze {

class LiveLabel;
class RulesDocument;
class StatsPlots;

/// A diagram whose tiles can be pointed at, with the mouse or with the arrow keys.
class SampleBoard : public BoardDiagram {
    Q_OBJECT

public:
    SampleBoard();

    /// Explains the exits of the tile under the mouse, or else of the tile at the cursor.
    std::optional<TextSection> working() const;
    bool isUnderMouse() const { return m_underMouse.has_value(); }

signals:
    /// The tile that is pointed at has changed, perhaps to none.
    void pointed();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Square> pointedTile() const;

    std::optional<Square> m_underMouse;
    Square m_cursor;
};

/// Shows a sample board of each size under a ruleset, and plots over many boards. While a tile is
/// pointed at, the explanation of its exits takes the place of the plots.
class StatsView : public QWidget {
    Q_OBJECT

public:
    explicit StatsView(const RulesDocument& document);

signals:
    /// The author wants to open a sample as a board.
    void sampleChosen(const raymaze::BoardDefinition& board);

private:
    /// The place of one sample. The sizes take the places in their order.
    struct Sample {
        QWidget* cell = nullptr;
        SampleBoard* board = nullptr;
        QLabel* caption = nullptr;
        QWidget* buttons = nullptr;
        /// How often the author has asked for another.
        std::size_t draws = 0;
    };

    void createSample(std::size_t place);
    /// Returns nothing if the place has no size, or its size has no board.
    std::optional<Board> boardAt(std::size_t place) const;
    void showSample(std::size_t place);
    void showSamples();
    void showWorking();

    const RulesDocument& m_document;
    std::array<Sample, boardSizes.size()> m_samples;
    LiveLabel* m_hint;
    QStackedWidget* m_below;
    StatsPlots* m_plots;
    QTextEdit* m_working;
};

} // namespace raymaze
