#pragma once

#include "app/widgets/MenuButton.h"
#include "core/base/Records.h"
#include "core/course/Game.h"
#include "core/maze/Maze.h"
#include "core/wording/Translations.h"

#include <QCoreApplication>
#include <QHBoxLayout>

namespace raymaze {

class Scorekeeper;
struct Course;
struct Run;

/// The row of readouts that every result screen begins with.
class ResultFigures : public QHBoxLayout {
    Q_DECLARE_TR_FUNCTIONS(ResultFigures)

public:
    /// Begins the row with the time and, if the game has one, the score.
    ResultFigures(Game game, Record result, bool isAssisted);

    /// Adds the previous record, if there was one.
    void addBest(std::optional<Record> best, bool isBeaten);
    void add(const LiveText& caption, const LiveText& value);

private:
    Game m_game;
};

/// Makes the buttons that copy a share code and save a run. Each changes its text to confirm.
class Sharing {
    Q_DECLARE_TR_FUNCTIONS(Sharing)

public:
    static MenuButton* copyButton(const QString& code);
    /// Copies two lines: the game and its result with the date and the streak, and then the code.
    static MenuButton* resultButton(const std::function<QStringList()>& summary,
                                    const QString& code, const Scorekeeper& scorekeeper);
    static QString assistedMark() { return tr("assisted"); }
    /// The run must outlive the button.
    static MenuButton* saveButton(const Run& run, const Course& course);

private:
    static bool save(QWidget* parent, const Run& run, const QString& title);
};

} // namespace raymaze
