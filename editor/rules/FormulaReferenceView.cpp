#include "editor/rules/FormulaReferenceView.h"

#include "core/wording/FormulaReference.h"
#include "editor/rules/BarChart.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

namespace raymaze {

FormulaReferenceView::FormulaReferenceView(FormulaUse use) : m_use(use)
{
    setLiveAccessibleName(this, LIVE_TR("Formula reference"));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    followLook(this, [this] { setFont(BarChart::smallFont()); });
    followLanguage(this, [this] { refresh(); });
}

void FormulaReferenceView::setUse(FormulaUse use)
{
    if (use == m_use)
        return;
    m_use = use;
    refresh();
}

void FormulaReferenceView::refresh()
{
    QString html;
    for (const auto& [title, entries] : FormulaReference::topics(m_use)) {
        html += "<p style='margin: 8px 0 2px 0'><u>" + title.toHtmlEscaped() + "</u></p>";
        for (const auto& [written, meaning] : entries)
            html +=
                QString(
                    "<p style='margin: 0 0 1px 10px; text-indent: -10px'><b>%1</b>&nbsp; %2</p>")
                    .arg(written.toHtmlEscaped(), meaning.toHtmlEscaped());
    }
    setHtmlInPlace(*this, html);
}

} // namespace raymaze
