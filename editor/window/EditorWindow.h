#pragma once

#include "editor/document/Document.h"
#include "render/view/SceneView.h"
#include "render/widgets/Keys.h"

#include <QMainWindow>
#include <QPointer>

namespace raymaze {

class DocumentTabs;
class HistoryList;
class ProblemList;
struct ImportSource;

/// The editor's window: menus, the documents and their problems. It knows nothing of the games.
class EditorWindow : public QMainWindow {
    Q_OBJECT

public:
    struct Places {
        QString recoveryFolder;
        /// For the recent files, the open tabs and the places of the docks.
        QString stateFile;
    };

    EditorWindow(const Places& places, RendererKind renderer);

    /// Shows the window, offers what a crash left, and opens the tabs of last time and the file, or
    /// else a new maze.
    void begin(const QString& path = {});
    /// The same, with a maze that the game has imported.
    void beginWith(const ImportSource& source);
    DocumentTabs& tabs() const { return *m_tabs; }

signals:
    /// The document has no errors, or a pack's first item to play has none.
    void playRequested(const raymaze::Playtest& playtest);

protected:
    bool focusNextPrevChild(bool isForward) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showAndRestore();
    void paste();
    void addFileMenu();
    void addEditMenu();
    void addUndoActions(QMenu* menu);
    void addHelpMenu();
    /// Enabled while a document is open.
    QAction* addDocumentAction(QMenu* menu, const LiveText& text, const Shortcuts& shortcuts,
                               const std::function<void()>& run);
    void reopenTabs();
    void followCurrentPage();
    void showTitle();
    void play(const Playtest& playtest);
    /// Reads an entry of the state file.
    QVariant stored(const QString& key) const;
    /// Writes entries of the state file. A failure leaves it as it was, which is not worth a
    /// warning.
    void store(const QVariantMap& changes) const;

    QString m_stateFile;
    DocumentTabs* m_tabs;
    ProblemList* m_problems;
    HistoryList* m_history;
    QAction* m_playFromHere = nullptr;
    QToolBar* m_toolBar;
    QList<QAction*> m_documentActions;
    QList<QPointer<QAction>> m_pageMenus;
    QMenu* m_helpMenu = nullptr;
};

} // namespace raymaze
