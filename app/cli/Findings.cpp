#include "app/cli/Findings.h"

#include "core/base/Enums.h"
#include "core/maze/Solver.h"
#include "core/validation/Validation.h"
#include "core/wording/PackWords.h"
#include "core/wording/ProblemWords.h"

#include <QJsonArray>

namespace raymaze {

namespace {

constexpr EnumNames<Problem::Kind, int(Problem::Kind::CanGetStranded) + 1> mazeProblemCodes{
    {"no-start", "several-starts", "no-exit", "several-exits", "gap-in-outer-wall",
     "robots-not-allowed", "cells-not-allowed", "exit-walled-off", "exit-locked-away",
     "door-without-key", "key-walled-off", "key-behind-door", "door-can-be-walked-round",
     "robot-near-start", "teleporter-without-twin", "exit-barred", "key-barred",
     "can-get-stranded"}};
constexpr EnumNames<UncannyProblem::Kind, int(UncannyProblem::Kind::BlockedLeg) + 1>
    uncannyProblemCodes{{"word-length", "word-letter", "word-doubled-pair", "unknown-type",
                         "reserved-name", "too-many-own-types", "mistake-in-type",
                         "mistake-in-code", "no-board-found", "no-start", "no-goal",
                         "start-is-goal", "missing-digit", "code-has-no-value", "blocked-leg"}};

} // namespace

Findings Findings::of(const Maze& maze)
{
    Findings findings{"maze"};
    const Problems problems = validate(maze);
    for (const Problem& problem : problems)
        findings.problems.push_back({mazeProblemCodes.of(problem.kind),
                                     ProblemWords::describe(problem), problem.isWarning()});

    const int steps = maze.find(SquareKind::Start).size() == 1 ? routeStepsOf(maze) : -1;
    findings.figures.insert("steps", steps >= 0 ? steps : QJsonValue());
    if (steps >= 0)
        findings.figures.insert(
            "canStrand",
            std::ranges::count(problems, Problem::Kind::CanGetStranded, &Problem::kind) > 0);
    return findings;
}

Findings Findings::of(const Run& run)
{
    return {"run", of(*run.start.maze).problems};
}

Findings Findings::of(const UncannyProblems& ofRuleset)
{
    Findings findings{"ruleset"};
    for (const UncannyProblem& problem : ofRuleset)
        findings.problems.push_back(
            {uncannyProblemCodes.of(problem.kind), ProblemWords::describe(problem)});
    return findings;
}

Findings Findings::of(const BoardDefinition& board)
{
    Findings findings{"board", of(validate(board)).problems};
    findings.figures.insert("steps",
                            findings.hasErrors()
                                ? QJsonValue()
                                : Puzzle(board.board, board.rules.inForce()).solution().steps());
    for (const QString& warning : ProblemWords::warnings(board))
        findings.problems.push_back({"log-differs", warning, true});
    return findings;
}

Findings Findings::ofUnreadable(const QString& kind, const FileError& error)
{
    Findings findings{kind, {{"unreadable", PackWords::describe(error)}}};
    if (kind != "ruleset")
        findings.figures.insert("steps", QJsonValue());
    return findings;
}

bool Findings::hasErrors() const
{
    return !std::ranges::all_of(problems, &Entry::isWarning);
}

QStringList Findings::lines() const
{
    QStringList all;
    std::ranges::transform(problems, std::back_inserter(all), &Entry::line);
    return all;
}

QJsonObject Findings::json() const
{
    QJsonArray list;
    for (const Entry& problem : problems)
        list.append(QJsonObject{{"severity", problem.isWarning ? "warning" : "error"},
                                {"code", problem.code},
                                {"message", problem.line.section(": ", 1)}});
    QJsonObject object = figures;
    object.insert("kind", kind);
    object.insert("problems", list);
    return object;
}

} // namespace raymaze
