#include "app/screens/HelpPage.h"

#include "app/widgets/Look.h"

namespace raymaze {

void HelpPage::addSection(const QString& heading)
{
    m_html += QString("<h3 style='color: %1; margin-top: 20px'>%2</h3>")
                  .arg(look::accent.name(), heading.toHtmlEscaped());
}

void HelpPage::addParagraph(const QString& text)
{
    m_html += "<p style='line-height: 120%'>" + text.toHtmlEscaped() + "</p>";
}

void HelpPage::addList(const QStringList& items)
{
    m_html += "<ul style='-qt-list-indent: 0; margin-left: 20px'>";
    for (const QString& item : items)
        m_html +=
            "<li style='line-height: 120%; margin-bottom: 6px'>" + item.toHtmlEscaped() + "</li>";
    m_html += "</ul>";
}

void HelpPage::addTopic(const QString& lead, const QString& text)
{
    m_html += "<p style='line-height: 120%'><b>" + lead.toHtmlEscaped() + "</b><br>" +
              text.toHtmlEscaped() + "</p>";
}

void HelpPage::addControls(const std::vector<Action>& actions)
{
    addSection(tr("Controls"));
    m_html += "<table cellpadding='3'>";
    for (const Action action : actions) {
        QStringList ways = keyNames(action);
        if (const QString mouse = mouseName(action); !mouse.isEmpty())
            ways << mouse;
        m_html += "<tr><td style='padding-right: 30px'>" + actionName(action).toHtmlEscaped() +
                  "</td><td><b>" + ways.join(", ").toHtmlEscaped() + "</b></td></tr>";
    }
    m_html += "</table>";
}

void HelpPage::addMouseQuestions()
{
    addTopic(
        tr("Why does Esc pause?"),
        tr("It gives the mouse back, and without the mouse you could not turn. So the game waits, "
           "and the clock with it. Switching to another window does the same."));
    addTopic(
        tr("What if the mouse is not captured?"),
        tr("Click the view. Where that does not help, as in some virtual machines, moving over the "
           "view "
           "still turns you, and holding the pointer at its left or right edge keeps you turning. "
           "The keys always work."));
}

} // namespace raymaze
