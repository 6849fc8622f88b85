#include "editor/maze/ThingPanel.h"

#include "core/wording/ThingWords.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazeTools.h"
#include "editor/page/Controls.h"
#include "editor/page/PictureField.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace raymaze {

ThingPanel::ThingPanel(MazeDocument& document, MazeTools& tools)
    : m_document(document)
    , m_tools(tools)
    , m_column(new QVBoxLayout(this))
    , m_heading(createParagraph({}, "emphasised"))
{
    m_column->addWidget(m_heading);
    addFields();
    m_remove = createLiveButton(LIVE_TR("Remove"), [this] {
        emit finished();
        m_document.edit(LIVE_TR("Remove"), [this](Maze& maze) { maze.things.erase(m_square); });
    });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(
        createLiveButton(LIVE_TR("Look at it"), [this] { emit lookRequested(m_square); }));
    buttons->addWidget(m_remove);
    m_column->addLayout(buttons);
    m_column->addStretch();
    document.follow(this, [this] { refresh(); });
}

// Each row is a form of its own, because Qt 6.4 lets the rows of one form overlap when some are
// hidden.
QFormLayout& ThingPanel::addRow()
{
    auto* row = new QWidget;
    auto* form = new QFormLayout(row);
    form->setContentsMargins({});
    m_column->addWidget(row);
    return *form;
}

void ThingPanel::addFields()
{
    const auto changeText = [this](const QString& typed, Document::Gesture gesture) {
        if (typed.toUcs4().size() > Thing::longestText) {
            m_document.refuse([] {
                return tr("Not changed: a text has at most %1 characters.").arg(Thing::longestText);
            });
            QMetaObject::invokeMethod(m_text, &TextField::refresh, Qt::QueuedConnection);
            return;
        }
        change(LIVE_TR("Change the text"), [&typed](Thing& thing) { thing.text = typed; }, gesture);
    };
    m_text =
        new TextField(m_document, [this] { return thing().value_or(Thing()).text; }, changeText, 3);
    addLiveRow(addRow(), LIVE_TR("Text"), m_text);

    const auto changePicture = [this](const QByteArray& file) {
        change(LIVE_TR("Change the picture"), [&file](Thing& thing) { thing.picture = file; });
    };
    m_picture = new PictureField(
        m_document, [this] { return thing().value_or(Thing()).picture; }, changePicture, false);
    addLiveRow(addRow(), LIVE_TR("Picture"), m_picture);

    m_variety = addChoiceRow(addRow(), LIVE_TR("Which"), {}, [this](int index) {
        change(LIVE_TR("Change the thing"), [this, index](Thing& thing) {
            visitVariety(thing, [index]<typename Variety>(Variety& variety, const auto& /*names*/) {
                variety = Variety(index);
            });
            m_tools.rememberVariety(thing);
        });
    });
    followLanguage(m_variety, [this] { showVarieties(); });

    m_channel = addChoiceRow(addRow(), LIVE_TR("Channel"), {}, [this](int index) {
        m_tools.channel = Channel(index);
        m_document.edit(LIVE_TR("Change the channel"),
                        [&](Maze& maze) { setChannel(maze, m_square, Channel(index)); });
    });
    for (const Channel channel : allChannels)
        addLiveItems(m_channel, {[channel] {
                         return QString("%1 · %2").arg(QString::number(int(channel) + 1),
                                                       ThingWords::name(channel));
                     }});

    QPushButton* board =
        createLiveButton(LIVE_TR("Edit its board"), [this] { emit boardRequested(m_square); });
    addRow().addRow(board);
    m_fields = {{m_text, &ThingSpec::hasText},
                {m_picture, &ThingSpec::hasPicture},
                {m_variety, &ThingSpec::hasVariety},
                {m_channel, &ThingSpec::hasChannel},
                {board, &ThingSpec::hasBoard}};
}

std::optional<Thing> ThingPanel::thing() const
{
    const SquareContents contents = m_document.value().contentsOf(m_square);
    if (contents.thing)
        return *contents.thing;
    return hasChannel(contents.kind) ? std::optional(Thing{ThingKind::Channel}) : std::nullopt;
}

void ThingPanel::change(const LiveText& undoText, const std::function<void(Thing&)>& apply,
                        Document::Gesture gesture)
{
    // The thing may have gone while a dialog was open.
    if (m_document.value().things.contains(m_square))
        m_document.edit(undoText, [&](Maze& maze) { apply(maze.things.at(m_square)); }, gesture);
}

void ThingPanel::setSquare(Square square)
{
    m_square = square;
    m_text->refresh();
    m_picture->refresh();
    refresh();
}

void ThingPanel::refresh()
{
    const std::optional<Thing> shown = thing();
    if (!shown)
        return;
    m_heading->setLiveText([kind = shown->kind, square = m_square] {
        return tr("%1, row %2, column %3")
            .arg(ThingWords::name(kind))
            .arg(square.y + 1)
            .arg(square.x + 1);
    });
    for (const auto& [field, isUsed] : m_fields)
        field->parentWidget()->setVisible(specOf(shown->kind).*isUsed);
    showVarieties();
    m_channel->setCurrentIndex(int(shown->channel));
    m_remove->setVisible(!specOf(shown->kind).hasChannel);
}

void ThingPanel::showVarieties()
{
    const Thing shown = thing().value_or(Thing());
    visitVariety(shown, [this](auto variety, const auto& names) {
        QStringList items;
        for (const auto each : names.values())
            items << ThingWords::name(each);
        if (m_variety->itemText(0) != items.front()) {
            m_variety->clear();
            m_variety->addItems(items);
        }
        m_variety->setCurrentIndex(int(variety));
    });
}

void ThingPanel::edit()
{
    const std::optional<Thing> shown = thing();
    if (!shown)
        return;
    const auto field = std::ranges::find_if(
        m_fields, [&shown](const auto& entry) { return specOf(shown->kind).*entry.second; });
    if (specOf(shown->kind).hasBoard)
        emit boardRequested(m_square);
    else
        (field != m_fields.end() ? field->first : m_remove)->setFocus();
}

void ThingPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        emit finished();
    else
        QWidget::keyPressEvent(event);
}

} // namespace raymaze
