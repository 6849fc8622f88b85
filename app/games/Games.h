#pragma once

#include "core/course/Game.h"

#include <memory>

namespace raymaze {

class MazeGame;
class Settings;
struct RunStart;

// The one place that knows the classes of every game.

std::unique_ptr<MazeGame> createMazeGame(const RunStart& start);
QString helpPageHtml(Game game, const Settings& settings);

} // namespace raymaze
