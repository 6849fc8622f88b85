#include "editor/window/DocumentTabs.h"

#include "core/base/Overloaded.h"
#include "core/wording/FileErrorWords.h"
#include "core/wording/Samples.h"
#include "core/wording/UserText.h"
#include "editor/page/Page.h"
#include "editor/window/DocumentOpening.h"
#include "render/widgets/Keys.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Prompts.h"
#include "render/widgets/Restyle.h"

#include <QDir>
#include <QDockWidget>
#include <QFileInfo>
#include <QMessageBox>
#include <QPointer>
#include <QTabBar>
#include <QTimer>

namespace raymaze {

namespace {

/// Tells whether two paths lead to the same file, even through a link.
bool isSameFile(const QString& one, const QString& other)
{
    if (one.isEmpty() || other.isEmpty())
        return false;
    // QFileInfo takes any two files that do not exist for the same.
    return QFileInfo::exists(one) ? QFileInfo(one) == QFileInfo(other) : one == other;
}

/// Asks a question whose text is never taken for markup, and returns the button that was pressed.
int askInPlainText(QWidget* parent, const QString& title, const QString& text,
                   QMessageBox::StandardButtons buttons,
                   QMessageBox::StandardButton preferred = QMessageBox::NoButton)
{
    QMessageBox question(QMessageBox::Question, title, {}, buttons, parent);
    question.setTextFormat(Qt::PlainText);
    question.setText(text);
    question.setDefaultButton(preferred);
    return question.exec();
}

} // namespace

DocumentTabs::DocumentTabs(QString recoveryFolder, RendererKind renderer)
    : m_recoveryFolder(std::move(recoveryFolder)), m_renderer(renderer)
{
    setLiveAccessibleName(this, LIVE_TR("Documents"));
    setTabsClosable(true);
    setElideMode(Qt::ElideNone);
    setUsesScrollButtons(true);
    addShortcutsToCycle(*tabBar());
    connect(this, &QTabWidget::tabCloseRequested, this, &DocumentTabs::closeTab);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        m_undoGroup.setActiveStack(currentPage() ? &currentPage()->document().undoStack()
                                                 : nullptr);
    });
    afterRestyle(this, [this] { showTitles(); });
    connect(&m_watcher, &FileWatcher::mayHaveChanged, this, &DocumentTabs::reloadUnmodified);
    auto* timer = new QTimer(this);
    timer->callOnTimeout(this, &DocumentTabs::writeRecoveryCopies);
    timer->start(std::chrono::seconds(30));
}

DocumentTabs::~DocumentTabs()
{
    blockSignals(true);
    m_undoGroup.blockSignals(true);
    for (const Entry& entry : m_entries)
        entry.document->undoStack().disconnect(this);
}

Page* DocumentTabs::currentPage() const
{
    return qobject_cast<Page*>(currentWidget());
}

void DocumentTabs::setPicturePolicy(PicturePolicy policy)
{
    m_pictures = policy;
    for (const Entry& entry : m_entries)
        entry.page->setPicturePolicy(policy);
}

void DocumentTabs::add(std::unique_ptr<Document> document, std::unique_ptr<RecoveryCopy> copy)
{
    if (!document->hasName())
        document->setWorkingTitle(
            [number = ++m_untitledCount] { return tr("Untitled %1").arg(number); });
    Page* page = createPage(*document, m_renderer).release();
    page->setPicturePolicy(m_pictures);
    page->restoreState(m_pageLayouts.value(page->metaObject()->className()).toByteArray());
    connect(page, &Page::innermostChanged, this, &DocumentTabs::innermostPageChanged);
    connect(page, &Page::openRequested, this,
            [this](const AnyFile& content) { add(createDocument(content)); });
    m_undoGroup.addStack(&document->undoStack());
    connect(&document->undoStack(), &QUndoStack::cleanChanged, this, &DocumentTabs::showTitles);
    m_entries.push_back({std::move(document),
                         copy ? std::move(copy) : std::make_unique<RecoveryCopy>(m_recoveryFolder),
                         std::unique_ptr<Page>(page)});
    setCurrentIndex(addTab(page, {}));
    for (const auto side : {QTabBar::LeftSide, QTabBar::RightSide}) {
        if (QWidget* closer = tabBar()->tabButton(currentIndex(), side)) {
            followLanguage(closer, [closer] {
                closer->setAccessibleName(tr("Close the tab"));
                closer->setToolTip(closer->accessibleName());
            });
            closer->setFixedSize(24, 24);
        }
    }
    showTitles();
    m_watcher.setFiles(paths());
    page->setFocus();
}

