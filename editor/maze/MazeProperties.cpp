#include "editor/maze/MazeProperties.h"

#include "core/wording/CourseWords.h"
#include "core/wording/SquareWords.h"
#include "editor/maze/MazeDocument.h"
#include "editor/maze/MazeEdits.h"
#include "editor/page/TextFields.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QFormLayout>
#include <QLabel>

namespace raymaze {

MazeProperties::MazeProperties(MazeDocument& document) : m_document(document), m_figures(new QLabel)
{
    auto* mode = new ComboBox;
    setLiveAccessibleName(mode, LIVE_TR("Game"));
    for (const Mode offered : allModes)
        addLiveItems(mode, {[offered] { return CourseWords::gameName(gameOf(offered)); }});
    connect(mode, &QComboBox::activated, this, [this](int index) {
        m_document.edit(LIVE_TR("Change the game"),
                        [index](Maze& maze) { maze.mode = Mode(index); });
    });
    auto* facing = new ComboBox;
    setLiveAccessibleName(facing, LIVE_TR("Start facing"));
    addLiveItems(facing, {LIVE_TR("East"), LIVE_TR("South"), LIVE_TR("West"), LIVE_TR("North"),
                          LIVE_TR("An open side")});
    connect(facing, &QComboBox::activated, this, [this](int index) {
        m_document.edit(LIVE_TR("Turn the start"), [index](Maze& maze) {
            maze.facing = index < 4 ? std::optional(angleOf(Direction(index))) : std::nullopt;
        });
    });
    auto* look = new ComboBox;
    setLiveAccessibleName(look, LIVE_TR("Look"));
    addLiveItems(look, {LIVE_TR("Automatic")});
    for (const Theme theme : allThemes)
        addLiveItems(look, {[theme] { return SquareWords::name(theme); }});
    connect(look, &QComboBox::activated, this, [this](int index) {
        m_document.edit(LIVE_TR("Change the look"), [index](Maze& maze) {
            maze.look = index > 0 ? std::optional(Theme(index - 1)) : std::nullopt;
        });
    });

    const auto refresh = [this, mode, facing, look] {
        const Maze& maze = m_document.value();
        mode->setCurrentIndex(int(maze.mode));
        facing->setCurrentIndex(maze.facing ? int(nearestDirection(*maze.facing)) : 4);
        look->setCurrentIndex(maze.look ? int(*maze.look) + 1 : 0);
    };
    refresh();
    connect(&document, &Document::changed, this, refresh);

    auto* form = new QFormLayout(this);
    addLiveRow(*form, LIVE_TR("Name"), new NameField(document, &Maze::name, LIVE_TR("Rename")));
    addLiveRow(*form, LIVE_TR("Game"), mode);
    addLiveRow(*form, LIVE_TR("Start facing"), facing);
    addLiveRow(*form, LIVE_TR("Look"), look);
    form->addRow(m_figures);
    connect(&document, &Document::problemsChanged, this, &MazeProperties::showFigures);
    followLanguage(this, [this] { showFigures(); });
}

QString MazeProperties::perfection(const MazeAnalysis& analysis)
{
    if (analysis.isPerfect)
        return tr("A perfect maze");
    if (analysis.loops > 0)
        return tr("Not perfect: it has loops");
    if (analysis.parts > 1)
        return tr("Not perfect: it has separate parts");
    return analysis.parts == 1 ? tr("Not perfect: it has open rooms") : QString();
}

void MazeProperties::showFigures()
{
    const QSize size = areaOf(m_document.value()).size();
    QStringList lines{tr("%1 × %2 squares").arg(size.width()).arg(size.height())};
    if (const MazeAnalysis* analysis = m_document.analysis())
        lines << (analysis->route.empty()
                      ? tr("Route: none")
                      : tr("Route: %n step(s)", nullptr, int(analysis->route.size()) - 1))
              << tr("Dead ends: %1 · Loops: %2").arg(analysis->deadEnds).arg(analysis->loops)
              << perfection(*analysis);
    lines.resize(4);
    m_figures->setText(lines.join(u'\n'));
}

} // namespace raymaze
