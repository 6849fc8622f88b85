#pragma once

#include "render/scene/Scene.h"

namespace raymaze {

struct Bolt;
struct FrameTime;
struct Robot;
struct RobotsTuning;

void addRobot(Scene& scene, const Robot& robot, const RobotsTuning& tuning,
              const FrameTime& moment);
void addBolt(Scene& scene, const Bolt& bolt, const RobotsTuning& tuning, const FrameTime& moment);

} // namespace raymaze
