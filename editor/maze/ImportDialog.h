#pragma once

#include "editor/maze/MazeDocument.h"

#include <QDialog>
#include <QFutureWatcher>

class QLabel;

namespace raymaze {

class CornerPicker;

/// Lets the author correct the import of another program's maze, and shows the result at once.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `first` may lack a result, if no maze was found.
    ImportDialog(QWidget* parent, MazeDocument::Import first);

    /// Runs the dialog, and returns the adjusted import, or nothing if the author cancels.
    static std::optional<MazeDocument::Import> adjust(QWidget* parent, MazeDocument::Import first);

private:
    class ResultView;

    QWidget* createLegend();
    void readAgain();
    void finishReading();
    void showResult(const std::optional<FileError>& error);

    MazeDocument::Import m_import;
    /// Whether the options have changed since the reading that is under way began.
    bool m_isOutdated = false;
    bool m_isReading = false;
    QFutureWatcher<Loaded<ImportedMaze>> m_reading;
    CornerPicker* m_picker = nullptr;
    ResultView* m_view;
    QPushButton* m_swap;
    QLabel* m_notice;
    QPushButton* m_ok = nullptr;
};

} // namespace raymaze
