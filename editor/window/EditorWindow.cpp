#include "editor/window/EditorWindow.h"

#include "editor/board/BoardDraft.h"
#include "editor/document/Samples.h"
#include "editor/maze/MazeDraft.h"
#include "editor/rules/RulesDraft.h"
#include "editor/window/Page.h"
#include "editor/window/ProblemList.h"
#include "editor/window/Prompts.h"
#include "editor/window/TabKey.h"
#include "editor/window/Waiting.h"
#include "editor/window/Workbench.h"
#include "editor/wording/ProblemWords.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

namespace raymaze {

EditorWindow::EditorWindow(const Places& places, RendererKind renderer)
    : m_recentFilesList(places.recentFilesList)
    , m_workbench(new Workbench(places.recoveryFolder, renderer))
    , m_problems(new ProblemList)
    , m_toolBar(addToolBar(tr("Documents")))
{
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(m_workbench);
    m_toolBar->setMovable(false);
    auto* dock = new QDockWidget(tr("Problems"));
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    dock->setWidget(m_problems);
    addDockWidget(Qt::BottomDockWidgetArea, dock);
    addFileMenu();
    addEditMenu();
    addHelpMenu();
    resize(QSize(1320, 900).boundedTo(screen()->availableSize() * 0.94));

    connect(m_workbench, &QTabWidget::currentChanged, this, &EditorWindow::followCurrentPage);
    connect(m_workbench, &Workbench::titlesChanged, this, &EditorWindow::showTitle);
    connect(m_workbench, &Workbench::fileUsed, this, &EditorWindow::remember);
    connect(m_problems, &ProblemList::placeChosen, this,
            [this](Square place) { m_workbench->currentPage()->showPlace(place); });
    qApp->installEventFilter(this);
    followCurrentPage();
}

void EditorWindow::begin(const QString& path)
{
    show();
    raise();
    activateWindow();
    m_workbench->offerRecovery();
    if (!path.isEmpty())
        m_workbench->openFile(path);
    if (m_workbench->count() == 0)
        m_workbench->add(Document::of(MazeDraft::blank()));
}

QAction* EditorWindow::addForDocument(QMenu* menu, const QString& text,
                                      const QKeySequence& shortcut,
                                      const std::function<void()>& run)
{
    m_documentActions << menu->addAction(text, shortcut, this, run);
    return m_documentActions.back();
}

void EditorWindow::addFileMenu()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    const auto addNew = [&](const QString& text, const QKeySequence& shortcut,
                            const std::function<AnyFile()>& blank) {
        m_toolBar->addAction(file->addAction(
            text, shortcut, this, [this, blank] { m_workbench->add(Document::of(blank())); }));
    };
    addNew(tr("New &Maze"), QKeySequence::New, MazeDraft::blank);
    addNew(tr("New &Ruleseed"), tr("Ctrl+R"), RulesDraft::blank);
    addNew(tr("New &Board"), tr("Ctrl+B"), [] { return std::vector{BoardDraft::blank()}; });
    m_toolBar->addAction(file->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        for (const QString& path : QFileDialog::getOpenFileNames(
                 this, {}, {}, tr("Raymaze files (*.raymaze *.ruleseed *.uncanny);;All files (*)")))
            m_workbench->openFile(path);
    }));

    QMenu* recent = file->addMenu(tr("Open Rece&nt"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), this,
                              [this, path] { m_workbench->openFile(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* examples = file->addMenu(tr("Sam&ples"));
    for (const Sample& sample : samples())
        examples->addAction(sample.title, this,
                            [this, path = sample.path] { m_workbench->openFile(path); });

    file->addSeparator();
    m_toolBar->addAction(addForDocument(file, tr("&Save"), QKeySequence::Save, [this] {
        m_workbench->save(m_workbench->currentIndex(), false);
    }));
    addForDocument(file, tr("Save &As…"), tr("Ctrl+Shift+S"),
                   [this] { m_workbench->save(m_workbench->currentIndex(), true); });
    addForDocument(file, tr("&Close"), tr("Ctrl+W"),
                   [this] { m_workbench->closeTab(m_workbench->currentIndex()); });
    file->addSeparator();
    m_toolBar->addAction(addForDocument(file, tr("▶ P&lay"), Qt::Key_F5, [this] { play(); }));
    file->addAction(tr("Close the &Editor"), tr("Ctrl+Q"), this, &QWidget::close);
}

void EditorWindow::addEditMenu()
{
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_workbench->undoGroup().createUndoAction(this);
    QAction* redo = m_workbench->undoGroup().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    edit->addActions({undo, redo});
    m_toolBar->addSeparator();
    m_toolBar->addActions({undo, redo});
    edit->addSeparator();
    addForDocument(edit, tr("Cu&t"), QKeySequence::Cut,
                   [this] { m_workbench->currentPage()->cut(); });
    addForDocument(edit, tr("&Copy"), QKeySequence::Copy,
                   [this] { m_workbench->currentPage()->copy(); });
    addForDocument(edit, tr("&Paste"), QKeySequence::Paste,
                   [this] { m_workbench->currentPage()->paste(); });
    edit->addSeparator();
    addForDocument(edit, tr("Go to the Problems, or Back"), Qt::Key_F8, [this] {
        m_problems->isAncestorOf(focusWidget()) ? m_workbench->currentPage()->setFocus()
                                                : m_problems->setFocus();
    });
}

void EditorWindow::addHelpMenu()
{
    m_helpMenu = menuBar()->addMenu(tr("&Help"));
    addForDocument(m_helpMenu, tr("&How to Edit"), QKeySequence::HelpContents, [this] {
        QMessageBox::information(this, tr("How to edit"),
                                 m_workbench->currentPage()->help() + "\n\n" +
                                     tr("F5 plays the document, and Menu there leads back. F8 goes "
                                        "to the problems and back."));
    });
}

void EditorWindow::followCurrentPage()
{
    Page* page = m_workbench->currentPage();
    m_problems->setDocument(page ? &page->document() : nullptr);
    for (QAction* action : std::as_const(m_documentActions))
        action->setEnabled(page != nullptr);
    if (m_pageMenu)
        menuBar()->removeAction(m_pageMenu);
    m_pageMenu = page ? menuBar()->insertMenu(m_helpMenu->menuAction(), &page->menu()) : nullptr;
    showTitle();
}

void EditorWindow::showTitle()
{
    const Page* page = m_workbench->currentPage();
    // Qt puts the modified mark in place of [*], and takes two of them for text.
    setWindowTitle(page ? tr("%1[*] – Raymaze Editor")
                              .arg(page->document().displayName().replace("[*]", "[*][*]"))
                        : tr("Raymaze Editor"));
    setWindowModified(page && page->document().isModified());
}

void EditorWindow::play()
{
    // The problem list of a ruleset or a very large maze may not be complete yet.
    const AnyFile content = m_workbench->currentPage()->document().content();
    const auto reasons = waitFor(
        this, tr("Checking…"), [content] { return ProblemWords::reasonsAgainstPlaying(content); });
    if (!reasons)
        return;
    if (!reasons->isEmpty()) {
        showWarning(this, tr("A document with problems cannot be played."), reasons->front());
        return;
    }
    m_workbench->copyAside();
    emit playRequested(content);
}

QStringList EditorWindow::recentFiles() const
{
    return QSettings(m_recentFilesList, QSettings::IniFormat).value("recentFiles").toStringList();
}

void EditorWindow::remember(const QString& path)
{
    QStringList paths = QStringList{path} + recentFiles();
    paths.removeDuplicates();
    QSettings(m_recentFilesList, QSettings::IniFormat).setValue("recentFiles", paths.mid(0, 10));
}

bool EditorWindow::focusNextPrevChild(bool isForward)
{
    tabWithin(*this, isForward);
    return true;
}

void EditorWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_workbench->closeAll());
}

void EditorWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void EditorWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            m_workbench->openFile(url.toLocalFile());
    }
}

// A text field would keep Undo and Redo for its own history. Here they belong to the document.
bool EditorWindow::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || !watched->isWidgetType() ||
        static_cast<QWidget*>(watched)->window() != this)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

} // namespace raymaze
