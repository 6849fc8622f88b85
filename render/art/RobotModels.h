#pragma once

#include "render/art/Model.h"
#include "render/art/RobotArt.h"

namespace raymaze {

// The 3D models from which the robots' sprites are rendered.

Model robotBody(RobotKind kind, RobotLook look);
/// Builds the legs at one step of a walk, which repeats after stepsOfAWalk.
Model robotLegs(RobotKind kind, int step);
Model robotWreck(RobotKind kind);
/// Returns one of the piecesOfDebris into which a robot comes apart.
Model robotDebris(RobotKind kind, int piece);

} // namespace raymaze