void DocumentTabs::showTitles()
{
    for (int index = 0; index < int(m_entries.size()); ++index) {
        const Document& document = *m_entries[index].document;
        setTabText(index, menuTextOf(document.displayName(), fontMetrics(), 16) +
                              (document.isModified() ? " •" : ""));
    }
    emit titlesChanged();
}

void DocumentTabs::openFile(const QString& path)
{
    for (const Entry& entry : m_entries) {
        const QString& source =
            entry.document->path().isEmpty() ? entry.readFrom : entry.document->path();
        if (isSameFile(source, path)) {
            setCurrentWidget(entry.page.get());
            return;
        }
    }
    std::unique_ptr<Document> document = openDocument(*this, path);
    if (!document)
        return;
    const bool isSample = Samples::isSample(path);
    if (!isSample)
        emit fileUsed(QFileInfo(path).absoluteFilePath());
    add(std::move(document));
    if (!isSample)
        m_entries.back().readFrom = path;
}

QStringList DocumentTabs::paths() const
{
    QStringList paths;
    for (const Entry& entry : m_entries)
        paths << entry.document->path();
    paths.removeAll(QString());
    return paths;
}

void DocumentTabs::reloadUnmodified()
{
    for (const Entry& entry : m_entries) {
        if (!entry.document->isModified() && entry.document->hasFileChanged())
            entry.document->reload();
    }
}

bool DocumentTabs::save(int index, bool asksForPath)
{
    Document& document = *m_entries.at(index).document;
    if (asksForPath || document.path().isEmpty() || document.hasChangedFormat())
        return saveAs(index);
    if (!document.hasFileChanged())
        return saveTo(index, document.path());
    if (!document.isModified() && document.reload())
        return true;

    enum Answer { Overwrite, SaveAs, Reload };
    const std::optional<int> answer =
        askQuestion(this,
                    tr("Another program has changed %1 since you opened or saved it.")
                        .arg(isolated(document.displayName())),
                    {tr("&Overwrite"), tr("Save &As…"), tr("&Reload")});
    if (answer == Overwrite)
        return saveTo(index, document.path());
    if (answer == SaveAs)
        return saveAs(index);
    if (answer == Reload && !document.reload())
        showWarning(this, tr("%1 can no longer be opened as this document.")
                              .arg(isolated(document.displayName())));
    return false;
}

bool DocumentTabs::saveAs(int index)
{
    const Document& document = *m_entries.at(index).document;
    QString suggestion = document.path().isEmpty() ? document.displayName() : document.path();
    if (const QFileInfo old(suggestion); document.hasChangedFormat())
        suggestion = old.dir().filePath(old.completeBaseName() + u'.' + document.suffix());
    const QString path =
        askWhereToSave(this, suggestion, {tr("Raymaze file (*.%1)").arg(document.suffix())});
    if (path.isEmpty())
        return false;
    if (!document.hasId() || isSameFile(path, document.path()))
        return saveTo(index, path);

    // The answers are in the order of IdChoice.
    const std::optional<int> answer = askQuestion(
        this,
        tr("Is the new file the same pack, or a new one?") + "\n\n" +
            tr("A later edition of the same pack takes the earlier one's place in a player's list. "
               "A new pack gets an id of its own, and is listed beside it."),
        {tr("The &Same Pack"), tr("A &New Pack")});
    return answer && saveTo(index, path, Document::IdChoice(*answer));
}

