#pragma once

#include <QWidget>

class QLabel;

namespace raymaze {

class MazeDocument;
struct MazeAnalysis;

/// A maze's name, game, facing and look, and the figures of its analysis.
class MazeProperties : public QWidget {
    Q_OBJECT

public:
    explicit MazeProperties(MazeDocument& document);

private:
    void showFigures();
    static QString perfection(const MazeAnalysis& analysis);

    MazeDocument& m_document;
    QLabel* m_figures;
};

} // namespace raymaze
