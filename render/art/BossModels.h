#pragma once

namespace raymaze {

class Model;
struct Styling;

// A boss is wider than a wall is high, so its model keeps between -0.62 and 0.62 in height. A calm
// one is asleep.

void addOverseer(Model& model, const Styling& styling);
/// While it reels, its armour stands open.
void addRam(Model& model, const Styling& styling);
void addHive(Model& model, const Styling& styling);
void addGenerator(Model& model, const Styling& styling);

} // namespace raymaze
