#pragma once

#include "core/base/Records.h"
#include "core/course/Game.h"
#include "core/maze/Maze.h"
#include "core/wording/LiveText.h"

#include <QCoreApplication>
#include <QHBoxLayout>

namespace raymaze {

/// The row of readouts that every result screen begins with.
class ResultFigures : public QHBoxLayout {
    Q_DECLARE_TR_FUNCTIONS(ResultFigures)

public:
    /// The time and, in a game that has one, the score.
    ResultFigures(Game game, Record result, bool isAssisted);

    /// The record as it stood before.
    void addBest(std::optional<Record> best, bool isBeaten);
    void add(const LiveText& caption, const LiveText& value);

private:
    Game m_game;
};

} // namespace raymaze
