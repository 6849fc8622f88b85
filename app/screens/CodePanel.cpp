#include "app/screens/CodePanel.h"

#include "app/widgets/Announce.h"
#include "app/widgets/MenuButton.h"
#include "core/course/ShareCode.h"
#include "core/formats/JsonFields.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>

namespace raymaze {

CodePanel::CodePanel() : Panel(480), m_code(new QLineEdit), m_fault(look::label(look::Text::Note))
{
    content().addWidget(look::label(look::Text::Title, tr("Share code")));
    content().addWidget(look::label(
        look::Text::Body,
        tr("Play a friend's maze or board. Codes are on the pause and result screens.")));
    m_code->setAccessibleName(tr("Share code"));
    m_code->setFont(look::font(look::Text::Figure));
    m_code->setAlignment(Qt::AlignCenter);
    m_code->setMaxLength(80);
    m_fault->setProperty("emphasised", true);
    m_fault->setMinimumHeight(2 * m_fault->fontMetrics().lineSpacing());
    content().addWidget(m_code);
    content().addWidget(m_fault);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(
        MenuButton::create(tr("Play"), this, &CodePanel::submit, MenuButton::Weight::Primary), 1);
    buttons->addWidget(MenuButton::create(tr("Paste"), this, &CodePanel::paste));
    buttons->addWidget(MenuButton::create(tr("Back"), this, &Panel::backRequested));
    content().addLayout(buttons);
    connect(m_code, &QLineEdit::returnPressed, this, &CodePanel::submit);
    connect(m_code, &QLineEdit::textChanged, m_fault, &QLabel::clear);
    setFocusProxy(m_code);
}

QString CodePanel::text() const
{
    return m_code->text();
}

void CodePanel::setText(const QString& text)
{
    m_code->setText(text);
    m_fault->clear();
}

void CodePanel::paste()
{
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().count(u'\n') >= 2 || looksLikeJson(text)) {
        emit filePasted(text);
        return;
    }
    m_code->setText(text.simplified());
    submit();
}

void CodePanel::submit()
{
    const auto shared = parseShareCode(m_code->text());
    if (!shared) {
        const std::optional<QChar> stray = shared.error().character;
        m_fault->setText(stray ? tr("✗ No code has the character “%1”.").arg(*stray)
                               : tr("✗ This code is not valid. Check it for a wrong, missing or "
                                    "extra character."));
    } else if (const auto* course = std::get_if<Course>(&*shared)) {
        emit chosen(*course);
        return;
    } else if (const auto game = std::get<BoardRecipe>(*shared).game()) {
        emit chosen(*game);
        return;
    } else {
        m_fault->setText(tr("✗ The rules of this code allow no board."));
    }
    m_code->setFocus();
    announce(*m_code, m_fault->text());
}

} // namespace raymaze
