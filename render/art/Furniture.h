#pragma once

#include "render/art/Finishes.h"

namespace raymaze {

// The models of the props that furnish a room. Each stands on modelFloor.

void buildLamp(Model& model, const Finishes& finishes);
void buildClock(Model& model, const Finishes& finishes);
void buildTable(Model& model, const Finishes& finishes);
void buildChair(Model& model, const Finishes& finishes);
void buildBed(Model& model, const Finishes& finishes);
void buildCradle(Model& model, const Finishes& finishes);
void buildPiano(Model& model, const Finishes& finishes);
void buildBookcase(Model& model, const Finishes& finishes);
void buildMirror(Model& model, const Finishes& finishes);
void buildCrates(Model& model, const Finishes& finishes);
void buildTelescope(Model& model, const Finishes& finishes);
void buildMachine(Model& model, const Finishes& finishes);
void buildDoll(Model& model, const Finishes& finishes);

} // namespace raymaze
