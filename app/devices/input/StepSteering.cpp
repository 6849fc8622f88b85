#include "app/devices/input/StepSteering.h"

#include "app/devices/input/Controls.h"
#include "core/world/World.h"

namespace raymaze {
namespace {

constexpr std::size_t maxQueuedSteps = 16;

bool isStep(Action action)
{
    return action <= Action::TurnRight;
}

} // namespace

StepSteering::StepSteering(Controls& controls) : m_controls(controls)
{
    // Polling would take two quick presses of a key for one.
    connect(&controls, &Controls::pressed, this, [this](Action action) {
        if (isStep(action) && m_controls.device() == Controls::Device::KeyboardAndMouse) {
            ask(action);
            m_ticksHeld[action] = 1;
        }
    });
}

void StepSteering::reset()
{
    m_stepper.reset();
    m_wantedFacing.reset();
    m_queue.clear();
    m_ticksHeld.clear();
}

void StepSteering::ask(Action action)
{
    if (m_queue.size() < maxQueuedSteps)
        m_queue.push_back(action);
}

std::optional<Stance> StepSteering::stance() const
{
    return m_stepper ? std::optional(m_stepper->stance()) : std::nullopt;
}

void StepSteering::pollAction(Action action, double push)
{
    int& ticks = m_ticksHeld[action];
    if (!m_controls.poll(action) && !isPushed(push, ticks > 0)) {
        ticks = 0;
        return;
    }
    if (ticks == 0 || (ticks % ticksBetweenRepeats == 0 && m_queue.empty() && m_stepper->isReady()))
        ask(action);
    ++ticks;
}

void StepSteering::perform(const World& world, Action action)
{
    const Direction facing = m_stepper->stance().facing;
    const auto step = [&](int quarters) {
        const Direction direction = turned(facing, quarters);
        if (m_stepper->step(world, direction))
            return;
        // Without this, there would be no getting out of a bolt's way in a corridor.
        const bool mayDodge = quarters % 2 != 0 && specOf(world.maze->mode).hasRobots;
        if (mayDodge && m_stepper->lean(direction))
            emit leaned();
        else
            emit hitWall();
    };
    switch (action) {
    case Action::Forward: step(0); break;
    case Action::StepRight: step(1); break;
    case Action::Back: step(2); break;
    case Action::StepLeft: step(-1); break;
    case Action::TurnLeft: m_stepper->face(turned(facing, -1)); break;
    case Action::TurnRight: m_stepper->face(turned(facing, 1)); break;
    default: break;
    }
}

Command StepSteering::nextCommand(const World& world, Pushes pushes)
{
    if (!m_stepper)
        m_stepper.emplace(world);
    if (m_wantedFacing)
        m_stepper->face(*m_wantedFacing);
    m_wantedFacing.reset();

    // A slanting push is one step, not two.
    const Vec2 walk = std::abs(pushes.walk.x) > std::abs(pushes.walk.y) ? Vec2{pushes.walk.x, 0}
                                                                        : Vec2{0, pushes.walk.y};
    pollAction(Action::Forward, -walk.y);
    pollAction(Action::Back, walk.y);
    pollAction(Action::StepLeft, -walk.x);
    pollAction(Action::StepRight, walk.x);
    pollAction(Action::TurnLeft, -pushes.turn);
    pollAction(Action::TurnRight, pushes.turn);

    if (m_stepper->isReady() && !m_queue.empty()) {
        perform(world, m_queue.front());
        m_queue.pop_front();
    }
    return m_stepper->nextCommand(world);
}

} // namespace raymaze
