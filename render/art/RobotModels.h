#pragma once

#include "render/art/Model.h"
#include "render/art/RobotArt.h"

namespace raymaze {

Model robotBody(RobotKind kind, RobotLook look);
/// At one of the stepsOfAWalk.
Model robotLegs(RobotKind kind, int step);
Model robotWreck(RobotKind kind);

} // namespace raymaze
