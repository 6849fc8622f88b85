#include "app/games/common/HelpPage.h"

#include "app/devices/input/Gamepad.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/Look.h"
#include "core/wording/SquareWords.h"
#include "core/wording/ThingWords.h"

namespace raymaze {

void HelpPage::addSection(const QString& heading)
{
    m_html += QString("<h3 style='color: %1; margin-top: 20px'>%2</h3>")
                  .arg(look::slate().accent.name(), heading.toHtmlEscaped());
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

void HelpPage::addKeyTable(const Settings& settings, const std::vector<Action>& actions)
{
    const auto addRow = [this](const QString& cell, const QStringList& texts) {
        m_html += "<tr>";
        for (const QString& text : texts)
            m_html += QString("<%1 align='left' style='padding-right: 12px'>%2</%1>")
                          .arg(cell, text.toHtmlEscaped());
        m_html += "</tr>";
    };
    m_html += "<table cellpadding='3'>";
    addRow("th", {{}, tr("Keyboard and mouse"), tr("Gamepad")});
    for (const Action action : actions) {
        QStringList ways = settings.bindings().keyNames(action);
        if (const QString mouse = mouseName(action); !mouse.isEmpty())
            ways << mouse;
        addRow("td", {actionName(action), ways.join(", "), PadNames::of(action, settings)});
    }
    m_html += "</table>";
}

void HelpPage::addScreenReaderKeys(const Settings& settings, KeySet keys)
{
    std::vector<Action> actions;
    for (const ActionSpec& spec : actionTable()) {
        if (isForScreenReaders(spec.action) && spec.worksIn(keys))
            actions.push_back(spec.action);
    }
    addSection(tr("With a screen reader"));
    addKeyTable(settings, actions);
    addParagraph(
        keys == KeySet::Maze
            ? tr("Switch on Move by steps in the Comfort settings. After each step you then hear "
                 "how many squares are open ahead, to the left and to the right, and what stands "
                 "there. A way that you have not walked is called new.")
            : tr("The review keys move a cursor over the board while you stay where you are. The "
                 "row and the column that are read out are those of the cursor, which comes back "
                 "to you with your next move."));
}

void HelpPage::addControls(const Settings& settings, const std::vector<Action>& actions)
{
    addSection(tr("Controls"));
    addKeyTable(settings, actions);
    addParagraph(tr("On a touch screen, a thumb on the left half of the view walks, and a drag "
                    "across the right half turns."));
}

void HelpPage::addMouseQuestions()
{
    addTopic(tr("Why does Esc pause?"),
             tr("It gives the mouse back, and without the mouse you could not turn. So the game "
                "waits, and the clock with it. Switching to another window does the same."));
    addTopic(tr("What if the mouse is not captured?"),
             tr("Click the view. Where that does not help, as in some virtual machines, moving "
                "over the view still turns you, and holding the pointer at its left or right edge "
                "keeps you turning. The keys always work."));
}

void HelpPage::addSharingQuestions()
{
    addTopic(
        tr("What does a hint cost?"),
        tr("It lays a short trail towards the next key or the exit. The run then counts as "
           "assisted: it opens the next level, but wins no medal, and its record is kept apart."));
    addTopic(tr("How do I race a friend?"),
             tr("Send the code from the pause screen, or save your run from the result screen. The "
                "home screen takes the one and opens the other. The daily mazes are the same for "
                "everybody."));
}

void HelpPage::addMechanisms()
{
    addSection(tr("In The House, the campaigns and other people's mazes"));
    QStringList rules = SquareWords::mechanisms();
    std::ranges::transform(allThingKinds, std::back_inserter(rules), ThingWords::rule);
    rules.removeAll(QString());
    addList(rules << tr("If no way to the exit is left, you are told so, and can restart."));
}

void HelpPage::addWorldTopics()
{
    addTopic(tr("Spanning trees"),
             tr("A maze starts as a grid of walled cells. A digger breaks into a random neighbour "
                "that it has not seen, and backs up when there is none. So every cell is joined, "
                "and no loop is made: exactly one route leads from any cell to any other."));
    addTopic(tr("DDA"),
             tr("One ray is sent out for each column of pixels. The digital differential analyser "
                "hops along it from one grid line to the next until it enters a wall, so it can "
                "miss none. The nearer the wall, the taller that column is drawn."));
    addTopic(
        tr("Perpendicular distance"),
        tr("Rays at the edge of the view travel further to the same flat wall, which would make it "
           "bulge. So only the distance straight ahead counts, and straight walls stay straight."));
}

} // namespace raymaze