bool DocumentTabs::saveTo(int index, const QString& path, Document::IdChoice id)
{
    const Entry& entry = m_entries.at(index);
    const auto owner = std::ranges::find_if(m_entries, [&](const Entry& other) {
        return &other != &entry && isSameFile(other.document->path(), path);
    });
    if (owner != m_entries.end() && owner->document->isModified()) {
        showWarning(this, tr("%1 has unsaved changes in another tab. Save or close that tab first.")
                              .arg(isolated(owner->document->displayName())));
        return false;
    }
    if (const auto error = entry.document->saveAs(path, id)) {
        showWarning(this, FileErrorWords::describe(path, *error));
        return false;
    }
    entry.copy->discard();
    emit fileUsed(path);
    if (owner != m_entries.end())
        remove(int(owner - m_entries.begin()));
    showTitles();
    m_watcher.setFiles(paths());
    return true;
}

bool DocumentTabs::mayClose(int index)
{
    const Document& document = *m_entries.at(index).document;
    if (!document.hasUnsavedWork())
        return true;
    setCurrentIndex(index);
    const QString text = document.hasLostItsFile() ? tr("The file %1 is gone. Save it again?")
                                                   : tr("Save the changes to %1?");
    const int answer =
        askInPlainText(this, tr("Unsaved changes"), text.arg(isolated(document.displayName())),
                       QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(index, false));
}

void DocumentTabs::remove(int index)
{
    const Entry closed = std::move(m_entries[index]);
    m_entries.erase(m_entries.begin() + index);
    if (closed.page->findChild<QDockWidget*>({}, Qt::FindDirectChildrenOnly))
        m_pageLayouts[closed.page->metaObject()->className()] = closed.page->layoutToKeep();
    removeTab(index);
    closed.document->undoStack().disconnect(this);
    closed.copy->discard();
    m_watcher.setFiles(paths());
}

bool DocumentTabs::closeTab(int index)
{
    // Saving may close another tab, which moves this one.
    const QWidget* page = widget(index);
    if (!mayClose(index))
        return false;
    remove(indexOf(page));
    return true;
}

// All questions are asked first, so that Cancel leaves every tab open.
std::optional<QStringList> DocumentTabs::closeAll()
{
    QList<QPointer<QWidget>> pages;
    for (const Entry& entry : m_entries)
        pages << entry.page.get();
    for (const QPointer<QWidget>& page : pages) {
        if (page && !mayClose(indexOf(page)))
            return std::nullopt;
    }
    QStringList closed = paths();
    while (count() > 0)
        remove(count() - 1);
    return closed;
}

void DocumentTabs::writeRecoveryCopies()
{
    for (const Entry& entry : m_entries) {
        const auto error = entry.copy->update(*entry.document);
        if (!error || m_hasWarnedOfCopies)
            continue;
        m_hasWarnedOfCopies = true;
        showWarning(this, tr("Unsaved work cannot be copied aside, so save often."),
                    FileErrorWords::describe(m_recoveryFolder, *error));
    }
}

QString DocumentTabs::describe(const RecoveryCopy& copy)
{
    if (const QString origin = copy.origin(); !origin.isEmpty())
        return QFileInfo(origin).fileName();
    const Loaded<AnyFile> content = copy.read();
    if (!content)
        return tr("(never saved)");
    return std::visit(
        Overloaded{[](const Maze&) { return tr("A maze that was never saved"); },
                   [](const RulesDefinition&) { return tr("A ruleset that was never saved"); },
                   [](const BoardDefinition&) { return tr("A board that was never saved"); },
                   [](const Pack&) { return tr("A pack that was never saved"); },
                   [](const Run&) { return tr("(never saved)"); }},
        *content);
}

void DocumentTabs::offerRecovery()
{
    auto copies = RecoveryCopy::leftBehindIn(m_recoveryFolder);
    if (copies.empty())
        return;
    QStringList names;
    for (const auto& copy : copies)
        names << describe(*copy);
    const int answer = askInPlainText(
        this, tr("Unsaved work"),
        tr("The editor ended with unsaved work. Open it again?") + "\n\n" + names.join(u'\n'),
        QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Open);
    for (auto& copy : copies) {
        if (answer == QMessageBox::Discard)
            copy->discard();
        if (answer != QMessageBox::Open)
            continue;
        if (std::unique_ptr<Document> document = openDocument(*this, *copy))
            add(std::move(document), std::move(copy));
    }
}

} // namespace raymaze
