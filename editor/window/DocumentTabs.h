#pragma once

#include "editor/document/Document.h"
#include "editor/document/FileWatcher.h"
#include "editor/document/RecoveryCopy.h"
#include "render/art/TilePictures.h"
#include "render/view/SceneView.h"

#include <QTabWidget>
#include <QUndoGroup>

namespace raymaze {

class Page;

/// The open documents, one to a tab. It saves and closes them, and keeps their recovery copies.
class DocumentTabs : public QTabWidget {
    Q_OBJECT

public:
    DocumentTabs(QString recoveryFolder, RendererKind renderer);
    ~DocumentTabs() override;

    QUndoGroup& undoGroup() { return m_undoGroup; }
    Page* currentPage() const;
    /// Passes on the player's settings for Uncanny's pictures. Until it is called, none are shown.
    void setPicturePolicy(PicturePolicy policy);

    void add(std::unique_ptr<Document> document, std::unique_ptr<RecoveryCopy> copy = {});
    /// Opens a file in a new tab, or shows the tab that it already has.
    void openFile(const QString& path);

    /// These return false if the author cancels, or a save fails.
    bool save(int index, bool asksForPath);
    bool closeTab(int index);
    /// Closes every tab, and returns the paths that were open, or nothing if the author cancels.
    std::optional<QStringList> closeAll();

    /// Returns the layout of the docks for each kind of page, as the last one to close had it.
    const QVariantMap& pageLayouts() const { return m_pageLayouts; }
    void setPageLayouts(QVariantMap layouts) { m_pageLayouts = std::move(layouts); }

    void writeRecoveryCopies();
    void offerRecovery();

signals:
    void fileUsed(const QString& path);
    void titlesChanged();
    /// A part of a document has been opened or closed inside its page.
    void innermostPageChanged();

private:
    static QString describe(const RecoveryCopy& copy);
    struct Entry {
        std::unique_ptr<Document> document;
        std::unique_ptr<RecoveryCopy> copy;
        std::unique_ptr<Page> page;
        QString readFrom;
    };

    bool saveAs(int index);
    /// Saves a document under a path, and closes any other tab that had that file open.
    bool saveTo(int index, const QString& path, Document::IdChoice id = Document::IdChoice::Keep);
    QStringList paths() const;
    void reloadUnmodified();
    bool mayClose(int index);
    void remove(int index);
    void showTitles();

    QString m_recoveryFolder;
    RendererKind m_renderer;
    PicturePolicy m_pictures{.numbersOnly = true};
    QUndoGroup m_undoGroup;
    FileWatcher m_watcher;
    std::vector<Entry> m_entries; ///< in the order of the tabs
    QVariantMap m_pageLayouts;
    int m_untitledCount = 0;
    bool m_hasWarnedOfCopies = false;
};

} // namespace raymaze
