#include "app/games/uncanny/WalkView.h"

#include "app/devices/input/Controls.h"
#include "app/devices/input/Steering.h"
#include "app/devices/input/TouchControls.h"
#include "app/devices/sound/Mixer.h"
#include "app/games/common/FirstPerson.h"
#include "app/games/uncanny/BoardArea.h"
#include "app/games/uncanny/BoardSession.h"
#include "app/widgets/ComfortAids.h"
#include "core/wording/RulesWords.h"
#include "render/scenery/GalleryScene.h"

namespace raymaze {

BoardWalk::BoardWalk(BoardSession& session, CommandSource& commands, Mixer& mixer)
    : m_session(session)
    , m_commands(commands)
    , m_mixer(mixer)
    , m_rooms(session.puzzle(), session.progress(), Direction::North)
    , m_playerBefore(m_rooms.world().player)
{
    connect(&session, &BoardSession::played, this,
            [this](Move, MoveResult result) { follow(result); });
    connect(&session, &BoardSession::retraced, this, [this] { returnToPlayer(facing()); });
}

Direction BoardWalk::facing() const
{
    return nearestDirection(m_rooms.world().player.heading);
}

void BoardWalk::follow(MoveResult result)
{
    using enum MoveResult;
    const World& world = m_rooms.world();
    if (result == Refused || result == StrikeForMove)
        m_sparks.add(Sparks::Burst::Bolt,
                     world.player.position + world.player.heading.direction() * 0.7,
                     world.seconds());
    if (result == WasReset || result == WrongSubmission || result == StruckOut)
        returnToPlayer(Direction::North);
}

void BoardWalk::returnToPlayer(Direction facing)
{
    m_rooms.enter(m_session.progress(), facing);
    m_playerBefore = m_rooms.world().player;
    m_commands.reset();
}

void BoardWalk::advance(std::chrono::nanoseconds elapsed)
{
    m_clock.addFrame(elapsed);
    while (m_clock.takeTick()) {
        m_playerBefore = m_rooms.world().player;
        if (const auto side = m_rooms.advance(m_commands.nextCommand(m_rooms.world())))
            m_session.perform(Move::towards(*side));
        else if (hasTakenStep(m_playerBefore, m_rooms.world().player))
            m_mixer.play(Sound::Step);
    }
}

std::shared_ptr<const Scene> BoardWalk::scene(const Settings& settings, bool withNumbers)
{
    const World& world = m_rooms.world();
    const std::pair pictures(settings.savedPictures(), withNumbers);
    if (!m_scene || pictures != m_scenePictures) {
        m_scenePictures = pictures;
        m_scene = std::make_shared<Scene>(galleryScene(m_session.puzzle().board, *world.maze,
                                                       m_session.pictures(), pictures.first,
                                                       withNumbers));
    }

    const double share = m_clock.ticksUnspent();
    m_scene->clearContents();
    lookThroughEyes(*m_scene, settings, m_playerBefore, world.player, share,
                    m_commands.viewLead(share), m_commands.stance());
    m_sparks.fill(*m_scene, world.seconds(), settings.reducesMotion());
    return m_scene;
}

class WalkView::FocusedSteering : public Steering {
public:
    FocusedSteering(Controls& controls, QWidget& area) : Steering(controls, &area), m_area(area) {}

    Command nextCommand(const World& world) override
    {
        if (m_area.hasFocus())
            return Steering::nextCommand(world);
        reset();
        return {};
    }

private:
    const QWidget& m_area;
};

WalkView::WalkView(BoardSession& session, Controls& controls, Mixer& mixer, BoardArea& area)
    : m_session(session)
    , m_controls(controls)
    , m_mixer(mixer)
    , m_area(area)
    , m_steering(std::make_unique<FocusedSteering>(controls, area))
{
    area.setOverlay(m_steering->touch());
    Pointer* pointer = &m_steering->pointer();
    QObject::connect(pointer, &Pointer::pauseRequested, pointer, &Pointer::disengage);
    QObject::connect(&area, &BoardArea::focusLost, pointer, &Pointer::disengage);
    // The mouse is captured only on a click, because the buttons and the coach need it too.
    QObject::connect(&area, &BoardArea::clicked, pointer, [this, pointer] {
        if (m_walk && !pointer->isEngaged())
            m_steering->engagePointer();
    });
}

WalkView::~WalkView() = default;

void WalkView::setWalking(bool isWalking)
{
    if (isWalking && !m_walk) {
        m_steering->reset();
        m_walk = std::make_unique<BoardWalk>(m_session, *m_steering, m_mixer);
    } else if (!isWalking) {
        m_steering->pointer().disengage();
        m_walk.reset();
    }
    m_steering->touch().setWanted(isWalking);
}

void WalkView::resetSteering()
{
    m_steering->reset();
}

void WalkView::dropTextures()
{
    if (m_walk)
        m_walk->dropScene();
}

QString WalkView::caption() const
{
    QString facing = tr("Facing %1").arg(RulesWords::name(m_walk->facing()));
    if (m_controls.device() != Controls::Device::KeyboardAndMouse)
        return facing;
    return m_steering->pointer().isEngaged() ? tr("%1 · Tab frees the mouse").arg(facing)
                                             : tr("%1 · Click to look round").arg(facing);
}

std::shared_ptr<const Scene> WalkView::nextFrame(std::chrono::nanoseconds elapsed,
                                                 bool showsNumbers)
{
    const Settings& settings = m_controls.settings();
    m_walk->advance(atGameSpeed(elapsed, settings));
    m_area.setFacing(m_walk->facing());
    m_area.setCaption(caption());
    std::shared_ptr<const Scene> scene = m_walk->scene(settings, showsNumbers);
    m_area.vignette().follow(scene->camera, m_walk->seconds());
    return scene;
}

} // namespace raymaze
