#pragma once

namespace raymaze {

class JsonFields;
class JsonWriter;
struct RunStart;

/// Reads the tunable numbers of a run, whose maze and difficulty must have been read.
void readTuning(JsonFields& fields, RunStart& start);
void writeTuning(JsonWriter& file, const RunStart& start);

} // namespace raymaze
