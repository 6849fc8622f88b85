#include "core/expedition/Halls.h"

#include <algorithm>
#include <array>

namespace raymaze {

// Seeds must keep their expeditions, so none of these may change.
// clang-format off

std::span<const Hall> encounters()
{
    static constexpr auto halls = std::to_array<Hall>({
        // Patrols come round the columns from both sides.
        {hallSide,
         "##.......##"
         "#p...k...+#"
         "...#.R.#..."
         ".r.......R."
         "...#...#..."
         ".....r....."
         "...#...#..."
         "..........."
         "...#...#..."
         "#*.......p#"
         "##.......##", 0},
        // A turret holds the middle, and patrols hold the covered ways beside it.
        {hallSide,
         "#....T....#"
         "#.##.k.##.#"
         "..#..r..#.."
         ".R#.....#R."
         "....#.#...."
         "..........."
         "....#.#...."
         "..#.....#.."
         "..#.....#.."
         "#+##...##p#"
         "#.........#", 0},
        // Patrols come round a block, which hides a hunter.
        {hallSide,
         "###.....###"
         "#R...k...R#"
         "#....H....#"
         "...#####..."
         ".r.##p##.h."
         "...##.##..."
         "...##+##..."
         "..........."
         "#..#...#..#"
         "#*........#"
         "###.....###", 0},
        // Patrols walk a cloister, whose middle is cover from them and a hunter's den.
        {hallSide,
         "##.......##"
         "#R...k...r#"
         "..##...##.."
         "..#.....#.."
         ".....H....."
         "..#..p..#.."
         "..##...##.."
         ".R.......R."
         "..........."
         "#+..#.#..*#"
         "###.....###", 0},
        // Two turrets cross their fire, and the cover stands between them.
        {hallSide,
         "T..#...#..T"
         ".....k....."
         ".#...R...#."
         "....#.#...."
         "..r.....r.."
         "..#..h..#.."
         "..........."
         "....#.#...."
         ".#.......#."
         "..p#...#+.."
         "####...####", 1},
        // Hunters wait in the stores, until a patrol calls them.
        {hallSide,
         "#H.#...#.H#"
         "#..#.k.#..#"
         "#....R....#"
         ".##.....##."
         ".....#....."
         "..r..#..r.."
         ".....#....."
         ".##.....##."
         "#.........#"
         "#h.#...#.+#"
         "#p.#...#..#", 1},
        // A guard bars the short way, and patrols the long ones to its back.
        {hallSide,
         "#.........#"
         "#.R..k..R.#"
         "..#.....#.."
         "..###G###.."
         ".r###.###h."
         "..........."
         "...#...#..."
         "..........."
         "#..#.p.#..#"
         "#+.......*#"
         "###.....###", 1},
        // A turret looks down a broken wall, behind which patrols come near.
        {hallSide,
         "#T.......p#"
         "#..#.k.R..#"
         "....#......"
         ".....#..h.."
         ".R....#...."
         "..........."
         "..#.....r.."
         "...#......."
         "#...#...#.#"
         "#+.......*#"
         "###.....###", 1},
        // A hunter and a turret wait beyond a narrow bridge, with a long way round on either side.
        {hallSide,
         "###.....###"
         "#.H..k..T.#"
         "#....R....#"
         "..###.###.."
         "..###.###.."
         ".r.......r."
         "..###.###.."
         "..###.###.."
         "#.........#"
         "#p.......+#"
         "####...####", 1},
        // The cover from a turret is where hunters catch a player.
        {hallSide,
         "###..T..###"
         "#H.#.k.#.H#"
         "#..#...#..#"
         "..........."
         ".##..R..##."
         ".r..#.#..t."
         ".##.....##."
         "..........."
         "#..##.##..#"
         "#p.......+#"
         "###.....###", 2},
        // Two guards pin a player in the open, while patrols fire from the crates.
        {hallSide,
         "#R.......r#"
         "#.#..k..#.#"
         ".....R....."
         ".G.#...#.G."
         "..........."
         "....#.#...."
         ".h.......h."
         "..#.....#.."
         "#.........#"
         "#+..#.#..p#"
         "###.....###", 2},
        // Guards walk ahead of the patrols that shoot past them.
        {hallSide,
         "##.......##"
         "#..R.k.R..#"
         "#....r....#"
         "...G...G..."
         "..#.....#.."
         ".h...#...h."
         "..#.....#.."
         "..........."
         "#...#.#...#"
         "#+.......p#"
         "##.......##", 3},
        // Turrets watch the ends of three aisles, and hunters run down them.
        {hallSide,
         "#T.......T#"
         "#...HkH...#"
         "#..#...#..#"
         "...#.R.#..."
         "...#...#..."
         ".r.......r."
         "...#.p.#..."
         "...#...#..."
         "#..#...#..#"
         "#+.......*#"
         "####...####", 3},
        // A turret covers the back of a guard, which covers the turret.
        {hallSide,
         "###.....###"
         "#T...k...t#"
         "#..#.R.#..#"
         "...#...#..."
         ".H.##G##.H."
         "..........."
         "..#.....#.."
         ".....#....."
         "#.#.....#.#"
         "#p.......+#"
         "###.....###", 3},
        // A ring of columns has a turret in its middle, and is patrolled outside.
        {hallSide,
         "###.....###"
         "##R..k..R##"
         "#...#.#...#"
         ".H#.....#H."
         "..........."
         "..#..T..#.."
         "..........."
         ".r#.....#r."
         "#...#.#...#"
         "##+.....p##"
         "###.....###", 4},
        // A pack of hunters breaks out while a guard takes up the aim.
        {hallSide,
         "#HH#...#HH#"
         "#h..RkR..h#"
         "##.#...#.##"
         ".....G....."
         "..#.....#.."
         "..........."
         "....#.#...."
         "..........."
         "#.#.....#.#"
         "#+.......p#"
         "###.....###", 4},
        // Turrets in the side walls rake a way that guards make slow.
        {hallSide,
         "###.....###"
         "#H.R.k.R.H#"
         "T..#.G.#..T"
         "..........."
         "..##...##.."
         ".h...R...h."
         "..##...##.."
         "t.........t"
         "#...#.#...#"
         "#+.......p#"
         "###.....###", 5},
        // Hunters come from behind, once the patrols have drawn a player in.
        {hallSide,
         "##...T...##"
         "#R...k...R#"
         "#..#...#..#"
         ".R..G.G..r."
         "..#.....#.."
         "..........."
         "....#.#...."
         ".##.....##."
         "#H#.....#H#"
         "#H..p.+..h#"
         "####...####", 5},
        // Turrets cover the way round two guards.
        {hallSide,
         "T..#...#..T"
         "...#.k.#..."
         ".#.R...R.#."
         "...#G#G#..."
         ".H.......H."
         "..#..r..#.."
         "..........."
         ".#..#.#..#."
         "..........."
         "#+.#...#.p#"
         "####...####", 6},
        // Every kind holds a part of an open court.
        {hallSide,
         "#T.......T#"
         "#.H#.k.#H.#"
         "..##.G.##.."
         ".R.......R."
         "....#.#...."
         ".h...r...h."
         "....#.#...."
         "..........."
         "..##...##.."
         "#.p#...#+.#"
         "#*........#", 6},
        // Each wall of a slalom hides another kind of robot.
        {hallSide,
         "##.......T#"
         "#H.R.k.R.H#"
         "#.#####...#"
         ".......G..."
         ".R.....t.r."
         "....####..."
         ".H........."
         "..........."
         "#.####..h.#"
         "#+.......p#"
         "##.......##", 6},
        // A fort of turrets has guards for its doors, and patrols for its sallies.
        {hallSide,
         "#H.......H#"
         "#.R..k..R.#"
         "#..#T.T#..#"
         ".R.#...#.R."
         "...#G#G#..."
         ".H.......H."
         "..........."
         "..#.#.#.#.."
         "#.........#"
         "#p.......+#"
         "###.....###", 7},
    });
    static_assert(std::ranges::all_of(halls, [](const Hall& hall) {
        return std::ssize(hall.rows) == hall.side * std::ptrdiff_t(hall.side);
    }));
    return halls;
}

Hall lobby()
{
    return {hallSide,
            "###########"
            "###########"
            "###########"
            "###p...p###"
            "###.....###"
            "###..S..###"
            "###.....###"
            "####...####"
            "####...####"
            "####...####"
            "####...####"};
}

Hall arenaOf(Boss boss)
{
    switch (boss) {
    // Columns take its volleys.
    case Boss::Overseer:
        return {arenaSide,
                "###...k...###"
                "##.........##"
                "#...........#"
                "#..#..B..#..#"
                "............."
                "............."
                "+..#.....#..+"
                "............."
                "............."
                "#..#.....#..#"
                "#...........#"
                "##*.......*##"
                "###.......###"};
    // There is room to step aside, and much for it to run into.
    case Boss::Ram:
        return {arenaSide,
                "####..k..####"
                "#+.........+#"
                "#...........#"
                "......B......"
                "............."
                "..##.....##.."
                "..##.....##.."
                "............."
                "............."
                "............."
                "#...........#"
                "#*.........*#"
                "####.....####"};
    // Its generators stand in corners that face away from the gate.
    case Boss::Hive:
        return {arenaSide,
                "#.....k.....#"
                "#.O#.....#O.#"
                "..##.....##.."
                "............."
                "............."
                "..#...B...#.."
                "..#.......#.."
                "............."
                ".....#.#....."
                ".##.......##."
                ".+#.......#+."
                "#*.........*#"
                "###.......###"};
    }
    return {};
}

// clang-format on

} // namespace raymaze
