#include "editor/pack/PackPage.h"

#include "core/wording/CourseWords.h"
#include "editor/board/BoardDocument.h"
#include "editor/maze/MazeDocument.h"
#include "editor/pack/ItemsTab.h"
#include "editor/pack/PackDialogs.h"
#include "editor/pack/PackDocument.h"
#include "editor/pack/PicturesTab.h"
#include "editor/pack/RulesetsTab.h"
#include "editor/page/Controls.h"
#include "editor/page/PictureField.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Prompts.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QMenu>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace raymaze {

PackPage::PackPage(PackDocument& document, RendererKind renderer)
    : Page(document, LIVE_TR("&Pack"))
    , m_document(document)
    , m_renderer(renderer)
    , m_stack(new QStackedWidget)
    , m_tabs(new QTabWidget)
    , m_items(new ItemsTab(document))
    , m_pictures(new PicturesTab(document))
    , m_partCaption(new LiveLabel)
{
    auto* rulesets = new RulesetsTab(document);
    for (QWidget* tab : std::initializer_list<QWidget*>{m_items, scrolling(createAboutTab()),
                                                        rulesets, scrolling(m_pictures)})
        m_tabs->addTab(tab, {});
    setLiveAccessibleName(m_tabs, LIVE_TR("Parts of the pack"));
    followLanguage(m_tabs, [this] {
        const QStringList names{tr("Items"), tr("Name and text"), tr("Rulesets"), tr("Pictures")};
        for (int index = 0; index < names.size(); ++index)
            m_tabs->setTabText(index, names[index]);
    });
    m_stack->addWidget(m_tabs);
    setCentralWidget(m_stack);
    setFocusProxy(m_items);

    addPartCommands();
    addAddMenu();
    addItemCommands();
    connect(m_items, &ItemsTab::openRequested, this, [this] { openItem(m_document.current()); });
    connect(rulesets, &RulesetsTab::openRequested, this, [this](const QString& key) { open(key); });
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        setFocusProxy(m_tabs->currentWidget() == m_items ? m_items : static_cast<QWidget*>(m_tabs));
        refreshCommands();
    });
    connect(&document, &PackDocument::currentChanged, this, &PackPage::refreshCommands);
    connect(&document, &PackDocument::checked, this, &PackPage::refreshCommands);
    connect(&document, &PackDocument::repaired, this, [this](int mended, int tried) {
        if (mended < tried)
            showWarning(
                this,
                tr("For %n board(s), no solvable digits were found.", nullptr, tried - mended),
                tr("Unpin some tiles, move the start or the goal, or change the rules."));
        else
            announce(*this, tr("Repaired"));
    });
    refreshCommands();
}

PackPage::~PackPage()
{
    // The tabs would otherwise send currentChanged to this page while they are being destroyed.
    m_tabs->disconnect(this);
}

QWidget* PackPage::createAboutTab()
{
    auto* tab = new QWidget;
    auto* form = new QFormLayout(tab);
    addLiveRow(*form, LIVE_TR("Name"), new NameField(m_document, &Pack::name, LIVE_TR("Rename")));
    addLiveRow(*form, LIVE_TR("Author"),
               new NameField(m_document, &Pack::author, LIVE_TR("Change the author")));

    const auto addText = [this, form](const LiveText& label, QString Pack::* member) {
        const auto change = [this, member](const QString& typed, Document::Gesture gesture) {
            m_document.edit(
                LIVE_TR("Change the text"), [&](Pack& pack) { pack.*member = typed; }, gesture);
        };
        addLiveRow(
            *form, label,
            new TextField(
                m_document, [this, member] { return m_document.value().*member; }, change, 5));
    };
    addText(LIVE_TR("Text"), &Pack::text);
    addText(LIVE_TR("Ending"), &Pack::ending);
    const auto changeCover = [this](const QByteArray& file) {
        m_document.edit(LIVE_TR("Change the cover"), [&](Pack& pack) { pack.cover = file; });
    };
    addLiveRow(*form, LIVE_TR("Cover"),
               new PictureField(
                   m_document, [this] { return m_document.value().cover; }, changeCover, true));
    const std::vector orders{
        LIVE_TR("Every item is open"), LIVE_TR("Finishing an item opens the next"),
        LIVE_TR("Two items are open at a time"), LIVE_TR("Three items are open at a time")};
    ComboBox* order = addChoiceRow(*form, LIVE_TR("Order of play"), orders, [this](int index) {
        m_document.edit(LIVE_TR("Change the order of play"), [index](Pack& pack) {
            pack.inOrder = index > 0;
            pack.openAtOnce = std::max(index, 1);
        });
    });
    m_document.follow(tab, [this, order] {
        const Pack& pack = m_document.value();
        order->setCurrentIndex(pack.inOrder ? std::min(pack.openAtOnce, order->count() - 1) : 0);
    });
    return tab;
}

