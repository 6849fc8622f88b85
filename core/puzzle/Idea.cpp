#include "core/puzzle/Idea.h"

#include <bitset>

namespace raymaze {

RouteStory RouteStory::of(const Maze& maze)
{
    const MazeGraph graph(maze, maze.find(ThingKind::Secret));
    const auto forEachMove = [&](MazeState from, const auto& add) {
        for (const auto& [direction, to] : graph.movesFrom(from)) {
            const SquareKind kind = graph.at(to.square);
            const bool isSpentKey = keyColour(kind) && to.keys == from.keys;
            add(to, {to.square, isSpentKey ? SquareKind::Floor : kind,
                     maze.contentsOf(to.square).channel()});
        }
    };
    return RouteStory(thriftiestRoute(maze.grid.width(), maze.grid.height(),
                                      maze.find(SquareKind::Start).front(), forEachMove));
}

RouteStory::RouteStory(const std::vector<RouteStep>& route)
{
    using enum Event::Kind;
    for (auto step = route.begin(); step != route.end(); ++step) {
        const auto [square, kind, channel] = *step;
        const auto wasBefore = [&](const RouteStep& later) {
            return std::ranges::find(route.begin(), step, later.square, &RouteStep::square) != step;
        };
        if (keyColour(kind))
            m_events.push_back({Key, square});
        else if (hasChannel(kind))
            m_events.push_back({isBarrier(kind) ? Barrier : Flip, square, int(channel)});
        else if (isTeleporter(kind))
            m_events.push_back({Teleport, square, int(kind)});
        else if (specOf(kind).gate)
            m_events.push_back({.kind = Gate,
                                .square = square,
                                .comesBack = std::any_of(step + 1, route.end(), wasBefore)});
        else if (doorColour(kind))
            m_events.push_back({Door, square});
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

int RouteStory::reversals() const
{
    std::bitset<allChannels.size()> flipped;
    for (const Event& event : m_events) {
        if (event.kind == Event::Kind::Flip)
            flipped.set(event.group);
    }
    return count(Event::Kind::Flip) - int(flipped.count());
}

int RouteStory::distantFlips() const
{
    constexpr int acrossARoom = 3;
    int distant = 0;
    std::array<std::optional<Square>, allChannels.size()> latestFlips;
    for (const Event& event : m_events) {
        if (event.kind == Event::Kind::Flip)
            latestFlips.at(event.group) = event.square;
        if (event.kind != Event::Kind::Barrier)
            continue;
        std::optional<Square>& flip = latestFlips.at(event.group);
        if (flip && manhattanDistance(*flip, event.square) > acrossARoom) {
            ++distant;
            flip.reset();
        }
    }
    return distant;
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
                            return a.kind == Flip && c.square == a.square && b.kind == Flip &&
                                   b.group != a.group;
                        }),
                        count(Flip));
    case Idea::Airlock:
        return progress(hasTriple([&](Moment a, Moment b, Moment c) {
                            return areAlike(Flip, a, c) && b.kind == Barrier &&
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
                            return opens(a) && (b.kind == Door || b.kind == Barrier) && opens(c);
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
