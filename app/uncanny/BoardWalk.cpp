#include "app/uncanny/BoardWalk.h"

#include "app/input/CommandSource.h"
#include "app/play/FirstPerson.h"
#include "app/sound/Mixer.h"
#include "app/uncanny/BoardSession.h"
#include "render/scenery/GalleryScene.h"

namespace raymaze {

BoardWalk::BoardWalk(BoardSession& session, CommandSource& commands, Mixer& mixer)
    : m_session(session)
    , m_commands(commands)
    , m_mixer(mixer)
    , m_rooms(session.puzzle(), session.progress().position, Direction::North)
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
    m_rooms.enter(m_session.progress().position, facing);
    m_playerBefore = m_rooms.world().player;
    m_commands.reset();
}

void BoardWalk::advance(std::chrono::nanoseconds elapsed)
{
    m_clock.addFrame(elapsed);
    while (m_clock.takeTick()) {
        m_playerBefore = m_rooms.world().player;
        if (const auto side = m_rooms.advance(m_commands.nextCommand(m_rooms.world())))
            m_session.perform(moveTowards(*side));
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
                    m_commands.viewLead(share), m_commands.steppedTo());
    m_sparks.fill(*m_scene, world.seconds(), settings.reducesMotion());
    return m_scene;
}

} // namespace raymaze
