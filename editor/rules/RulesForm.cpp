#include "editor/rules/RulesForm.h"

#include "core/wording/RulesWords.h"
#include "editor/page/TypingGesture.h"
#include "render/widgets/ComboBox.h"
#include "render/widgets/LiveLabel.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>

namespace raymaze {
namespace {

std::vector<LiveText> fixedTexts(const QStringList& texts)
{
    std::vector<LiveText> result;
    std::ranges::transform(texts, std::back_inserter(result), fixedText);
    return result;
}

/// The first three lines of an order, from a dot at A.
QIcon iconOfOrder(Order order)
{
    const PlayfairCode::LetterPlaces places = PlayfairCode::layOut(order);
    const auto pointOf = [&](int letter) {
        return QPointF(places[letter].x + 0.5, places[letter].y + 0.5);
    };
    QPixmap picture(60, 60);
    picture.fill(Qt::black);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setWindow(0, 0, PlayfairCode::side, PlayfairCode::side);
    for (int letter = 1; letter < int(places.size()); ++letter) {
        const QLineF stroke(pointOf(letter - 1), pointOf(letter));
        const int brightness = 255 - 7 * letter;
        painter.setPen(
            QPen(QColor(brightness, brightness, brightness), 0.36, Qt::SolidLine, Qt::RoundCap));
        if (stroke.length() < 1.1)
            painter.drawLine(stroke);
    }
    painter.fillRect(QRectF(pointOf(0) - QPointF(0.65, 0.65), QSizeF(1.3, 1.3)),
                     QColor(0x3d, 0xf0, 0x8c));
    painter.end();
    return picture;
}

} // namespace

RulesForm::RulesForm(RulesDocument& document) : m_document(document)
{
    auto* digits = new QGridLayout;
    auto* others = new QGridLayout;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QGridLayout* grid : {digits, others}) {
        grid->setSpacing(3);
        column->addLayout(grid);
    }
    addDigitRows(*digits);
    addOtherRows(*others);

    const auto refresh = [this] {
        const Ruleset base = m_document.value().baseRules();
        for (const auto& refresher : m_refreshers)
            refresher(base);
    };
    connect(&document, &Document::changed, this, refresh);
    followLanguage(this, refresh);
}

template <typename Field>
QWidget* RulesForm::marked(QWidget* control, const LiveText& name, Field field)
{
    setLiveAccessibleName(control, name);
    auto* mark = new QLabel;
    mark->setProperty("emphasised", true);
    followLook(mark, [mark] {
        mark->setFixedWidth(QFontMetrics(QApplication::font()).horizontalAdvance("●") + 6);
    });
    m_refreshers.emplace_back([=, this](const Ruleset& base) {
        const bool differs = field(m_document.value().rules) != field(base);
        mark->setText(differs ? "●" : "");
        control->setAccessibleDescription(differs ? tr("Differs from the base") : QString());
    });
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(control, 1);
    row->addWidget(mark);
    return pair;
}

template <typename Field>
QWidget* RulesForm::choice(const LiveText& name, const std::vector<LiveText>& labels, Field field,
                           const QList<QIcon>& icons)
{
    auto* box = new ComboBox;
    box->setIconSize({20, 20});

    addLiveItems(box, labels);
    for (int index = 0; index < icons.size(); ++index)
        box->setItemIcon(index, icons[index]);
    connect(box, &QComboBox::activated, this, [this, field](int index) {
        Ruleset rules = m_document.value().rules;
        field(rules) = std::remove_reference_t<decltype(field(rules))>(index);
        m_document.changeRules(rules);
    });
    m_refreshers.emplace_back(
        [=, this](const Ruleset&) { box->setCurrentIndex(int(field(m_document.value().rules))); });
    return marked(box, name, field);
}

