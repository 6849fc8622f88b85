#include "app/uncanny/SidebarText.h"

#include "app/widgets/Look.h"

namespace raymaze {

SidebarText::SidebarText(const QString& name)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::NoContextMenu);
    setMinimumHeight(40);
    document()->setDefaultStyleSheet(
        QString("h4 { color: %1; margin: 10px 0 4px 0; } p { margin: 5px 0; } "
                "th { color: %2; } td, th { padding-right: 9px; }")
            .arg(look::gold.name(), look::crimson().muted.name()));
}

} // namespace raymaze
