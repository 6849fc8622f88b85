#pragma once

#include "editor/document/Document.h"
#include "editor/page/Icons.h"
#include "render/art/TilePictures.h"
#include "render/widgets/Keys.h"
#include "render/widgets/Restyle.h"

#include <QEvent>
#include <QMainWindow>

#include <functional>

class QDockWidget;
class QFormLayout;
class QSpinBox;

namespace raymaze {

/// The tab of one document, with its own menu and tool bar. It must not outlive the document.
class Page : public QMainWindow {
    Q_OBJECT

public:
    Document& document() const { return m_document; }
    QMenu& menu() const { return *m_menu; }
    QToolBar& toolBar() const { return *m_toolBar; }
    /// Adds a command to a menu. Its shortcut works while this page is the one shown.
    QAction* addCommand(QMenu& menu, const LiveText& text, const Shortcuts& shortcuts,
                        const std::function<void()>& run);

    /// Shows where a problem is.
    virtual void showPlace(Square place) = 0;
    /// Explains what the page's buttons and menus do not show.
    virtual QString help() const = 0;
    virtual void cut() { copy(); }
    virtual void copy() {}
    virtual void paste() {}
    /// These two serve the command Play from Here.
    virtual bool canPlayFromCursor() const { return false; }
    virtual Playtest playtestFromCursor() const { return m_document.playtest(); }
    /// Returns the page of the part that is open inside this one, or else this page.
    virtual Page& innermost() { return *this; }
    /// Returns where the author has put the panels, for the next page of this kind.
    virtual QByteArray layoutToKeep() const { return saveState(); }
    /// Tells a page that shows Uncanny's pictures which of them to blur.
    virtual void setPicturePolicy(PicturePolicy /*policy*/) {}

signals:
    void innermostChanged();
    /// Asks for a new tab with this content.
    void openRequested(const raymaze::AnyFile& content);

protected:
    /// Produces a file of the kind that the path's suffix names. It is ignored after cancelling.
    using Exporter = std::function<QByteArray(const QString& path, const ProgressCallback&)>;

    Page(Document& document, const LiveText& menuTitle);

    /// Adds a command to both the page's menu and its tool bar.
    QAction* addToolBarCommand(Icon icon, const LiveText& text, const Shortcuts& shortcuts,
                               const std::function<void()>& run);

    QSpinBox* createRuleseedField(const std::function<void(int, Document::Gesture)>& change);
    /// Adds a row that names the rules. It is shown only for an author's own rules, or for Released
    /// with a ruleseed that the original module does not have.
    void addVariantNote(QFormLayout& form, const std::function<RulesChoice()>& rules);

    /// Asks where to export, writes the file, and reports a failure. `contentFor` runs on another
    /// thread, so it must hold its own copy of all that it reads.
    void exportTo(const QStringList& filters, const Exporter& contentFor);
    void reportBadPaste(const FileError& error);

private:
    Document& m_document;
    QToolBar* m_toolBar;
    // This must not be the first child: in Qt 6.4, setFocusProxy() cuts the Tab order if the first
    // child is a window.
    QMenu* m_menu;
};

/// Adds a panel that the author can move, but not close. Its place is saved under `name`.
QDockWidget* addDock(QMainWindow& window, Qt::DockWidgetArea area, const QString& name,
                     const LiveText& title, QWidget* content);

/// Tells a widget whether it is short of room, after every change of its size or of the text size.
/// With large text in a small window, it can then hide the parts that are not essential.
class CrampedWatcher : public QObject {
public:
    /// The widget owns the watcher, and is cramped when it is less than `linesNeeded` lines high.
    CrampedWatcher(QWidget* widget, int linesNeeded, std::function<void(bool isCramped)> adapt)
        : QObject(widget), m_widget(*widget), m_linesNeeded(linesNeeded), m_adapt(std::move(adapt))
    {
        widget->installEventFilter(this);
        afterRestyle(widget, [this] { measure(); });
    }

protected:
    bool eventFilter(QObject* /*widget*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize)
            measure();
        return false;
    }

private:
    void measure() { m_adapt(m_widget.height() < m_linesNeeded * m_widget.fontMetrics().height()); }

    const QWidget& m_widget;
    int m_linesNeeded;
    std::function<void(bool)> m_adapt;
};

} // namespace raymaze
