#include "editor/window/EditorWindow.h"

#include "core/base/Background.h"
#include "core/wording/ProblemWords.h"
#include "core/wording/Samples.h"
#include "editor/board/BoardDocument.h"
#include "editor/maze/MazeDocument.h"
#include "editor/page/Page.h"
#include "editor/rules/RulesDocument.h"
#include "editor/window/DocumentKinds.h"
#include "editor/window/DocumentTabs.h"
#include "editor/window/ProblemList.h"
#include "render/widgets/ProgressDialog.h"
#include "render/widgets/Prompts.h"
#include "render/widgets/TabKey.h"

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
#include <QtConcurrentRun>

namespace raymaze {

EditorWindow::EditorWindow(const Places& places, RendererKind renderer)
    : m_recentFilesList(places.recentFilesList)
    , m_tabs(new DocumentTabs(places.recoveryFolder, renderer))
    , m_problems(new ProblemList)
    , m_toolBar(addToolBar(tr("Documents")))
{
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(m_tabs);
    m_toolBar->setMovable(false);
    auto* dock = new QDockWidget(tr("Problems"));
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    dock->setWidget(m_problems);
    addDockWidget(Qt::BottomDockWidgetArea, dock);
    addFileMenu();
    addEditMenu();
    addHelpMenu();
    resize(QSize(1320, 900).boundedTo(screen()->availableSize() * 0.94));

    connect(m_tabs, &QTabWidget::currentChanged, this, &EditorWindow::followCurrentPage);
    connect(m_tabs, &DocumentTabs::titlesChanged, this, &EditorWindow::showTitle);
    connect(m_tabs, &DocumentTabs::fileUsed, this, &EditorWindow::remember);
    connect(m_problems, &ProblemList::placeChosen, this,
            [this](Square place) { m_tabs->currentPage()->showPlace(place); });
    qApp->installEventFilter(this);
    followCurrentPage();
}

void EditorWindow::begin(const QString& path)
{
    show();
    raise();
    activateWindow();
    m_tabs->offerRecovery();
    if (!path.isEmpty())
        m_tabs->openFile(path);
    if (m_tabs->count() == 0)
        m_tabs->add(createDocument(MazeDocument::blank()));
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
            text, shortcut, this, [this, blank] { m_tabs->add(createDocument(blank())); }));
    };
    addNew(tr("New &Maze"), QKeySequence::New, MazeDocument::blank);
    addNew(tr("New &Ruleseed"), tr("Ctrl+R"), RulesDocument::blank);
    addNew(tr("New &Board"), tr("Ctrl+B"), [] { return std::vector{BoardDocument::blank()}; });
    m_toolBar->addAction(file->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        for (const QString& path : QFileDialog::getOpenFileNames(
                 this, {}, {}, tr("Raymaze files (*.raymaze *.ruleseed *.uncanny);;All files (*)")))
            m_tabs->openFile(path);
    }));

    QMenu* recent = file->addMenu(tr("Open Rece&nt"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), this,
                              [this, path] { m_tabs->openFile(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* examples = file->addMenu(tr("Sam&ples"));
    for (const Sample& sample : samples())
        examples->addAction(sample.title, this,
                            [this, path = sample.path] { m_tabs->openFile(path); });

    file->addSeparator();
    m_toolBar->addAction(addForDocument(file, tr("&Save"), QKeySequence::Save,
                                        [this] { m_tabs->save(m_tabs->currentIndex(), false); }));
    addForDocument(file, tr("Save &As…"), tr("Ctrl+Shift+S"),
                   [this] { m_tabs->save(m_tabs->currentIndex(), true); });
    addForDocument(file, tr("&Close"), tr("Ctrl+W"),
                   [this] { m_tabs->closeTab(m_tabs->currentIndex()); });
    file->addSeparator();
    m_toolBar->addAction(addForDocument(file, tr("▶ P&lay"), Qt::Key_F5, [this] { play(); }));
    file->addAction(tr("Close the &Editor"), tr("Ctrl+Q"), this, &QWidget::close);
}

void EditorWindow::addEditMenu()
{
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_tabs->undoGroup().createUndoAction(this);
    QAction* redo = m_tabs->undoGroup().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    edit->addActions({undo, redo});
    m_toolBar->addSeparator();
    m_toolBar->addActions({undo, redo});
    edit->addSeparator();
    addForDocument(edit, tr("Cu&t"), QKeySequence::Cut, [this] { m_tabs->currentPage()->cut(); });
    addForDocument(edit, tr("&Copy"), QKeySequence::Copy,
                   [this] { m_tabs->currentPage()->copy(); });
    addForDocument(edit, tr("&Paste"), QKeySequence::Paste,
                   [this] { m_tabs->currentPage()->paste(); });
    edit->addSeparator();
    addForDocument(edit, tr("Go to the Problems, or Back"), Qt::Key_F8, [this] {
        if (m_problems->isAncestorOf(focusWidget()))
            m_tabs->currentPage()->setFocus();
        else
            m_problems->setFocus();
    });
}

void EditorWindow::addHelpMenu()
{
    m_helpMenu = menuBar()->addMenu(tr("&Help"));
    addForDocument(m_helpMenu, tr("&How to Edit"), QKeySequence::HelpContents, [this] {
        QMessageBox::information(this, tr("How to edit"),
                                 m_tabs->currentPage()->help() + "\n\n" +
                                     tr("F5 plays the document, and Menu there leads back. F8 goes "
                                        "to the problems and back."));
    });
}

void EditorWindow::followCurrentPage()
{
    Page* page = m_tabs->currentPage();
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
    const Page* page = m_tabs->currentPage();
    // Qt puts the modified mark in place of [*], and takes two of them for text.
    setWindowTitle(page ? tr("%1[*] – Raymaze Editor")
                              .arg(page->document().displayName().replace("[*]", "[*][*]"))
                        : tr("Raymaze Editor"));
    setWindowModified(page && page->document().isModified());
}

void EditorWindow::play()
{
    // The problem list of a ruleset or a very large maze may not be complete yet.
    const AnyFile content = m_tabs->currentPage()->document().content();
    const QFuture<QStringList> check = QtConcurrent::run(
        backgroundPool(), [content] { return ProblemWords::reasonsAgainstPlaying(content); });
    if (!waitWithProgress(this, tr("Checking…"), QFuture<void>(check)))
        return;
    if (const QStringList reasons = check.result(); !reasons.isEmpty()) {
        showWarning(this, tr("A document with problems cannot be played."), reasons.front());
        return;
    }
    m_tabs->writeRecoveryCopies();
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
    event->setAccepted(m_tabs->closeAll());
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
            m_tabs->openFile(url.toLocalFile());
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
