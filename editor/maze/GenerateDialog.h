#pragma once

#include "core/course/ModeMazes.h"
#include "editor/page/FormDialog.h"

#include <QFutureWatcher>
#include <QImage>
#include <QRegion>

class QLineEdit;

namespace raymaze {

/// What to generate and, for a part of a maze, where it goes. Another thread works on a copy of it.
struct GenerateRequest {
    std::optional<Maze> generate() const;

    MazeRecipe recipe;
    /// A picture that is stretched over the cells. If it is null, the layout's own shape holds.
    QImage silhouette;
    std::shared_ptr<const Maze> surroundings;
    QRegion region;
};

/// Asks how to generate a maze, and shows the maze as the answers change.
class GenerateDialog : public FormDialog {
    Q_OBJECT

public:
    /// If the request's layout has a shape, that is offered as what the author has drawn.
    GenerateDialog(QWidget* parent, const QString& title, GenerateRequest request, int most);

    /// Shows the dialog until all the mazes that it asks for can be made, or the author cancels.
    std::vector<Maze> run();

private:
    enum class Outline { Rectangle, Word, Picture, AsDrawn };

    QSpinBox* addField(const QString& label, int& value, int lowest, int highest);
    void addKindField();
    void addOutlineFields();
    void setOutline(Outline outline);
    /// Takes a silhouette, and gives the maze its proportions. A null one is the rectangle.
    void setSilhouette(const QImage& silhouette, int leastCellsHigh);
    void choosePicture();
    void updatePreview();
    void showPreview(const std::optional<Maze>& maze);
    /// Says why the maze is not what was asked for. Returns an empty text if it is.
    QString shortfall(const std::optional<Maze>& maze) const;

    GenerateRequest m_request;
    const Layout m_asDrawn;
    int m_count = 1;
    QSpinBox* m_wide = nullptr;
    QSpinBox* m_high = nullptr;
    QComboBox* m_outline = nullptr;
    QLineEdit* m_word = nullptr;
    /// The fields that have no effect on a puzzle maze.
    QList<QWidget*> m_classicFields;
    QLabel* m_preview;
    QFutureWatcher<std::optional<Maze>> m_previewWork;
    bool m_isPreviewOutdated = false;
};

} // namespace raymaze