QWidget* RulesForm::wordField(int digit)
{
    QLineEdit* edit = m_words[digit] = new QLineEdit;
    connect(edit, &QLineEdit::textEdited, this,
            [this, digit, typing = new TypingGesture(edit, m_document)](const QString& text) {
                Ruleset rules = m_document.value().rules;
                rules.words[digit] = text.trimmed().toUpper();
                m_document.changeRules(rules, typing->gesture());
            });
    m_refreshers.emplace_back([=, this](const Ruleset&) {
        const QString& word = m_document.value().rules.words[digit];
        if (word == edit->text())
            return;
        const int cursor = edit->cursorPosition();
        edit->setText(word);
        edit->setCursorPosition(edit->hasFocus() ? cursor : 0);
    });
    return marked(
        edit, [digit] { return tr("Word for %1").arg(digit); },
        [digit](auto& rules) -> auto& { return rules.words[digit]; });
}

void RulesForm::addDigitRows(QGridLayout& grid)
{
    std::vector<LiveText> types;
    types.reserve(moveTypeNames.spellings.size());
    for (std::size_t type = 0; type < moveTypeNames.spellings.size(); ++type)
        types.emplace_back([type] { return RulesWords::name(MoveType(type)); });
    QList<QIcon> orderIcons;
    for (std::size_t order = 0; order < orderNames.spellings.size(); ++order)
        orderIcons << iconOfOrder(Order(order));

    int column = 0;
    for (const LiveText& heading :
         {LiveText(), LIVE_TR("Type"), LIVE_TR("Word (5×5)"), LIVE_TR("Order (5×5)")})
        grid.addWidget(new LiveLabel(heading), 0, column++);
    grid.setColumnStretch(2, 1);
    for (int digit = 0; digit < digitCount; ++digit) {
        grid.addWidget(new QLabel(QString::number(digit) + u' '), digit + 1, 0);
        grid.addWidget(choice([digit] { return tr("Type for %1").arg(digit); }, types,
                              [digit](auto& rules) -> auto& { return rules.types[digit]; }),
                       digit + 1, 1);
        grid.addWidget(wordField(digit), digit + 1, 2);
        grid.addWidget(
            choice([digit] { return tr("Order for %1").arg(digit); }, fixedTexts(orderNames.all()),
                   [digit](auto& rules) -> auto& { return rules.orders[digit]; }, orderIcons),
            digit + 1, 3);
    }
}

void RulesForm::addOtherRows(QGridLayout& grid)
{
    const auto add = [&](const LiveText& name, const std::vector<LiveText>& labels, auto member) {
        const int row = grid.rowCount();
        grid.addWidget(new LiveLabel(name), row, 0);
        grid.addWidget(
            choice(name, labels, [member](auto& rules) -> auto& { return rules.*member; }), row, 1);
    };
    add(LIVE_TR("Open neighbours"), {LIVE_TR("closest"), LIVE_TR("closest and furthest")},
        &Ruleset::pick);
    add(LIVE_TR("Target offset"), fixedTexts({"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}),
        &Ruleset::targetOffset);
    add(LIVE_TR("Border, off the board"), {LIVE_TR("is dropped"), LIVE_TR("turns back")},
        &Ruleset::borderTurnsBack);
    add(LIVE_TR("Groups (4×4)"), {LIVE_TR("quadrants"), LIVE_TR("rows"), LIVE_TR("columns")},
        &Ruleset::grouping);
    add(LIVE_TR("Order from (5×5)"), {LIVE_TR("the goal"), LIVE_TR("the start")},
        &Ruleset::orderFrom);
    add(LIVE_TR("Special number (6×6)"), {LIVE_TR("sum"), LIVE_TR("quadrant products")},
        &Ruleset::specialNumber);
    add(LIVE_TR("Mistakes"), {LIVE_TR("forgiving"), LIVE_TR("strikes")}, &Ruleset::mistakes);
}

void RulesForm::focusWord(int digit)
{
    m_words.at(digit)->setFocus();
    m_words.at(digit)->selectAll();
}

} // namespace raymaze
