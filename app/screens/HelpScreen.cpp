#include "app/screens/HelpScreen.h"

#include "app/games/Games.h"
#include "app/widgets/MenuButton.h"
#include "core/wording/CourseWords.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTextBrowser>

namespace raymaze {

HelpScreen::HelpScreen()
    : Panel(760, 900), m_title(look::label(look::Text::Title)), m_page(new QTextBrowser)
{
    auto* header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addWidget(MenuButton::create(tr("Back"), this, &Panel::backRequested));
    content().addLayout(header);
    content().addWidget(m_page, 1);

    m_page->setAccessibleName(tr("Help"));
    m_page->document()->setDocumentMargin(0);
    setFocusProxy(m_page);
}

void HelpScreen::setGame(Game game, const Bindings& keys)
{
    m_title->setText(tr("%1: help").arg(CourseWords::gameName(game)));
    m_page->setHtml(helpPageHtml(game, keys));
}

} // namespace raymaze