void PackPage::addPartCommands()
{
    // While a lock is open inside a maze, the way back leads to that maze.
    const auto isOpen = [this] { return m_part && &innermost() == &m_part->page(); };
    const auto isItemOpen = [=, this] { return isOpen() && openRuleset().isEmpty(); };
    const auto repairable = [this] { return m_document.repairableBoardsUsing(openRuleset()); };
    QAction* back = addToolBarCommand(Icon::Back, LIVE_TR("Back to the Pack"), tr("Alt+Left"),
                                      [this] { closePart(); });
    QAction* previous = addToolBarCommand(Icon::Up, LIVE_TR("Previous Item"), Qt::Key_PageUp,
                                          [this] { openItem(m_document.current() - 1); });
    QAction* next = addToolBarCommand(Icon::Down, LIVE_TR("Next Item"), Qt::Key_PageDown,
                                      [this] { openItem(m_document.current() + 1); });
    QAction* repair = addToolBarCommand(Icon::Repair, LIVE_TR("Repair the Boards"), tr("Ctrl+M"),
                                        [=, this] { m_document.repair(repairable()); });
    m_commands.push_back({back, isOpen});
    m_commands.push_back({previous, isItemOpen, [this] { return m_document.current() > 0; }});
    m_commands.push_back(
        {next, isItemOpen, [this] { return m_document.current() < m_document.itemCount() - 1; }});
    m_commands.push_back({repair, [this] { return !openRuleset().isEmpty(); },
                          [=] { return !repairable().empty(); }});

    m_partCaption->setProperty("emphasised", true);
    m_partCaption->setMargin(6);
    // A long text is cut off, and does not push the commands out of the bar.
    m_partCaption->setMinimumWidth(1);
    m_commands.push_back({toolBar().addWidget(m_partCaption), isOpen});
}

