#include "app/menus/screens/HelpScreen.h"

#include "app/games/Games.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/ReadingView.h"
#include "core/wording/CourseWords.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>

namespace raymaze {

HelpScreen::HelpScreen(const Settings& settings)
    : Panel(760, 900)
    , m_settings(settings)
    , m_title(look::label(look::Text::Title))
    , m_page(new ReadingView(LIVE_TR("Help")))
{
    addTitleRow(m_title);
    content().addWidget(m_page, 1);

    setFocusProxy(m_page);
    afterRestyle(this, [this] { refresh(); });
    connect(&settings, &Settings::changed, this, &HelpScreen::refresh);
}

void HelpScreen::setGame(Game game)
{
    m_game = game;
    m_page->clear();
    refresh();
}

void HelpScreen::refresh()
{
    if (!m_game)
        return;
    m_title->setText(tr("%1: help").arg(CourseWords::gameName(*m_game)));
    setHtmlInPlace(*m_page, helpPageHtml(*m_game, m_settings));
}

} // namespace raymaze
