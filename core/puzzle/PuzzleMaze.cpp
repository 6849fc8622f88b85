#include "core/puzzle/PuzzleMaze.h"

#include "core/puzzle/Idea.h"
#include "core/puzzle/PlanChanges.h"
#include "core/puzzle/PlanSolver.h"
#include "core/validation/Validation.h"

#include <bitset>

namespace raymaze {
namespace {

/// What a grade asks for beyond its PuzzleFigures. The upper bounds keep the grades in order.
struct GradeSpec {
    int roomsASide;
    int rooms;
    int channels;
    int mostPieces;
    int leastActs;
    int mostActs;
    // These three make a puzzle of what would be a row of errands.
    int reversals;
    int distantFlips;
    int gatesPassed;
    std::vector<Idea> ideas;
};

GradeSpec specOfGrade(int grade)
{
    using enum Idea;
    switch (grade) {
    case 1: return {3, 7, 1, 5, 1, 3, 0, 0, 0, {Commitment, PutBack, Chain, ThereAndBack, Airlock}};
    case 2: return {4, 9, 1, 8, 3, 5, 1, 1, 0, {PutBack, ThereAndBack, Undoing, Airlock}};
    case 3:
        return {4, 10, 2, 10, 4, 6, 1, 2, 1, {Undoing, TwiceRound, ThereAndBack, PutBack, Airlock}};
    case 4:
        return {4, 12, 2, 12, 6, 8, 2, 3, 1, {Airlock, TwiceRound, Undoing, ThereAndBack, PutBack}};
    default:
        return {5,  15, 3, 16, 8,
                13, 3,  4, 1,  {TwiceRound, Undoing, ThereAndBack, Airlock, PutBack}};
    }
}

int shortfall(int wanted, int present)
{
    return std::max(wanted - present, 0);
}

/// Checks that every key can be had, and that no door can be walked round. Other warnings are not
/// asked for, so that a new one changes no maze.
bool hasHonestDoors(const Maze& maze)
{
    const Problems problems = validate(maze);
    return isPlayable(problems) &&
           std::ranges::count(problems, Problem::Kind::DoorCanBeWalkedRound, &Problem::kind) == 0;
}

/// Changes a floorplan a little at a time, and keeps what has no more faults than before, or now
/// and then a few more.
class PuzzleSearch {
public:
    PuzzleSearch(int grade, Idea idea, Random& random)
        : m_grade(grade), m_spec(specOfGrade(grade)), m_idea(idea), m_random(random)
    {}

    /// Tries one layout of rooms. Returns nothing if no puzzle is found in it.
    std::optional<Maze> attempt()
    {
        Floorplan plan = firstPlan();
        while (!PlanSolver(plan).fewestMoves())
            plan = firstPlan();
        int faults = faultsOf(plan, unsolvable);
        int fewestFaults = faults;
        // The nearer a plan has come, the longer it may go without getting nearer.
        for (int inVain = 0; faults > 0 && inVain < patience / (fewestFaults + 6); ++inVain) {
            Floorplan changed = plan;
            if (!changeAtRandom(changed, m_random))
                continue;
            const int allowed = faults + (m_random.below(30) == 0 ? m_random.below(6) : 0);
            if (const int found = faultsOf(changed, allowed); found <= allowed) {
                plan = std::move(changed);
                faults = found;
            }
            if (faults < fewestFaults) {
                fewestFaults = faults;
                inVain = 0;
            }
        }
        if (faults > 0)
            return std::nullopt;

        plan.removeSpareRooms(PlanSolver(plan).roomsReached());
        Maze maze = plan.furnish(m_random);
        const bool isSound = hasHonestDoors(maze) && !maze.find(ThingKind::Secret).empty() &&
                             PuzzleFigures::of(maze).value().meets(m_grade) &&
                             faultsOf(RouteStory::of(maze)) == 0;
        return isSound ? std::optional(std::move(maze)) : std::nullopt;
    }

private:
    static constexpr int unsolvable = 1000;
    static constexpr int patience = 40'000;

    /// The keys, switches and teleporters are chosen once, to suit the idea. The search only moves
    /// them.
    Floorplan firstPlan()
    {
        Floorplan plan(m_spec.roomsASide, m_spec.rooms, m_random);
        // From grade 3 on, a key or a teleporter has to bring the third kind of piece.
        const bool prefersKey = m_random.below(3) > 0;
        const bool hasTeleporters = m_idea == Idea::ThereAndBack || (m_grade >= 3 && !prefersKey);
        const bool isKeyEnough =
            m_grade == 1 && (m_idea == Idea::ThereAndBack || m_idea == Idea::Commitment);
        const bool needsKey = isKeyEnough || m_idea == Idea::PutBack || m_idea == Idea::Chain ||
                              (m_grade == 2 && hasTeleporters);
        const bool hasKey = needsKey || m_grade == lastPuzzleGrade ||
                            (m_grade >= 2 && prefersKey && !hasTeleporters);
        const int channels =
            isKeyEnough ? 0 : std::max(m_spec.channels, m_idea == Idea::Undoing ? 2 : 1);
        for (int channel = 0; channel < channels; ++channel)
            putIntoAnyRoom(plan, {SquareKind::Switch, Channel(channel)}, m_random);
        if (m_idea == Idea::Airlock)
            putIntoAnyRoom(plan, {SquareKind::Switch}, m_random);
        if (hasKey)
            putIntoAnyRoom(plan, {keyOf(KeyColour(m_random.below(3)))}, m_random);
        for (int end = 0; hasTeleporters && end < 2; ++end)
            putIntoAnyRoom(plan, {SquareKind::TeleporterX}, m_random);
        return plan;
    }

