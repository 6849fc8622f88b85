#pragma once

#include "core/formats/PackFile.h"
#include "tests/support/Boards.h"
#include "tests/support/Mazes.h"

namespace raymaze::test {

inline PackItem named(const QString& name, ItemContent content)
{
    PackItem item = PackItem::of(std::move(content));
    item.name = name;
    return item;
}

/// Walking forward finishes it.
inline Maze corridor(int length)
{
    const QString wall(length + 4, u'#');
    return mazeFrom(wall + "|#S" + QString(length, u'.') + "E#|" + wall);
}

/// In order: a maze, a board under shared rules, and a maze.
inline Pack zooPack()
{
    Pack pack{.name = "Zoo", .author = "Ada", .text = "Read this first.", .inOrder = true};
    pack.append(named("Gate", corridor(1)));
    pack.items.back().text = "Walk ahead.";
    BoardDefinition board = sampleBoard();
    board.rules = {.base = Ruleset::builtIn(BuiltInRules::Draft), .name = "Owls' rules"};
    pack.append(named("Owls", board));
    pack.append(named("Way out", corridor(2)));
    return pack;
}

} // namespace raymaze::test
