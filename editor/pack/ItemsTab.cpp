#include "editor/pack/ItemsTab.h"

#include "editor/pack/ItemsModel.h"
#include "editor/pack/PackDocument.h"
#include "editor/page/Controls.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QListView>
#include <QPushButton>

namespace raymaze {

ItemsTab::ItemsTab(PackDocument& document)
    : m_document(document)
    , m_model(new ItemsModel(document, this))
    , m_list(new QListView)
    , m_name(createNameField())
{
    setLiveAccessibleName(m_list, LIVE_TR("Items"));
    m_list->setObjectName("items");
    m_list->setModel(m_model);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->installEventFilter(this);
    speakRowOnFocus(*m_list);
    followLook(m_list, [this] {
        const int side = 4 * m_list->fontMetrics().height();
        m_list->setIconSize({side, side});
        m_model->setThumbnailSide(int(std::ceil(side * devicePixelRatio())));
    });
    onLanguageChange(this, [this] { m_model->refreshAll(); });

    auto* row = new QHBoxLayout(this);
    row->addWidget(m_list, 1);
    row->addWidget(scrolling(createForm()), 1);
    setFocusProxy(m_list);

    connect(m_list, &QListView::doubleClicked, this, &ItemsTab::openRequested);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid())
                    m_document.setCurrent(current.row());
            });
    connect(&document, &PackDocument::currentChanged, this, &ItemsTab::showCurrent);
    connect(m_model, &QAbstractItemModel::modelReset, this, &ItemsTab::showCurrent);
}

void ItemsTab::focusName()
{
    m_name->setFocus();
    m_name->selectAll();
}

const PackItem* ItemsTab::currentItem() const
{
    return m_document.current() >= 0 ? &m_document.value().items[m_document.current()] : nullptr;
}

NameField* ItemsTab::createNameField()
{
    return new NameField(
        m_document, [this] { return currentItem() ? currentItem()->nameInUse() : QString(); },
        [this](const QString& name, Document::Gesture gesture) {
            m_document.edit(
                LIVE_TR("Rename"),
                [&](Pack& pack) { pack.items[m_document.current()].rename(name); }, gesture);
        });
}

QWidget* ItemsTab::createForm()
{
    auto* text = new TextField(
        m_document, [this] { return currentItem() ? currentItem()->text : QString(); },
        [this](const QString& typed, Document::Gesture gesture) {
            m_document.edit(
                LIVE_TR("Change the text"),
                [&](Pack& pack) { pack.items[m_document.current()].text = typed; }, gesture);
        });
    QPushButton* open =
        createLiveButton(LIVE_TR("Open the item"), [this] { emit openRequested(); });
    LiveLabel* hint = createParagraph({}, "muted");

    auto* panel = new QWidget;
    auto* form = new QFormLayout(panel);
    addLiveRow(*form, LIVE_TR("Name"), m_name);
    addLiveRow(*form, LIVE_TR("Text"), text);
    form->addRow(hint);
    form->addRow(open);

    const auto refresh = [=, this] {
        const PackItem* item = currentItem();
        const bool isEditable = item && !item->unreadable();
        m_name->refresh();
        text->refresh();
        for (QWidget* field : std::initializer_list<QWidget*>{m_name, text, open})
            field->setEnabled(isEditable);

        if (isEditable)
            hint->setLiveText(LIVE_TR("The player reads the text before the item starts. Drag an "
                                      "item in the list to move it."));
        else if (item)
            hint->setLiveText(LIVE_TR(
                "This item cannot be read. Unless you remove it, it is saved as it was written."));
        else
            hint->setLiveText(LIVE_TR(
                "This pack is empty. Add makes new mazes and boards, or takes them from files."));
    };
    connect(&m_document, &PackDocument::currentChanged, this, refresh);
    refresh();
    return panel;
}

void ItemsTab::showEvent(QShowEvent* /*event*/)
{
    showCurrent();
}

void ItemsTab::showCurrent()
{
    // A screen reader would read out the row of a hidden list too. And the model may not yet have
    // heard of a change.
    if (isVisible() && m_model->rowCount({}) == m_document.itemCount())
        m_list->setCurrentIndex(m_model->index(m_document.current()));
}

// Enter opens the item. activated() will not do, since some styles send it for the click that
// begins a drag.
bool ItemsTab::eventFilter(QObject* /*list*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    emit openRequested();
    return true;
}

} // namespace raymaze