    int faultsOf(const RouteStory& story) const
    {
        return 4 * shortfall(RouteStory::completeIdea, story.progressIn(m_idea)) +
               3 * shortfall(m_spec.reversals, story.reversals()) +
               3 * shortfall(m_spec.distantFlips, story.distantFlips()) +
               3 * shortfall(m_spec.gatesPassed, story.gatesPassed()) +
               3 * shortfall(m_spec.leastActs, story.acts()) +
               3 * shortfall(story.acts(), m_spec.mostActs);
    }

    /// A switch needs one of its barriers in its room, so that the player sees what it does. Like a
    /// teleporter, it also needs a wall to stand by.
    static int faultsOfRoom(const Floorplan& plan, Square room)
    {
        const Floorplan::Slot item = plan.at(room);
        const bool seesBarrier = std::ranges::any_of(allDirections, [&](Direction side) {
            const Floorplan::Slot way = plan.at(room.next(side));
            return isBarrier(way.kind) && way.channel == item.channel;
        });
        return (item.kind == SquareKind::Switch && !seesBarrier ? 2 : 0) +
               (!keyColour(item.kind) && plan.countWays(room) == 4 ? 2 : 0);
    }

    /// Weighs all that the plan lacks. The costly checks come last, and are left out once there are
    /// more faults than `allowed`.
    int faultsOf(const Floorplan& plan, int allowed) const
    {
        std::vector<Square> parts;
        int pieces = 0;
        std::bitset<4> kinds;
        int faults = 0;
        for (const Square place : plan.places()) {
            const SquareKind kind = plan.at(place).kind;
            if (kind == SquareKind::Wall || kind == SquareKind::Floor)
                continue;
            faults += plan.hasItem(place) ? faultsOfRoom(plan, place) : 0;
            if (keyColour(kind) ||
                (pieceKindOf(kind) && (!isTeleporter(kind) || place < plan.twinOf(place))))
                parts.push_back(place);
            if (pieceKindOf(kind))
                kinds.set(std::size_t(*pieceKindOf(kind)));
            pieces -= keyColour(kind) ? 1 : 0;
        }
        pieces += int(parts.size());
        faults += shortfall(PuzzleFigures::leastPieces(m_grade), pieces) +
                  2 * shortfall(pieces, m_spec.mostPieces) +
                  2 * shortfall(PuzzleFigures::leastKinds(m_grade), int(kinds.count()));
        if (faults > allowed)
            return faults;

        const PlanSolver solver(plan);
        const std::optional<int> moves = solver.fewestMoves();
        if (!moves)
            return unsolvable;
        faults += solver.canStrand() ? 10 : 0;
        if (faults <= allowed)
            faults += faultsOf(RouteStory(solver.thriftiest()));
        for (auto part = parts.begin(); part != parts.end() && faults <= allowed; ++part)
            faults += solver.fewestMoves(*part) == moves ? 1 : 0;
        return faults;
    }

    int m_grade;
    GradeSpec m_spec;
    Idea m_idea;
    Random& m_random;
};

} // namespace

Maze puzzleMaze(int grade, Seed seed)
{
    // Each grade draws other numbers from the same seed.
    Random random(RandomStream::Puzzles, seed ^ Random(RandomStream::Puzzles, Seed(grade)).next());
    const std::vector<Idea> ideas = specOfGrade(grade).ideas;
    // An idea that will not come gives way to the next.
    constexpr std::size_t attemptsPerIdea = 12;
    constexpr std::size_t mostAttempts = 2000;
    std::optional<Maze> maze;
    for (std::size_t attempt = 0; attempt < mostAttempts && !maze; ++attempt) {
        const Idea idea = ideas[(seed % ideas.size() + attempt / attemptsPerIdea) % ideas.size()];
        maze = PuzzleSearch(grade, idea, random).attempt();
    }
    return maze.value();
}

int gradeOfPuzzleLevel(int level)
{
    constexpr std::array firstLevels{1, 5, 11, 19, 29};
    return int(std::ranges::upper_bound(firstLevels, level) - firstLevels.begin());
}

} // namespace raymaze
