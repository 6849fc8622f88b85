#pragma once

#include "core/wording/LiveText.h"

#include <QTextBrowser>

namespace raymaze {

/// Shows explanations beside a board. A click in it leaves the keyboard to the game.
class SidebarText : public QTextBrowser {
public:
    explicit SidebarText(const LiveText& name);

    /// Shown from its beginning.
    void setLiveHtml(LiveText html);

private:
    void refresh();

    LiveText m_html;
    QString m_shown;
};

} // namespace raymaze
