#include "core/puzzle/PuzzleMaze.h"

#include "core/maze/Solver.h"
#include "core/puzzle/Additions.h"
#include "core/puzzle/Idea.h"
#include "core/validation/Validation.h"

namespace raymaze {
namespace {

/// What a grade asks for beyond its PuzzleFigures. The upper bounds keep the grades in order.
struct GradeSpec {
    int roomsASide;
    int rooms;
    int mostPieces;
    int leastActs;
    int mostActs;
    int mostSteps;
    std::vector<Idea> ideas;
};

GradeSpec specOfGrade(int grade)
{
    using enum Idea;
    switch (grade) {
    case 1: return {3, 7, 5, 1, 3, 60, {Commitment, Chain, PutBack, ThereAndBack, Airlock}};
    case 2: return {4, 9, 7, 3, 4, 85, {PutBack, ThereAndBack, Undoing, Airlock, Commitment}};
    case 3: return {4, 11, 9, 4, 6, 120, {Undoing, TwiceRound, ThereAndBack, PutBack, Airlock}};
    case 4: return {5, 14, 11, 6, 8, 170, {Airlock, TwiceRound, Undoing, ThereAndBack, PutBack}};
    default: return {5, 17, 14, 9, 12, 240, {TwiceRound, Undoing, ThereAndBack, Airlock, PutBack}};
    }
}

/// A plan that can be finished, with how near it is to what the grade and the idea ask for.
struct Candidate {
    Floorplan plan;
    Maze maze;
    std::vector<Square> route;
    int score = 0;
    bool isFinished = false;
};

/// Checks that every key can be had, and that no door can be walked round. Other warnings are not
/// asked for, so that a new one changes no maze.
bool hasHonestDoors(const Maze& maze)
{
    const Problems problems = validate(maze);
    return isPlayable(problems) &&
           std::ranges::count(problems, Problem::Kind::DoorCanBeWalkedRound, &Problem::kind) == 0;
}

/// Grows a puzzle a few pieces at a time. At every stage each piece matters, and nothing strands.
class PuzzleSearch {
public:
    PuzzleSearch(int grade, Idea idea, Random& random)
        : m_grade(grade), m_spec(specOfGrade(grade)), m_idea(idea), m_random(random)
    {}

    /// Tries one layout of rooms. Returns nothing if the search is stuck in it.
    std::optional<Maze> attempt()
    {
        std::optional<Candidate> current =
            judge(Floorplan(m_spec.roomsASide, m_spec.rooms, m_random));
        while (current && !current->isFinished)
            current = improved(*current);
        if (!current)
            return std::nullopt;
        Maze maze = current->plan.furnish(current->route, m_random);
        if (maze.find(ThingKind::Secret).empty() || !hasHonestDoors(maze) ||
            !PuzzleFigures::of(maze).value().meets(m_grade))
            return std::nullopt;
        return maze;
    }

private:
    std::optional<Candidate> judge(const Floorplan& plan) const
    {
        Candidate candidate{plan, plan.build()};
        const int pieces = int(piecesOf(candidate.maze).size());
        if (pieces > m_spec.mostPieces)
            return std::nullopt;
        candidate.route = routeWithoutSecrets(candidate.maze);
        const RouteStory story(candidate.maze, candidate.route);
        const int steps = int(candidate.route.size()) - 1;
        if (steps < 0 || steps > m_spec.mostSteps || story.acts() > m_spec.mostActs)
            return std::nullopt;

        const int ideaMissing = RouteStory::completeIdea - story.progressIn(m_idea);
        const int actsMissing = std::max(m_spec.leastActs - story.acts(), 0);
        const int kindsMissing =
            std::max(PuzzleFigures::leastKinds(m_grade) - countPieceKinds(candidate.maze), 0);
        const int piecesMissing = std::max(PuzzleFigures::leastPieces(m_grade) - pieces, 0);
        candidate.score = -(12 * ideaMissing + 5 * actsMissing + 5 * kindsMissing + piecesMissing);
        candidate.isFinished = candidate.score == 0;
        return candidate;
    }

    static bool isSound(const Candidate& candidate)
    {
        const Maze& maze = candidate.maze;
        const int steps = int(candidate.route.size()) - 1;
        return !Stranding(MazeGraph(maze), candidate.route.front()).isPossible() &&
               std::ranges::all_of(piecesOf(maze),
                                   [&](Square piece) { return pieceMatters(maze, piece, steps); });
    }

    std::optional<Candidate> improved(const Candidate& current)
    {
        std::vector<Square> places;
        std::ranges::transform(current.route, std::back_inserter(places), Floorplan::placeOf);
        constexpr int rounds = 4;
        constexpr int additionsPerRound = 60;
        for (int round = 0; round < rounds; ++round) {
            std::vector<Candidate> better;
            for (int tried = 0; tried < additionsPerRound; ++tried) {
                Floorplan plan = current.plan;
                std::optional<Candidate> next =
                    addPieces(plan, places, m_grade, m_random) ? judge(plan) : std::nullopt;
                if (next && next->score > current.score)
                    better.push_back(std::move(*next));
            }
            // Soundness takes a search for each piece, so only the best are checked.
            std::ranges::stable_sort(better, std::greater(), &Candidate::score);
            if (const auto best = std::ranges::find_if(better, isSound); best != better.end())
                return *best;
        }
        return std::nullopt;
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
    // An attempt takes longer at a higher grade, and an idea that will not come gives way to the
    // next.
    const auto attemptsPerIdea = std::size_t(60 / grade);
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
