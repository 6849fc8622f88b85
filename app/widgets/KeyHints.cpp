#include "app/widgets/KeyHints.h"

#include "app/widgets/Look.h"
#include "render/widgets/Restyle.h"

#include <QGridLayout>

namespace raymaze {

KeyHints::KeyHints(std::function<std::vector<KeyHint>()> hints) : m_hints(std::move(hints))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 6);
    grid->setSpacing(7);
    const int count = int(m_hints().size());
    for (int index = 0; index < count; ++index) {
        const Row& row =
            m_rows.emplace_back(Row{new QHBoxLayout, {}, look::label(look::Text::Note)});
        row.layout->setSpacing(3);
        row.layout->addSpacing(5);
        row.layout->addWidget(row.purpose, 1);
        grid->addLayout(row.layout, index / 2, index % 2);
        grid->setColumnStretch(index % 2, 1);
    }
    followLanguage(this, [this] { refresh(); });
}

void KeyHints::refresh()
{
    const std::vector<KeyHint> hints = m_hints();
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        showHint(m_rows[index], hints.at(index));
}

void KeyHints::showHint(Row& row, const KeyHint& hint)
{
    while (std::ssize(row.caps) < hint.keys.size()) {
        QLabel* cap = look::label(look::Text::Note);
        cap->setObjectName("keyCap");
        cap->setProperty("muted", false);
        cap->setWordWrap(false);
        cap->setAlignment(Qt::AlignCenter);
        row.layout->insertWidget(int(row.caps.size()), cap);
        row.caps.push_back(cap);
    }
    for (int index = 0; index < int(row.caps.size()); ++index) {
        row.caps[index]->setText(hint.keys.value(index));
        row.caps[index]->setVisible(index < hint.keys.size());
    }
    row.purpose->setText(hint.purpose);
}

QString KeyHints::plainText() const
{
    QStringList lines;
    for (const KeyHint& hint : m_hints())
        lines << hint.keys << hint.purpose;
    return lines.join(u'\n');
}

} // namespace raymaze
