#include "editor/rules/RulesForm.h"

#include "core/wording/RulesFieldWords.h"
#include "core/wording/RulesWords.h"
#include "editor/page/Controls.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QApplication>
#include <QGridLayout>
#include <QPainter>

namespace raymaze {
namespace {

/// Lists the built-in types, the own ones, and the digit's current type if it is neither.
std::vector<TileType> typesOffered(const Ruleset& rules, int digit)
{
    std::vector<TileType> types;
    types.reserve(moveTypeNames.spellings.size() + rules.ownTypes.size() + 1);
    for (std::size_t type = 0; type < moveTypeNames.spellings.size(); ++type)
        types.emplace_back(MoveType(type));
    for (const OwnType& own : rules.ownTypes)
        types.emplace_back(own.name);
    if (std::ranges::count(types, rules.types[digit]) == 0)
        types.push_back(rules.types[digit]);
    return types;
}

/// Draws the path of an order through the letters, from a dot at A. It fades towards the end.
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

QWidget* RulesForm::orderField(int digit, const QList<QIcon>& icons)
{
    auto* box = new ComboBox;
    box->setIconSize({20, 20});
    for (int index = 0; index < icons.size(); ++index)
        box->addItem(icons[index], orderNames.of(Order(index)));
    connect(box, &QComboBox::activated, this, [this, digit](int index) {
        Ruleset rules = m_document.value().rules;
        rules.orders[digit] = Order(index);
        m_document.changeRules(rules);
    });
    m_refreshers.emplace_back([=, this](const Ruleset&) {
        box->setCurrentIndex(int(m_document.value().rules.orders[digit]));
    });
    return marked(
        box, [digit] { return RulesFieldWords::labelOfOrder(digit); },
        [digit](const Ruleset& rules) { return rules.orders[digit]; });
}

QWidget* RulesForm::typeField(int digit)
{
    ComboBox* box = m_types[digit] = new ComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(11);
    connect(box, &QComboBox::activated, this, [this, digit](int index) {
        Ruleset rules = m_document.value().rules;
        rules.types[digit] = typesOffered(rules, digit).at(index);
        m_document.changeRules(rules);
    });
    m_refreshers.emplace_back([=, this](const Ruleset&) {
        const Ruleset& rules = m_document.value().rules;
        const std::vector<TileType> types = typesOffered(rules, digit);
        QStringList names;
        for (const TileType& type : types)
            names << RulesWords::name(type);
        box->setItems(names, int(std::ranges::find(types, rules.types[digit]) - types.begin()));
    });
    return marked(
        box, [digit] { return RulesFieldWords::labelOfType(digit); },
        [digit](const Ruleset& rules) { return rules.types[digit]; });
}

QWidget* RulesForm::wordField(int digit)
{
    QLineEdit* edit = m_words[digit] = new QLineEdit;
    connect(edit, &QLineEdit::textEdited, this,
            [this, digit, typing = new TypingGesture(edit)](const QString& text) {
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
        edit, [digit] { return RulesFieldWords::labelOfWord(digit); },
        [digit](const Ruleset& rules) { return rules.words[digit]; });
}

void RulesForm::addDigitRows(QGridLayout& grid)
{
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
        grid.addWidget(typeField(digit), digit + 1, 1);
        grid.addWidget(wordField(digit), digit + 1, 2);
        grid.addWidget(orderField(digit, orderIcons), digit + 1, 3);
    }
}

void RulesForm::addOtherRows(QGridLayout& grid)
{
    for (int row = 0; row < std::ssize(RulesFieldWords::choices()); ++row) {
        const auto field = [row] { return RulesFieldWords::choices()[row]; };
        const LiveText label = [field] { return field().label; };
        auto* box = new ComboBox;
        connect(box, &QComboBox::activated, this, [this, field](int index) {
            Ruleset rules = m_document.value().rules;
            field().set(rules, index);
            m_document.changeRules(rules);
        });
        m_refreshers.emplace_back([=, this](const Ruleset&) {
            box->setItems(field().values, field().get(m_document.value().rules));
        });
        grid.addWidget(new LiveLabel(label), row, 0);
        grid.addWidget(marked(box, label, field().get), row, 1);
    }
}

void RulesForm::focusType(int digit)
{
    m_types.at(digit)->setFocus();
}

void RulesForm::focusWord(int digit)
{
    m_words.at(digit)->setFocus();
    m_words.at(digit)->selectAll();
}

} // namespace raymaze
