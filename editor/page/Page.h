#pragma once

#include "editor/document/Document.h"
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

/// The tab of one document, with a menu and a tool bar of its own. It must not outlive the
/// document.
class Page : public QMainWindow {
    Q_OBJECT

public:
    Document& document() const { return m_document; }
    QMenu& menu() const { return *m_menu; }

    /// Shows where a problem is.
    virtual void showPlace(Square place) = 0;
    /// What cannot be seen from its buttons and menus.
    virtual QString help() const = 0;
    virtual void cut() { copy(); }
    virtual void copy() {}
    virtual void paste() {}
    /// For Play from Here.
    virtual bool canPlayFromCursor() const { return false; }
    virtual Playtest playtestFromCursor() const { return m_document.playtest(); }
    /// The page of the part of the document that is open inside this one, or else this one.
    virtual Page& innermost() { return *this; }
    /// For a page that shows Uncanny's pictures.
    virtual void setPicturePolicy(PicturePolicy /*policy*/) {}

signals:
    void innermostChanged();

protected:
    /// Gives the bytes of a file, whose kind its path tells. They are ignored after cancelling.
    using Exporter = std::function<QByteArray(const QString& path, const ProgressCallback&)>;

    Page(Document& document, const LiveText& menuTitle);

    QToolBar& toolBar() const { return *m_toolBar; }
    /// Its shortcut works while this page is the one shown.
    QAction* addCommand(QMenu& menu, const LiveText& text, const Shortcuts& shortcuts,
                        const std::function<void()>& run);
    /// Adds a command to both the page's menu and its tool bar.
    QAction* addToolBarCommand(const LiveText& text, const Shortcuts& shortcuts,
                               const std::function<void()>& run);

    QSpinBox* createRuleseedField(const std::function<void(int, Document::Gesture)>& change);
    /// A row that names the rules while they are an author's own, or Released under a ruleseed that
    /// the module does not have.
    void addVariantNote(QFormLayout& form, const std::function<RulesChoice()>& rules);

    /// Asks for a file with one of the filters, and reports if writing it fails. `contentFor`
    /// runs off the UI thread, on the terms of backgroundPool().
    void exportTo(const QStringList& filters, const Exporter& contentFor);
    void reportBadPaste(const FileError& error);

private:
    Document& m_document;
    QToolBar* m_toolBar;
    // Not first: in Qt 6.4, setFocusProxy() cuts the Tab order if the first child is a window.
    QMenu* m_menu;
};

/// A panel that the author can move, but not close. Its place is remembered by its name.
QDockWidget* addDock(QMainWindow& window, Qt::DockWidgetArea area, const QString& name,
                     const LiveText& title, QWidget* content);

/// Tells a widget whether it is cramped, now and after every change of its size or of the text
/// size. Large text in a small window leaves no room for what the menus offer too.
class CrampedWatcher : public QObject {
public:
    /// The widget owns it, and is cramped if fewer than so many lines of text fit its height.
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
