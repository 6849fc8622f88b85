#include "editor/page/Page.h"

#include "core/formats/TextFile.h"
#include "core/wording/FileErrorWords.h"
#include "core/wording/RulesWords.h"
#include "core/wording/UserText.h"
#include "editor/page/Controls.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Prompts.h"

#include <QDir>
#include <QDockWidget>
#include <QFileInfo>
#include <QFormLayout>
#include <QMenu>
#include <QSpinBox>
#include <QToolBar>

namespace raymaze {

Page::Page(Document& document, const LiveText& menuTitle)
    : m_document(document), m_toolBar(addToolBar(QString())), m_menu(new QMenu(this))
{
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_toolBar->setMovable(false);
    showIconsBesideWords(*m_toolBar);
    m_toolBar->setObjectName("commands");
    setLiveWindowTitle(m_toolBar, LIVE_TR("Commands"));
    followLanguage(this, [this, menuTitle] { m_menu->setTitle(menuTitle()); });
}

QAction* Page::addCommand(QMenu& menu, const LiveText& text, const Shortcuts& shortcuts,
                          const std::function<void()>& run)
{
    QAction* action = menu.addAction(QString(), this, run);
    action->setShortcuts(shortcuts.keys);
    followLanguage(action, [action, text, shortcut = action->shortcut()] {
        action->setText(text());
        if (!shortcut.isEmpty())
            action->setToolTip(
                tr("%1 (%2)").arg(action->iconText(), shortcut.toString(QKeySequence::NativeText)));
    });
    addAction(action);
    return action;
}

QAction* Page::addToolBarCommand(Icon icon, const LiveText& text, const Shortcuts& shortcuts,
                                 const std::function<void()>& run)
{
    QAction* action = addCommand(*m_menu, text, shortcuts, run);
    addWithIcon(*m_toolBar, icon, action);
    return action;
}

QSpinBox* Page::createRuleseedField(const std::function<void(int, Document::Gesture)>& change)
{
    auto* box = new QSpinBox;
    setLiveAccessibleName(box, LIVE_TR("Ruleseed"));
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setRange(0, lastRuleseed);
    connect(
        box, &QSpinBox::valueChanged, this,
        [change, typing = new TypingGesture(box)](int seed) { change(seed, typing->gesture()); });
    return box;
}

void Page::addVariantNote(QFormLayout& form, const std::function<RulesChoice()>& rules)
{
    LiveLabel* note = createParagraph({}, "emphasised");
    form.addRow(QString(), note);
    m_document.follow(this, [&form, note, rules] {
        note->setLiveText([rules] { return breakable(RulesWords::nameAndAuthor(rules())); });
        form.setRowVisible(note, rules().isRaymazeVariant() ||
                                     std::holds_alternative<Ruleset>(rules().base));
    });
}

void Page::exportTo(const QStringList& filters, const Exporter& contentFor)
{
    const QFileInfo source(m_document.path().isEmpty() ? m_document.displayName()
                                                       : m_document.path());
    const QString path = askWhereToSave(
        this, QDir::cleanPath(source.dir().filePath(source.completeBaseName())), filters);
    if (path.isEmpty())
        return;
    const std::optional<QByteArray> content = runWithProgress(
        this, tr("Exporting…"), [contentFor, path](const ProgressCallback& reportProgress) {
            return contentFor(path, reportProgress);
        });
    if (!content)
        return;
    if (const auto error = writeFile(path, *content))
        showWarning(this, FileErrorWords::describe(path, *error));
}

void Page::reportBadPaste(const FileError& error)
{
    showWarning(this, FileErrorWords::describe(tr("The clipboard"), error));
}

QDockWidget* addDock(QMainWindow& window, Qt::DockWidgetArea area, const QString& name,
                     const LiveText& title, QWidget* content)
{
    auto* dock = new QDockWidget;
    dock->setObjectName(name);
    setLiveWindowTitle(dock, title);
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    window.addDockWidget(area, dock);
    return dock;
}

} // namespace raymaze
