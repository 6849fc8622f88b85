#pragma once

#include "core/base/Random.h"
#include "core/course/ModeMazes.h"
#include "core/maze/Maze.h"
#include "editor/page/FormDialog.h"

#include <QCoreApplication>
#include <QFutureWatcher>

#include <memory>
#include <vector>

namespace raymaze {

/// The questions that the maze page asks. Each gives nothing if it is cancelled.
class MazeDialogs {
    Q_DECLARE_TR_FUNCTIONS(MazeDialogs)

public:
    static std::optional<Maze> builtInLevel(QWidget* parent, Mode mode);
    static std::optional<QSize> size(QWidget* parent, const Maze& maze);
};

/// Asks how to generate a maze, and shows the maze as the answers change.
class GenerateDialog : public FormDialog {
    Q_OBJECT

public:
    /// Up to `most`, for seeds that follow one another. None if it is cancelled.
    static std::vector<Maze> mazes(QWidget* parent, Mode mode, int most);
    /// The maze with a part of it, from cellsWithin(), carved anew.
    static std::optional<Maze> carving(QWidget* parent, std::shared_ptr<const Maze> maze,
                                       const QRect& cells);

private:
    /// What is asked for, and where it goes. It is a value, so that another thread can carry it
    /// out.
    struct Request {
        std::optional<Maze> generate() const;

        MazeRecipe recipe;
        std::shared_ptr<const Maze> surroundings;
        QRect cells;
    };

    GenerateDialog(QWidget* parent, const QString& title, Request request, int most);

    void addField(const QString& label, int& value, int lowest, int highest);
    void updatePreview();
    void showPreview(const std::optional<Maze>& maze);
    /// Why the maze is not what was asked for, if it is not.
    QString shortfall(const std::optional<Maze>& maze) const;
    std::vector<Maze> run();

    Request m_request;
    int m_count = 1;
    QLabel* m_preview;
    QFutureWatcher<std::optional<Maze>> m_previewWork;
    bool m_isPreviewOutdated = false;
};

} // namespace raymaze
