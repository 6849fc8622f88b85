#include "core/puzzle/Idea.h"

#include <span>

namespace raymaze {

RouteStory::RouteStory(const Maze& maze, const std::vector<Square>& route)
{
    using enum Event::Kind;
    Grid<int> lastVisit(maze.grid.width(), maze.grid.height());
    for (int step = 0; step < std::ssize(route); ++step)
        lastVisit[route[step]] = step;
    KeyRing keys;
    int latestReturn = 0;
    for (int step = 0; step < std::ssize(route); ++step) {
        const Square square = route[step];
        const SquareKind kind = maze.at(square);
        if (const std::optional<KeyColour> key = keyColour(kind); key && !keys.has(*key)) {
            keys = keys.with(*key);
            m_events.push_back({Key, square});
        } else if (kind == SquareKind::Switch) {
            m_events.push_back({Flip, square, int(maze.contentsOf(square).channel())});
        } else if (isTeleporter(kind)) {
            m_events.push_back({Teleport, square, int(kind)});
        } else if (specOf(kind).gate) {
            m_events.push_back({.kind = Gate, .square = square, .comesBack = latestReturn > step});
        } else if (doorColour(kind) || kind == SquareKind::ShutBarrier) {
            m_events.push_back({Obstacle, square});
        }
        latestReturn = std::max(latestReturn, lastVisit[square]);
    }
}

int RouteStory::count(Event::Kind kind) const
{
    return int(std::ranges::count(m_events, kind, &Event::kind));
}

int RouteStory::acts() const
{
    return count(Event::Kind::Key) + count(Event::Kind::Flip) + count(Event::Kind::Teleport);
}

template <typename Test>
bool RouteStory::hasTriple(Test test) const
{
    for (auto first = m_events.begin(); first != m_events.end(); ++first) {
        for (auto second = first + 1; second != m_events.end(); ++second) {
            for (auto third = second + 1; third != m_events.end(); ++third) {
                if (test(*first, *second, *third))
                    return true;
            }
        }
    }
    return false;
}

int RouteStory::progressIn(Idea idea) const
{
    using enum Event::Kind;
    using Moment = const Event&;
    const auto opens = [](Moment event) { return event.kind == Key || event.kind == Flip; };
    const auto areAlike = [](Event::Kind kind, Moment one, Moment other) {
        return one.kind == kind && other.kind == kind && one.group == other.group;
    };
    const auto progress = [](bool isComplete, int parts) {
        return isComplete ? completeIdea : std::min(parts, completeIdea - 1);
    };
    const int rounds = int(std::ranges::count_if(m_events, &Event::comesBack));

    switch (idea) {
    case Idea::TwiceRound:
        return progress(hasTriple([&](Moment a, Moment b, Moment c) {
                            return a.kind == Gate && opens(b) && c.square == a.square;
                        }),
                        std::min(count(Gate), 1) + rounds);
    case Idea::Undoing:
        return progress(hasTriple([&](Moment a, Moment b, Moment c) {
                            return areAlike(Flip, a, c) && b.kind == Flip && b.group != a.group;
                        }),
                        count(Flip));
    case Idea::Airlock:
        return progress(hasTriple([&](Moment a, Moment b, Moment c) {
                            return areAlike(Flip, a, c) && b.kind == Obstacle &&
                                   a.square != c.square;
                        }),
                        count(Flip));
    case Idea::ThereAndBack:
        return progress(hasTriple([&](Moment a, Moment b, Moment c) {
                            return areAlike(Teleport, a, c) && opens(b) && a.square != c.square;
                        }),
                        count(Teleport));
    case Idea::PutBack:
        return progress(hasTriple([&](Moment a, Moment b, Moment c) {
                            return a.kind == Flip && b.kind == Key && c.square == a.square;
                        }),
                        std::min(count(Flip), 1) + std::min(count(Key), 1));
    case Idea::Commitment: return progress(rounds > 0, count(Gate));
    case Idea::Chain:
        return progress(hasTriple([&](Moment a, Moment b, Moment c) {
                            return opens(a) && b.kind == Obstacle && opens(c);
                        }),
                        count(Key) + count(Flip));
    }
    return 0;
}

std::optional<Idea> RouteStory::leadingIdea() const
{
    for (const Idea idea : allIdeas) {
        if (progressIn(idea) == completeIdea)
            return idea;
    }
    return std::nullopt;
}

} // namespace raymaze
