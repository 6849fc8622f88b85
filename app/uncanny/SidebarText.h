#pragma once

#include "app/widgets/ReadingView.h"
#include "core/wording/LiveText.h"

namespace raymaze {

/// Shows explanations beside a board. A click in it leaves the keyboard to the game.
class SidebarText : public ReadingView {
public:
    explicit SidebarText(const LiveText& name);

    /// Shown from its beginning.
    void setLiveHtml(LiveText html);

    /// Asks for the text again, and leaves the reader where they were.
    void refresh();

private:
    LiveText m_html;
    QString m_shown;
};

} // namespace raymaze
