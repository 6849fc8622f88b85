#pragma once

#include "app/widgets/MenuButton.h"
#include "core/base/Records.h"
#include "core/course/Game.h"
#include "core/maze/Maze.h"
#include "core/wording/Translations.h"

#include <QCoreApplication>
#include <QHBoxLayout>

namespace raymaze {

struct Course;
struct Run;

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

/// The buttons that hand something to a friend. Each says on itself when it has done so.
class Sharing {
    Q_DECLARE_TR_FUNCTIONS(Sharing)

public:
    static MenuButton* copyButton(const QString& code);
    /// The run must outlive the button.
    static MenuButton* saveButton(const Run& run, const Course& course);

private:
    static bool save(QWidget* parent, const Run& run, const QString& title);
};

} // namespace raymaze
