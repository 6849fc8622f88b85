#include "editor/maze/ToolMenus.h"

#include "core/wording/SquareWords.h"
#include "core/wording/ThingWords.h"
#include "editor/maze/MazePanels.h"
#include "editor/maze/MazeTools.h"
#include "editor/maze/PlanCanvas.h"
#include "editor/page/Controls.h"
#include "editor/page/Page.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Speech.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace raymaze {

ToolMenus::ToolMenus(Page& page, const MazeDocument& document, MazeTools& tools, PlanCanvas& canvas)
    : QObject(&page), m_page(page), m_document(document), m_tools(tools), m_canvas(canvas)
{
    addTools();
    addBrushes();
    connect(&canvas, &PlanCanvas::pickRequested, this, &ToolMenus::pickBrush);
}

void ToolMenus::addTools()
{
    using enum Tool;
    QMenu* tools = addLiveMenu(&m_page.menu(), LIVE_TR("&Tool"));
    auto* group = new QActionGroup(this);
    const std::vector<std::tuple<Tool, Icon, LiveText, QKeySequence>> table{
        {Pencil, Icon::Pencil, LIVE_TR("Pencil"), Qt::Key_P},
        {Corridor, Icon::Corridor, LIVE_TR("Corridor"), Qt::Key_O},
        {Line, Icon::Line, LIVE_TR("Line"), Qt::Key_L},
        {Rectangle, Icon::Rectangle, LIVE_TR("Rectangle"), Qt::Key_R},
        {Fill, Icon::Fill, LIVE_TR("Fill"), Qt::Key_B},
        {Select, Icon::Select, LIVE_TR("Select"), Qt::Key_M},
        {Wand, Icon::Wand, LIVE_TR("Wand"), Qt::SHIFT | Qt::Key_M},
        {Camera, Icon::Camera, LIVE_TR("Camera"), Qt::Key_C}};
    m_page.toolBar().addSeparator();
    for (const auto& [tool, icon, name, key] : table) {
        QAction* action =
            m_page.addCommand(*tools, name, key.toString(), [this, chosen = tool, spoken = name] {
                m_tools.setStamp({});
                m_tools.tool = chosen;
                announce(m_page, spoken());
            });
        action->setCheckable(true);
        group->addAction(action);
        addWithIcon(m_page.toolBar(), icon, action);
    }
    m_pencil = group->actions().front();
    m_pencil->setChecked(true);

    tools->addSeparator();
    for (const auto& [name, key, mirror] :
         {std::tuple(LIVE_TR("Mirror Left and Right"), tr("Ctrl+M"), &Mirrors::leftToRight),
          {LIVE_TR("Mirror Top and Bottom"), tr("Ctrl+Shift+M"), &Mirrors::topToBottom}}) {
        m_page
            .addCommand(*tools, name, key,
                        [this, flag = mirror, spoken = name] {
                            m_tools.mirrors.*flag = !(m_tools.mirrors.*flag);
                            m_canvas.update();
                            announce(m_page, m_tools.mirrors.*flag ? spoken()
                                                                   : tr("%1: off").arg(spoken()));
                        })
            ->setCheckable(true);
    }
    m_page.addCommand(*tools, LIVE_TR("Pick from the Plan"), Qt::Key_I, [this] { pickBrush(); });
}

void ToolMenus::addBrushes()
{
    QMenu* brushes = addLiveMenu(&m_page.menu(), LIVE_TR("&Paint With"));
    auto* group = new QActionGroup(this);
    const auto add = [&](Brush brush, const LiveText& name, QKeyCombination key,
                         SquareContents look) {
        QAction* action = m_brushes[brush] =
            m_page.addCommand(*brushes, name, QKeySequence(key).toString(), [this, brush, name] {
                m_tools.setStamp({});
                m_tools.brush = brush;
                announce(m_page, name());
                if (m_tools.tool == Tool::Select || m_tools.tool == Tool::Wand ||
                    m_tools.tool == Tool::Camera || m_tools.tool == Tool::Corridor)
                    m_pencil->trigger();
            });
        action->setIcon(iconOf(look));
        action->setCheckable(true);
        action->setChecked(brush == m_tools.brush);
        group->addAction(action);
    };
    for (const SquareKind kind : allSquareKinds)
        add(kind, [kind] { return SquareWords::name(kind); }, brushKeyOf(kind), {kind});
    for (const ThingKind kind : allThingKinds) {
        const Thing thing{kind};
        if (const std::optional<QKeyCombination> key = brushKeyOf(kind))
            add(kind, [kind] { return ThingWords::name(kind); }, *key,
                {specOf(kind).footing == Footing::Floor ? SquareKind::Floor : SquareKind::Wall,
                 &thing});
    }
    addDock(m_page, Qt::LeftDockWidgetArea, "brushes", LIVE_TR("Paint with"),
            MazePanels::brushPalette(group->actions()));
}

void ToolMenus::pickBrush()
{
    const SquareContents picked = m_document.value().contentsOf(m_canvas.aimedSquare());
    if (hasChannel(picked.kind))
        m_tools.channel = picked.channel();
    if (picked.thing)
        m_tools.rememberVariety(*picked.thing);
    const bool isThing = picked.thing && m_brushes.contains(picked.thing->kind);
    m_brushes.at(isThing ? Brush(picked.thing->kind) : picked.kind)->trigger();
}

} // namespace raymaze