void PackPage::addAddMenu()
{
    QMenu* adding = addLiveMenu(&menu(), LIVE_TR("&Add"));
    const auto add = [this, adding](const LiveText& name, const Shortcuts& keys,
                                    const std::function<std::vector<PackItem>()>& items) {
        QAction* action = addCommand(*adding, name, keys, [this, items] {
            m_document.insert(LIVE_TR("Add"), items());
            m_tabs->setCurrentWidget(m_items);
            m_items->setFocus();
        });
        m_commands.push_back({action, [this] { return !m_part; }});
    };
    add(LIVE_TR("New &Maze"), {}, [] { return std::vector{PackItem::of(MazeDocument::blank())}; });
    add(LIVE_TR("New &Board"), {},
        [] { return std::vector{PackItem::of(BoardDocument::blank())}; });
    add(LIVE_TR("From &Files…"), tr("Ctrl+I"),
        [this] { return PackDialogs::itemsFromFiles(this); });
    adding->addSeparator();
    for (const Mode mode : allModes)
        add(
            [mode] {
                return tr("Generate Mazes for %1…").arg(CourseWords::gameName(gameOf(mode)));
            },
            {}, [this, mode] { return PackDialogs::generateMazes(this, mode); });
    add(LIVE_TR("&Generate Boards…"), tr("Ctrl+G"),
        [this] { return PackDialogs::generateBoards(this, m_document.value()); });
    add(LIVE_TR("Generate a Graded &Series…"), tr("Ctrl+Shift+G"),
        [this] { return PackDialogs::generateGradedSeries(this, m_document.value()); });

    addWithIcon(toolBar(), Icon::Add, adding->menuAction());
    qobject_cast<QToolButton*>(toolBar().widgetForAction(adding->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
    m_commands.push_back({adding->menuAction(), [this] { return !m_part; }});
}

void PackPage::addItemCommands()
{
    const auto add = [this](Icon icon, const LiveText& name, const Shortcuts& keys,
                            const std::function<void()>& run,
                            const std::function<bool()>& isEnabled) {
        m_commands.push_back(
            {addToolBarCommand(icon, name, keys, run), [this] { return !m_part; }, isEnabled});
    };
    const auto hasItem = [this] {
        return m_tabs->currentWidget() == m_items && m_document.current() >= 0;
    };
    add(
        Icon::Duplicate, LIVE_TR("&Duplicate"), tr("Ctrl+D"),
        [this] { m_document.duplicate(m_document.current()); }, hasItem);
    add(Icon::Pencil, LIVE_TR("Re&name"), Qt::Key_F2, [this] { m_items->focusName(); }, hasItem);
    // On X11, Qt counts the key of Duplicate among those of Delete.
    Shortcuts deleting(QKeySequence::Delete);
    deleting.keys.removeAll(Qt::CTRL | Qt::Key_D);
    add(
        Icon::Remove, LIVE_TR("&Remove"), deleting,
        [this] { m_document.remove(m_document.current()); }, hasItem);
    add(
        Icon::Up, LIVE_TR("Move &Up"), tr("Alt+Up"), [this] { moveCurrent(-1); },
        [=, this] { return hasItem() && m_document.current() > 0; });
    add(
        Icon::Down, LIVE_TR("Move Do&wn"), tr("Alt+Down"), [this] { moveCurrent(1); },
        [=, this] { return hasItem() && m_document.current() < m_document.itemCount() - 1; });
    add(
        Icon::Print, LIVE_TR("Export a &Sheet…"), tr("Ctrl+P"), [this] { exportSheet(); },
        [this] { return m_document.itemCount() > 0; });
}

void PackPage::refreshCommands()
{
    for (const Command& command : m_commands) {
        command.action->setVisible(command.isShown());
        command.action->setEnabled(command.isShown() && command.isEnabled());
    }
    m_partCaption->setLiveText([this] { return partCaption(); });
}

void PackPage::moveCurrent(int step)
{
    m_document.move(m_document.current(), m_document.current() + step);
}

void PackPage::exportSheet()
{
    std::optional<SheetOptions> options = PackDialogs::sheetOptions(this);
    if (!options)
        return;
    options->consent = std::min(m_document.consentToTiles(), Consent::UnderSettings);
    Pack pack = m_document.value();
    if (pack.name.trimmed().isEmpty())
        pack.name = QFileInfo(m_document.displayName()).completeBaseName();
    exportTo({tr("PDF (*.pdf)")},
             [pack, options](const QString& /*path*/, const ProgressCallback& reportProgress) {
                 return Sheet::pdf(pack, *options, reportProgress);
             });
}

QString PackPage::openRuleset() const
{
    const QString* key = m_part ? std::get_if<QString>(&m_part->name()) : nullptr;
    return key ? *key : QString();
}

QString PackPage::partCaption() const
{
    if (!openRuleset().isEmpty())
        return RulesetsTab::effectOf(m_document, openRuleset());
    return tr("Item %1 of %2").arg(m_document.current() + 1).arg(m_document.itemCount());
}

void PackPage::openItem(int index)
{
    if (index < 0 || index >= m_document.itemCount())
        return;
    m_document.setCurrent(index);
    const PackItem& item = m_document.value().items[index];
    if (item.unreadable())
        closePart();
    else
        open(item.id);
}

void PackPage::open(const PackPart::Name& name)
{
    m_retiredPart.reset();
    retirePart();
    m_part = std::make_unique<PackPart>(m_document, name, m_renderer);
    connect(m_part.get(), &PackPart::closeRequested, this, &PackPage::closePart);
    connect(&m_part->page(), &Page::openRequested, this, &Page::openRequested);
    connect(&m_part->page(), &Page::innermostChanged, this, [this] {
        refreshCommands();
        emit innermostChanged();
    });
    m_stack->addWidget(&m_part->page());
    showInStack(&m_part->page(), &m_part->page());
}

void PackPage::showInStack(QWidget* page, QWidget* focusTarget)
{
    m_stack->setCurrentWidget(page);
    setFocusProxy(focusTarget);
    setFocus();
    refreshCommands();
    emit innermostChanged();
}

void PackPage::retirePart()
{
    if (!m_part)
        return;
    m_part->detach();
    m_retiredPart = std::move(m_part);
}

void PackPage::closePart()
{
    if (!m_part)
        return;
    retirePart();
    showInStack(m_tabs, m_tabs->currentWidget());
}

void PackPage::showPlace(Square place)
{
    m_tabs->setCurrentWidget(m_items);
    m_document.setCurrent(place.y);
}

void PackPage::setPicturePolicy(PicturePolicy policy)
{
    m_pictures->setPolicy(policy);
}

QString PackPage::help() const
{
    return tr(
        "Add puts new items after the current one. Enter or a double click opens an item in its "
        "usual page, and its edits belong to the pack. Drag an item to move it, or press Alt with "
        "Up or Down.\n\nBoards can share a ruleset. While you change it, the bar above it says "
        "which boards it breaks, and offers to repair them.\n\nPlay starts at the current item.");
}

} // namespace raymaze
