#pragma once

namespace raymaze {

class JsonFields;
class JsonWriter;
struct UncannyGame;

// The fields of an unfinished board that hold the player's working: the history, the pencil marks
// and the exits tried. All are optional, and left out when empty.

/// The game's board and progress must have been read, and be playable.
void readWorking(JsonFields& fields, UncannyGame& game);
void writeWorking(JsonWriter& file, const UncannyGame& game);

} // namespace raymaze
