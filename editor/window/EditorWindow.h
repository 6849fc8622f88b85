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
        /// The file that remembers the recent files, the open tabs and the layout of the window.
        QString stateFile;
    };

    EditorWindow(const Places& places, RendererKind renderer);

    /// Shows the window, offers to recover what a crash left, and opens last time's tabs and the
    /// given file. If nothing is open then, it starts a new maze.
    void begin(const QString& path = {});
    /// Does the same for a maze that the game has imported.
    void beginWith(const ImportSource& source);
    DocumentTabs& tabs() const { return *m_tabs; }

signals:
    /// Asks for a play-test of a document, or of a pack's item, that has no errors.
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
    /// Adds an action that is enabled only while a document is open.
    QAction* addDocumentAction(QMenu* menu, const LiveText& text, const Shortcuts& shortcuts,
                               const std::function<void()>& run);
    void reopenTabs();
    void followCurrentPage();
    void showTitle();
    void play(const Playtest& playtest);
    /// Reads an entry of the state file.
    QVariant stored(const QString& key) const;
    /// Writes entries of the state file. A failure changes nothing, and is not worth a warning.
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
