#include "editor/window/DocumentTabs.h"

#include "core/formats/JsonFields.h"
#include "core/formats/TextFile.h"
#include "core/wording/FileErrorWords.h"
#include "editor/page/Page.h"
#include "editor/window/DocumentKinds.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Prompts.h"
#include "render/widgets/Restyle.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QTabBar>
#include <QTimer>

namespace raymaze {

namespace {

/// Null, after telling the author why, if the file cannot be edited.
std::unique_ptr<Document> documentOrWarning(QWidget& parent, const QString& path,
                                            const Loaded<AnyFile>& file)
{
    if (!file) {
        showWarning(&parent, FileErrorWords::describe(path, file.error()));
        return nullptr;
    }
    std::unique_ptr<Document> document = createDocument(*file);
    if (!document)
        showWarning(&parent, FileErrorWords::describe(path, {FileError::Cause::NotEditable}));
    return document;
}

} // namespace

DocumentTabs::DocumentTabs(QString recoveryFolder, RendererKind renderer)
    : m_recoveryFolder(std::move(recoveryFolder)), m_renderer(renderer)
{
    setLiveAccessibleName(this, LIVE_TR("Documents"));
    setTabsClosable(true);
    setElideMode(Qt::ElideNone);
    setUsesScrollButtons(true);
    connect(this, &QTabWidget::tabCloseRequested, this, &DocumentTabs::closeTab);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        m_undoGroup.setActiveStack(currentPage() ? &currentPage()->document().undoStack()
                                                 : nullptr);
    });
    afterRestyle(this, [this] { showTitles(); });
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

void DocumentTabs::add(std::unique_ptr<Document> document, std::unique_ptr<RecoveryCopy> copy)
{
    if (!document->hasName())
        document->setWorkingTitle(
            [number = ++m_untitledCount] { return tr("Untitled %1").arg(number); });
    Page* page = createPage(*document, m_renderer).release();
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
    page->setFocus();
}

void DocumentTabs::showTitles()
{
    for (int index = 0; index < int(m_entries.size()); ++index) {
        const Document& document = *m_entries[index].document;
        // A single ampersand would make a shortcut of the next letter.
        setTabText(index, fontMetrics()
                                  .elidedText(document.displayName(), Qt::ElideMiddle,
                                              16 * fontMetrics().height())
                                  .replace(u'&', "&&") +
                              (document.isModified() ? " •" : ""));
    }
    emit titlesChanged();
}

void DocumentTabs::openFile(const QString& path)
{
    for (const Entry& entry : m_entries) {
        const QString& source =
            entry.document->path().isEmpty() ? entry.readFrom : entry.document->path();
        if (QFileInfo::exists(path) && QFileInfo(source) == QFileInfo(path)) {
            setCurrentWidget(entry.page.get());
            return;
        }
    }
    const Loaded<QString> text = readTextFile(path);
    const Loaded<AnyFile> file = text.then(parseAnyFile);
    std::unique_ptr<Document> document = documentOrWarning(*this, path, file);
    if (!document)
        return;
    const auto* boards = std::get_if<std::vector<BoardDefinition>>(&*file);
    const bool isSample = path.startsWith(u':');
    if (!isSample && looksLikeJson(*text) && (!boards || boards->size() == 1))
        document->setPath(QFileInfo(path).absoluteFilePath());
    document->setWorkingTitle(fixedText(QFileInfo(path).completeBaseName()));
    if (!isSample)
        emit fileUsed(QFileInfo(path).absoluteFilePath());
    add(std::move(document));
    if (!isSample)
        m_entries.back().readFrom = path;
}

bool DocumentTabs::save(int index, bool asksForPath)
{
    Document& document = *m_entries.at(index).document;
    QString path = document.path();
    if (asksForPath || path.isEmpty())
        path = askWhereToSave(this, path.isEmpty() ? document.displayName() : path,
                              {tr("Raymaze file (*.%1)").arg(document.suffix())});
    if (path.isEmpty())
        return false;
    if (const auto error = document.saveAs(path)) {
        showWarning(this, FileErrorWords::describe(path, *error));
        return false;
    }
    m_entries[index].copy->discard();
    showTitles();
    emit fileUsed(path);
    return true;
}

bool DocumentTabs::mayClose(int index)
{
    const Document& document = *m_entries.at(index).document;
    if (!document.isModified())
        return true;
    setCurrentIndex(index);
    QMessageBox question(QMessageBox::Question, tr("Unsaved changes"), {},
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    question.setText(tr("Save the changes to %1?").arg(document.displayName()));
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(index, false));
}

void DocumentTabs::remove(int index)
{
    const Entry closed = std::move(m_entries[index]);
    m_entries.erase(m_entries.begin() + index);
    removeTab(index);
    closed.document->undoStack().disconnect(this);
    closed.copy->discard();
}

bool DocumentTabs::closeTab(int index)
{
    if (!mayClose(index))
        return false;
    remove(index);
    return true;
}

// Every question first, so that Cancel leaves every tab open.
bool DocumentTabs::closeAll()
{
    for (int index = 0; index < count(); ++index) {
        if (!mayClose(index))
            return false;
    }
    while (count() > 0)
        remove(count() - 1);
    return true;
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

void DocumentTabs::offerRecovery()
{
    auto copies = RecoveryCopy::leftBehindIn(m_recoveryFolder);
    if (copies.empty())
        return;
    QStringList names;
    for (const auto& copy : copies) {
        const QString origin = copy->origin();
        names << (origin.isEmpty() ? tr("(never saved)") : QFileInfo(origin).fileName());
    }
    QMessageBox question(QMessageBox::Question, tr("Unsaved work"), {},
                         QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    question.setText(tr("The editor ended with unsaved work. Open it again?") + "\n\n" +
                     names.join(", "));
    question.setDefaultButton(QMessageBox::Open);
    const int answer = question.exec();
    for (auto& copy : copies) {
        if (answer == QMessageBox::Discard)
            copy->discard();
        else if (answer == QMessageBox::Open)
            recover(std::move(copy));
    }
}

void DocumentTabs::recover(std::unique_ptr<RecoveryCopy> copy)
{
    const Loaded<AnyFile> file = copy->read();
    std::unique_ptr<Document> document = documentOrWarning(*this, copy->path(), file);
    if (!document)
        return;
    document->setPath(copy->origin());
    document->undoStack().resetClean();
    add(std::move(document), std::move(copy));
}

} // namespace raymaze
