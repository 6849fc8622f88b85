#include "editor/window/EditorWindow.h"

#include "core/formats/IniFile.h"
#include "core/wording/ImportWords.h"
#include "core/wording/Samples.h"
#include "core/wording/UserText.h"
#include "editor/board/BoardDocument.h"
#include "editor/maze/MazeDocument.h"
#include "editor/page/Page.h"
#include "editor/rules/RulesDocument.h"
#include "editor/window/DockLists.h"
#include "editor/window/DocumentOpening.h"
#include "editor/window/DocumentTabs.h"
#include "render/widgets/Clipboard.h"
#include "render/widgets/InputGuards.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Prompts.h"
#include "render/widgets/Restyle.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

namespace raymaze {

EditorWindow::EditorWindow(const Places& places, RendererKind renderer)
    : m_stateFile(places.stateFile)
    , m_tabs(new DocumentTabs(places.recoveryFolder, renderer))
    , m_problems(new ProblemList)
    , m_history(new HistoryList)
    , m_toolBar(addToolBar(QString()))
{
    guardInput();
    // Qt recreates a window when its first OpenGL view is added, so one is added before it shows.
    if (renderer == RendererKind::Gl)
        SceneView::create(renderer, this)->widget()->hide();
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(m_tabs);
    m_toolBar->setMovable(false);
    showIconsBesideWords(*m_toolBar);
    new CrampedWatcher(this, 26, [this](bool isCramped) { m_toolBar->setHidden(isCramped); });
    setLiveWindowTitle(m_toolBar, LIVE_TR("Documents"));
    m_toolBar->setObjectName("documents");
    QDockWidget* problems =
        addDock(*this, Qt::BottomDockWidgetArea, "problems", LIVE_TR("Problems"), m_problems);
    QDockWidget* history =
        addDock(*this, Qt::BottomDockWidgetArea, "history", LIVE_TR("History"), m_history);
    resizeDocks({problems, history}, {1000, 300}, Qt::Horizontal);
    addFileMenu();
    addEditMenu();
    addHelpMenu();
    resize(QSize(1320, 900).boundedTo(screen()->availableSize() * 0.94));

    connect(m_tabs, &QTabWidget::currentChanged, this, &EditorWindow::followCurrentPage);
    connect(m_tabs, &DocumentTabs::innermostPageChanged, this, &EditorWindow::followCurrentPage);
    connect(m_tabs, &DocumentTabs::titlesChanged, this, &EditorWindow::showTitle);
    connect(m_tabs, &DocumentTabs::fileUsed, this, [this](const QString& path) {
        constexpr int mostRecentFiles = 10;
        QStringList files = QStringList{path} + stored("recentFiles").toStringList();
        files.removeDuplicates();
        store({{"recentFiles", files.mid(0, mostRecentFiles)}});
    });
    connect(m_problems, &ProblemList::placeChosen, this,
            [this](Square place) { m_tabs->currentPage()->innermost().showPlace(place); });
    restoreGeometry(stored("geometry").toByteArray());
    restoreState(stored("docks").toByteArray());
    m_tabs->setPageLayouts(stored("pageDocks").toMap());

    qApp->installEventFilter(this);
    followCurrentPage();
}

void EditorWindow::showAndRestore()
{
    show();
    raise();
    activateWindow();
    m_tabs->offerRecovery();
    if (m_tabs->count() == 0)
        reopenTabs();
}

void EditorWindow::begin(const QString& path)
{
    showAndRestore();
    if (!path.isEmpty())
        m_tabs->openFile(path);
    if (m_tabs->count() == 0)
        m_tabs->add(createDocument(MazeDocument::blank()));
}

void EditorWindow::beginWith(const ImportSource& source)
{
    showAndRestore();
    if (std::unique_ptr<Document> document = openDocument(*this, source))
        m_tabs->add(std::move(document));
    if (m_tabs->count() == 0)
        m_tabs->add(createDocument(MazeDocument::blank()));
}

void EditorWindow::paste()
{
    const QStringList paths = clipboardFiles();
    for (const QString& path : paths)
        m_tabs->openFile(path);
    if (paths.isEmpty() && m_tabs->currentPage())
        m_tabs->currentPage()->innermost().paste();
}

QAction* EditorWindow::addDocumentAction(QMenu* menu, const LiveText& text,
                                         const Shortcuts& shortcuts,
                                         const std::function<void()>& run)
{
    m_documentActions << addLiveAction(menu, text, shortcuts, run);
    return m_documentActions.back();
}

void EditorWindow::addFileMenu()
{
    QMenu* file = addLiveMenu(menuBar(), LIVE_TR("&File"));
    const auto addNew = [&](Icon icon, const LiveText& text, const Shortcuts& shortcuts,
                            const std::function<AnyFile()>& blank) {
        addWithIcon(*m_toolBar, icon, addLiveAction(file, text, shortcuts, [this, blank] {
            m_tabs->add(createDocument(blank()));
        }));
    };
    addNew(Icon::NewMaze, LIVE_TR("New &Maze"), QKeySequence::New, MazeDocument::blank);
    addNew(Icon::NewRuleset, LIVE_TR("New &Ruleset"), tr("Ctrl+R"), RulesDocument::blank);
    addNew(Icon::NewBoard, LIVE_TR("New &Board"), tr("Ctrl+B"), BoardDocument::blank);
    addNew(Icon::NewPack, LIVE_TR("New Pac&k"), tr("Ctrl+Shift+N"), [] { return Pack(); });
    addWithIcon(*m_toolBar, Icon::Open,
                addLiveAction(file, LIVE_TR("&Open…"), QKeySequence::Open, [this] {
                    for (const QString& path :
                         QFileDialog::getOpenFileNames(this, {}, {}, ImportWords::fileFilter()))
                        m_tabs->openFile(path);
                }));

    QMenu* recent = addLiveMenu(file, LIVE_TR("Open Rece&nt"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : stored("recentFiles").toStringList())
            recent->addAction(menuTextOf(QDir::toNativeSeparators(path), fontMetrics(), 36), this,
                              [this, path] { m_tabs->openFile(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* examples = addLiveMenu(file, LIVE_TR("Sam&ples"));
    for (const Sample& sample : Samples::all())
        addLiveAction(examples, sample.title, {},
                      [this, path = sample.path] { m_tabs->openFile(path); });

    file->addSeparator();
    addWithIcon(*m_toolBar, Icon::Save,
                addDocumentAction(file, LIVE_TR("&Save"), QKeySequence::Save,
                                  [this] { m_tabs->save(m_tabs->currentIndex(), false); }));
    addDocumentAction(file, LIVE_TR("Save &As…"), tr("Ctrl+Shift+S"),
                      [this] { m_tabs->save(m_tabs->currentIndex(), true); });
    addDocumentAction(file, LIVE_TR("&Close"), tr("Ctrl+W"),
                      [this] { m_tabs->closeTab(m_tabs->currentIndex()); });
    file->addSeparator();
    addWithIcon(*m_toolBar, Icon::Play,
                addDocumentAction(file, LIVE_TR("P&lay"), Qt::Key_F5,
                                  [this] { play(m_tabs->currentPage()->document().playtest()); }));
    m_playFromHere = addLiveAction(file, LIVE_TR("Play from &Here"), tr("Shift+F5"), [this] {
        play(m_tabs->currentPage()->innermost().playtestFromCursor());
    });
    // On a Mac, Command+Q ends the whole program.
    addLiveAction(file, LIVE_TR("Close the &Editor"),
                  isMac ? QString("Ctrl+Shift+W") : tr("Ctrl+Q"), [this] { close(); });
}

void EditorWindow::addEditMenu()
{
    QMenu* edit = addLiveMenu(menuBar(), LIVE_TR("&Edit"));
    addUndoActions(edit);
    edit->addSeparator();
    addDocumentAction(edit, LIVE_TR("Cu&t"), QKeySequence::Cut,
                      [this] { m_tabs->currentPage()->innermost().cut(); });
    addDocumentAction(edit, LIVE_TR("&Copy"), QKeySequence::Copy,
                      [this] { m_tabs->currentPage()->innermost().copy(); });
    addLiveAction(edit, LIVE_TR("&Paste"), QKeySequence::Paste, [this] { paste(); });
    edit->addSeparator();
    addDocumentAction(edit, LIVE_TR("Go to the Problems, or Back"), Qt::Key_F8, [this] {
        if (m_problems->isAncestorOf(focusWidget()))
            m_tabs->currentPage()->setFocus();
        else
            m_problems->setFocus();
    });
}

// The actions that QUndoGroup makes would keep the language that they were made in.
void EditorWindow::addUndoActions(QMenu* menu)
{
    QUndoGroup* group = &m_tabs->undoGroup();
    QAction* undo = menu->addAction({}, group, &QUndoGroup::undo);
    QAction* redo = menu->addAction({}, group, &QUndoGroup::redo);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    m_toolBar->addSeparator();
    addWithIcon(*m_toolBar, Icon::Undo, undo);
    addWithIcon(*m_toolBar, Icon::Redo, redo);

    const auto refresh = [this, group, undo, redo] {
        const Page* page = m_tabs->currentPage();
        undo->setEnabled(page && group->canUndo());
        redo->setEnabled(page && group->canRedo());
        undo->setIconText(tr("Undo"));
        redo->setIconText(tr("Redo"));
        undo->setText(undo->isEnabled() ? tr("Undo %1").arg(page->document().undoName())
                                        : undo->iconText());
        redo->setText(redo->isEnabled() ? tr("Redo %1").arg(page->document().redoName())
                                        : redo->iconText());
    };
    // indexChanged is also sent when another document becomes the current one.
    connect(group, &QUndoGroup::indexChanged, this, refresh);
    followLanguage(menu, refresh);
}

void EditorWindow::addHelpMenu()
{
    m_helpMenu = addLiveMenu(menuBar(), LIVE_TR("&Help"));
    addDocumentAction(m_helpMenu, LIVE_TR("&How to Edit"), QKeySequence::HelpContents, [this] {
        QMessageBox::information(this, tr("How to edit"),
                                 m_tabs->currentPage()->innermost().help() + "\n\n" +
                                     tr("F5 plays the document, and the game's menu leads back to "
                                        "the editor. F8 goes to the problems and back."));
    });
}

void EditorWindow::followCurrentPage()
{
    Page* page = m_tabs->currentPage();
    m_problems->setDocument(page ? &page->innermost().document() : nullptr);
    for (QAction* action : std::as_const(m_documentActions))
        action->setEnabled(page != nullptr);
    m_history->setDocument(page ? &page->document() : nullptr);
    m_playFromHere->setEnabled(page && page->innermost().canPlayFromCursor());
    for (QAction* menu : std::exchange(m_pageMenus, {})) {
        if (menu)
            menuBar()->removeAction(menu);
    }
    if (page)
        m_pageMenus << menuBar()->insertMenu(m_helpMenu->menuAction(), &page->menu());
    if (page && &page->innermost() != page)
        m_pageMenus << menuBar()->insertMenu(m_helpMenu->menuAction(), &page->innermost().menu());
    showTitle();
}

void EditorWindow::showTitle()
{
    const Page* page = m_tabs->currentPage();
    // Qt replaces [*] by the modified mark, so any in the name is escaped by doubling it.
    setWindowTitle(page
                       ? tr("%1[*] – Raymaze Editor")
                             .arg(isolated(page->document().displayName()).replace("[*]", "[*][*]"))
                       : tr("Raymaze Editor"));
    setWindowModified(page && page->document().isModified());
}

void EditorWindow::play(const Playtest& playtest)
{
    // The problem list of a ruleset or a very large maze may not be complete yet.
    const std::optional<QStringList> reasons =
        runWithProgress(this, tr("Checking…"), [playtest](const ProgressCallback& reportProgress) {
            return playtest.reasonsAgainst(reportProgress);
        });
    if (!reasons)
        return;
    if (!reasons->isEmpty()) {
        showWarning(this, tr("A document with problems cannot be played."), reasons->front());
        return;
    }
    m_tabs->writeRecoveryCopies();
    emit playRequested(playtest);
}

bool EditorWindow::focusNextPrevChild(bool isForward)
{
    tabWithin(*this, isForward);
    return true;
}

void EditorWindow::closeEvent(QCloseEvent* event)
{
    const QString current =
        m_tabs->currentPage() ? m_tabs->currentPage()->document().path() : QString();
    const std::optional<QStringList> paths = m_tabs->closeAll();
    event->setAccepted(paths.has_value());
    if (paths)
        store({{"geometry", saveGeometry()},
               {"docks", saveState()},
               {"pageDocks", m_tabs->pageLayouts()},
               {"openFiles", *paths},
               {"currentFile", current}});
}

void EditorWindow::reopenTabs()
{
    QStringList paths = stored("openFiles").toStringList();
    // Opening a file a second time shows its tab.
    paths << stored("currentFile").toString();
    for (const QString& path : std::as_const(paths)) {
        if (QFileInfo(path).isFile())
            m_tabs->openFile(path);
    }
}

QVariant EditorWindow::stored(const QString& key) const
{
    return QSettings(m_stateFile, QSettings::IniFormat).value(key);
}

void EditorWindow::store(const QVariantMap& changes) const
{
    Loaded<QVariantMap> values =
        QFile::exists(m_stateFile) ? salvageIniFile(m_stateFile) : QVariantMap();
    if (!values)
        return;
    values->insert(changes);
    std::ignore = writeIniFile(m_stateFile, *values);
}

void EditorWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFilesIn(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void EditorWindow::dropEvent(QDropEvent* event)
{
    for (const QString& path : localFilesIn(event->mimeData()))
        m_tabs->openFile(path);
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
