#include "app/screens/Resumption.h"

#include "app/profile/Profile.h"
#include "core/course/ShareCode.h"
#include "core/wording/CourseWords.h"
#include "core/wording/PackWords.h"
#include "core/wording/RulesWords.h"

#include <QRandomGenerator>

namespace raymaze {

namespace {

std::optional<Resumption> resumptionOfCourse(const LastPlace& place)
{
    const auto shared = parseShareCode(place.name);
    const Course* played = shared ? std::get_if<Course>(&*shared) : nullptr;
    if (!played)
        return std::nullopt;
    const std::optional<Course> course =
        place.isFinished ? courseAfter(*played, QRandomGenerator::global()->generate()) : *played;
    if (!course)
        return std::nullopt;
    return Resumption{[next = *course] {
                          return CourseWords::gameName(gameOf(next.mode)) + " · " +
                                 CourseWords::title(next);
                      },
                      *course};
}

std::optional<Resumption> resumptionOfItem(const LastPlace& place, PackLibrary& library)
{
    const std::optional<PackLibrary::Found> found = library.findItem(place.name);
    const int index = found ? found->index + (place.isFinished ? 1 : 0) : 0;
    if (!found || index == std::ssize(found->pack->items))
        return std::nullopt;
    return Resumption{[pack = found->pack, index] {
                          return PackWords::title(*pack) + " · " +
                                 PackWords::numberedTitle(*pack, index);
                      },
                      PackRequest{.pack = found->pack, .firstItem = index}};
}

} // namespace

std::optional<Resumption> Resumption::of(Profile& profile)
{
    const LastPlace place = profile.lastVisit.place().value_or(LastPlace());
    switch (place.kind) {
    case LastPlace::Kind::Course: return resumptionOfCourse(place);
    case LastPlace::Kind::PackItem: return resumptionOfItem(place, profile.packs);
    case LastPlace::Kind::Board: break;
    }
    const std::optional<UncannyGame>& game = profile.unfinishedBoard.game();
    if (!game)
        return std::nullopt;
    const auto description = [board = game->definition] {
        return QStringList{CourseWords::gameName(Game::Uncanny),
                           CourseWords::size(board.board.size), RulesWords::name(board.rules)}
            .join(" · ");
    };
    return Resumption{description, *game};
}

} // namespace raymaze
