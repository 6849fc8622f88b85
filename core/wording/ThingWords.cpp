#include "core/wording/ThingWords.h"

#include "core/uncanny/Definitions.h"
#include "core/wording/FightWords.h"
#include "core/wording/Samples.h"
#include "core/wording/SquareWords.h"
#include "core/wording/UserText.h"

namespace raymaze {

QString ThingWords::name(ThingKind kind)
{
    switch (kind) {
    case ThingKind::Sign: return tr("Sign");
    case ThingKind::Picture: return tr("Picture");
    case ThingKind::Prop: return tr("Prop");
    case ThingKind::Treasure: return tr("Treasure");
    case ThingKind::Secret: return tr("Secret");
    case ThingKind::Channel: return tr("Channel");
    case ThingKind::Lock: return tr("Lock");
    case ThingKind::Weapon: return tr("Weapon");
    case ThingKind::Boss: return tr("Boss");
    case ThingKind::Generator: return FightWords::name(RobotKind::Generator);
    }
    return {};
}

QString ThingWords::name(Prop prop)
{
    switch (prop) {
    case Prop::Lamp: return tr("Lamp");
    case Prop::Brazier: return tr("Brazier");
    case Prop::Statue: return tr("Statue");
    case Prop::Plant: return tr("Plant");
    case Prop::Fountain: return tr("Fountain");
    case Prop::Well: return tr("Well");
    case Prop::Clock: return tr("Clock");
    case Prop::Table: return tr("Table");
    case Prop::Chair: return tr("Chair");
    case Prop::Bed: return tr("Bed");
    case Prop::Cradle: return tr("Cradle");
    case Prop::Piano: return tr("Piano");
    case Prop::Bookcase: return tr("Bookcase");
    case Prop::Mirror: return tr("Mirror");
    case Prop::Crates: return tr("Crates");
    case Prop::Telescope: return tr("Telescope");
    case Prop::Machine: return tr("Machine");
    case Prop::Doll: return tr("Doll");
    case Prop::Tree: return tr("Tree");
    case Prop::Tower: return tr("Tower");
    case Prop::King: return tr("King");
    }
    return {};
}

QString ThingWords::name(Weapon weapon)
{
    switch (weapon) {
    case Weapon::Blaster: return tr("Blaster");
    case Weapon::Spread: return tr("Scatter gun");
    case Weapon::Lance: return tr("Lance");
    }
    return {};
}

QString ThingWords::name(Boss boss)
{
    return FightWords::name(robotKindOf(boss));
}

QString ThingWords::name(Channel channel)
{
    switch (channel) {
    case Channel::First: return tr("orange diamond");
    case Channel::Second: return tr("green star");
    case Channel::Third: return tr("violet cross");
    case Channel::Fourth: return tr("white moon");
    }
    return {};
}

QString ThingWords::name(SquareContents contents)
{
    if (hasChannel(contents.kind))
        return tr("%1: %2").arg(SquareWords::name(contents.kind), name(contents.channel()));
    if (!contents.thing)
        return SquareWords::name(contents.kind);
    QString words = name(contents.thing->kind);
    visitVariety(*contents.thing,
                 [&words](auto variety, const auto& /*names*/) { words = name(variety); });
    return words;
}

QString ThingWords::footing(ThingKind kind)
{
    switch (specOf(kind).footing) {
    case Footing::Wall: return tr("it needs a wall (#)");
    case Footing::InnerWall: return tr("it needs a wall (#) that is not the outer one");
    case Footing::Floor: return tr("it needs bare floor (.)");
    case Footing::SwitchOrBarrier: return tr("it needs a switch or a barrier (/, = or _)");
    }
    return {};
}

QString ThingWords::rule(ThingKind kind)
{
    switch (kind) {
    case ThingKind::Sign: return tr("Face a sign from the next square to read it.");
    case ThingKind::Treasure: return tr("Walk over treasure to take it.");
    case ThingKind::Secret:
        return tr("A wall with a crack and a draught is a secret. Push against it, and it opens.");
    case ThingKind::Lock:
        return tr("Push against a lock to see its puzzle. The maze and its clock wait until you "
                  "solve it or step back.");
    case ThingKind::Picture:
    case ThingKind::Prop:
    case ThingKind::Channel:
    case ThingKind::Weapon:
    case ThingKind::Boss:
    case ThingKind::Generator: break;
    }
    return {};
}

QString ThingWords::text(const Maze& maze, Square square)
{
    const QString& text = maze.things.at(square).text;
    return shortText(BuiltInPacks::hasThingsOf(maze) ? BuiltInPacks::translated(text) : text);
}

QString ThingWords::reading(const Maze& maze, Square square)
{
    const QString kind = name(maze.things.at(square).kind);
    const QString words = text(maze, square);
    return words.trimmed().isEmpty() ? kind : tr("%1: %2").arg(kind, words);
}

BoardDefinition ThingWords::board(const Maze& maze, Square lock)
{
    BoardDefinition definition = *maze.things.at(lock).board;
    if (BuiltInPacks::hasThingsOf(maze))
        definition.rules = BuiltInPacks::translated(definition.rules);
    return definition;
}

QString ThingWords::tally(const Maze& maze, ThingKind kind, const std::set<Square>& found)
{
    const std::set<Square> all = maze.find(kind);
    const auto isFound = [&found](Square square) { return found.contains(square); };
    return all.empty() ? QString() : tally(std::ranges::count_if(all, isFound), std::ssize(all));
}

QString ThingWords::tally(qsizetype some, qsizetype all)
{
    return tr("%1 of %2").arg(some).arg(all);
}

QString ThingWords::plural(ThingKind kind)
{
    return kind == ThingKind::Secret ? tr("Secrets") : name(kind);
}

} // namespace raymaze
