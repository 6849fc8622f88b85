#include "app/uncanny/SidebarText.h"

#include "app/widgets/Look.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

namespace raymaze {

SidebarText::SidebarText(const LiveText& name) : ReadingView(name)
{
    document()->setDocumentMargin(4);
    setFocusPolicy(Qt::TabFocus);

    setMinimumHeight(40);
    afterRestyle(this, [this] { refresh(); });
}

void SidebarText::setLiveHtml(LiveText html)
{
    m_html = std::move(html);
    m_shown.clear();
    clear();
    refresh();
}

void SidebarText::refresh()
{
    const QString page =
        QString("<style>h4 { color: %1; margin: 10px 0 4px 0; } p { margin: 5px 0; } "
                "th { color: %2; } td, th { padding-right: 9px; }</style>")
            .arg(look::crimson().gold.name(), look::crimson().muted.name()) +
        wordsOf(m_html);
    if (page == m_shown)
        return;
    m_shown = page;
    setHtmlInPlace(*this, page);
}

} // namespace raymaze
