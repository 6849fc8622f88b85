#include "app/cli/Commands.h"
#include "core/base/Overloaded.h"
#include "core/formats/BoardFile.h"
#include "core/formats/PackFile.h"
#include "core/formats/TextFile.h"
#include "core/maze/Solver.h"
#include "core/validation/RulesTrial.h"
#include "core/validation/UncannyValidation.h"
#include "core/validation/Validation.h"
#include "core/wording/PackWords.h"
#include "core/wording/ProblemWords.h"
#include "core/wording/Translations.h"
#include "render/art/PackPictures.h"
#include "render/import/OpenedFile.h"

#include <QJsonArray>
#include <QLocale>

namespace raymaze {
namespace {

const char* codeOf(Problem::Kind kind)
{
    using enum Problem::Kind;
    switch (kind) {
    case NoStart: return "no-start";
    case SeveralStarts: return "several-starts";
    case NoExit: return "no-exit";
    case SeveralExits: return "several-exits";
    case GapInOuterWall: return "gap-in-outer-wall";
    case ModeHasNoRobots: return "robots-not-allowed";
    case ModeHasNoCells: return "cells-not-allowed";
    case ExitWalledOff: return "exit-walled-off";
    case ExitLockedAway: return "exit-locked-away";
    case DoorWithoutKey: return "door-without-key";
    case KeyWalledOff: return "key-walled-off";
    case KeyBehindDoor: return "key-behind-door";
    case DoorCanBeWalkedRound: return "door-can-be-walked-round";
    case RobotNearStart: return "robot-near-start";
    case TeleporterWithoutTwin: return "teleporter-without-twin";
    case ExitBarred: return "exit-barred";
    case KeyBarred: return "key-barred";
    case CanGetStranded: return "can-get-stranded";
    case KeyWithoutDoor: return "key-without-door";
    case MisplacedThing: return "misplaced-thing";
    case LockCannotBeSolved: return "lock-cannot-be-solved";
    case EmptySign: return "empty-sign";
    case SecretNeeded: return "secret-needed";
    case TooManyStates: return "too-many-states";
    case SealOutOfReach: return "seal-out-of-reach";
    case TooManySeals: return "too-many-seals";
    case CrampedBoss: return "cramped-boss";
    }
    return nullptr;
}

constexpr EnumNames<UncannyProblem::Kind, int(UncannyProblem::Kind::BlockedLeg) + 1>
    uncannyProblemCodes{{"word-length",
                         "word-letter",
                         "word-doubled-pair",
                         "unknown-type",
                         "reserved-name",
                         "too-many-own-types",
                         "mistake-in-type",
                         "mistake-in-code",
                         "too-many-counters",
                         "bad-counter-name",
                         "empty-counter-range",
                         "mistake-in-counter",
                         "mistake-in-finish",
                         "type-never-opens",
                         "counter-never-read",
                         "counter-never-changes",
                         "no-board-found",
                         "no-board-found",
                         "no-board-found",
                         "every-exit-open",
                         "no-start",
                         "no-goal",
                         "start-is-goal",
                         "too-many-situations",
                         "too-many-operations",
                         "missing-digit",
                         "code-has-no-value",
                         "bad-initial-value",
                         "finish-never-holds",
                         "blocked-leg"}};

/// What the check has found in one maze, board, ruleset or run, or in a pack as a whole.
struct Findings {
    struct Entry {
        QString code; ///< scripts rely on it, so it must never change
        QString line; ///< as in "error: the maze has no start (S)"
        bool isWarning = false;
    };

    bool hasErrors() const { return !std::ranges::all_of(problems, &Entry::isWarning); }

    QString kind;
    std::vector<Entry> problems;
    QJsonObject figures; ///< the JSON fields that only some kinds have
};

/// Takes the secrets as open, and the locks unless they cannot be solved.
QJsonObject figuresOf(const Maze& maze, const Problems& problems)
{
    const auto has = [&problems](Problem::Kind kind) {
        return std::ranges::count(problems, kind, &Problem::kind) > 0;
    };
    std::set<Square> shut;
    for (const Problem& problem : problems) {
        if (problem.kind == Problem::Kind::LockCannotBeSolved)
            shut.insert(problem.squares.front());
    }
    const MazeGraph graph(maze, shut);
    const std::vector<Square> starts = maze.find(SquareKind::Start);
    const bool canBeSearched = starts.size() == 1 && !has(Problem::Kind::TooManyStates);
    const int steps = canBeSearched ? int(solve(graph, {starts.front()}).route.size()) - 1 : -1;
    if (steps < 0)
        return {{"steps", QJsonValue()}};
    return {{"steps", steps},
            {"canStrand", shut.empty() ? has(Problem::Kind::CanGetStranded)
                                       : !Stranding(graph, starts.front()).wayIn(graph).empty()}};
}

Findings findingsOf(const Maze& maze)
{
    Findings findings{"maze"};
    const Problems problems = validate(maze);
    for (const Problem& problem : problems)
        findings.problems.push_back(
            {codeOf(problem.kind), ProblemWords::describe(problem), problem.isWarning()});

    for (const FileError& fault : faultsOfPictures(maze))
        findings.problems.push_back({"bad-picture", PackWords::describe(fault)});
    findings.figures = figuresOf(maze, problems);
    return findings;
}

Findings findingsOf(const Run& run)
{
    Findings findings{"run", findingsOf(*run.start.maze).problems};
    for (std::size_t index = 0; index < run.start.laterFloors.size(); ++index) {
        for (const auto& [code, line, isWarning] :
             findingsOf(*run.start.laterFloors[index]).problems)
            findings.problems.push_back({code, ProblemWords::onLaterFloor(line, index), isWarning});
    }
    return findings;
}

Findings findingsOf(const UncannyProblems& ofRuleset)
{
    Findings findings{"ruleset"};
    for (const UncannyProblem& problem : ofRuleset)
        findings.problems.push_back({uncannyProblemCodes.of(problem.kind),
                                     ProblemWords::describe(problem), problem.isWarning()});
    return findings;
}

/// Checks a board as the item of a pack, whose rulesets are checked by themselves.
Findings findingsOf(const BoardDefinition& board)
{
    const ItemReport report = ItemReport::of(board);
    Findings findings{"board", findingsOf(report.boardProblems).problems};
    findings.figures.insert("steps", report.length ? *report.length : QJsonValue());
    for (const QString& warning : ProblemWords::warnings(board))
        findings.problems.push_back({"log-differs", warning, true});
    return findings;
}

Findings findingsWithRules(const BoardDefinition& board)
{
    Findings findings = findingsOf(board);
    std::ranges::copy(findingsOf(findIdleParts(board.rules.inForce())).problems,
                      std::back_inserter(findings.problems));
    return findings;
}

Findings findingsOfUnreadable(const QString& kind, const FileError& error)
{
    Findings findings{kind, {{"unreadable", PackWords::describe(error)}}};
    if (kind != "ruleset")
        findings.figures.insert("steps", QJsonValue());
    return findings;
}

/// Returns the findings as JSON. Their lines must be in English.
QJsonObject jsonOf(const Findings& findings)
{
    QJsonArray problems;
    for (const Findings::Entry& problem : findings.problems)
        problems.append(QJsonObject{{"severity", problem.isWarning ? "warning" : "error"},
                                    {"code", problem.code},
                                    {"message", problem.line.section(": ", 1)}});
    QJsonObject object = findings.figures;
    object.insert("kind", findings.kind);
    object.insert("problems", problems);
    return object;
}

/// Checks one file, and prints what it finds in words or as JSON.
class FileCheck {
public:
    FileCheck(QString path, bool asJson, Console& console)
        : m_path(std::move(path)), m_asJson(asJson), m_console(console)
    {}

    ExitStatus run()
    {
        const std::optional<QByteArray> bytes = m_console.readBytes(m_path);
        if (!bytes)
            return ExitStatus::BadInput;
        if (const Loaded<QString> text = decodeText(*bytes); text && holdsSeveralBoards(*text)) {
            checkEachBoard(*text);
        } else if (const std::optional<OpenedFile> file = m_console.open(m_path, bytes)) {
            std::visit(
                Overloaded{[this](const Pack& pack) { checkPack(pack); },
                           [this](const RulesDefinition& definition) {
                               report(m_path, findingsOf(validate(definition.rules)));
                           },
                           [this](const BoardDefinition& board) {
                               report(m_path, findingsWithRules(board));
                           },
                           [this](const auto& content) { report(m_path, findingsOf(content)); }},
                file->content);
        } else {
            return ExitStatus::BadInput;
        }
        return m_worst;
    }

private:
    /// Prints the findings. `place` holds the JSON fields that say where in the file they are.
    void report(const QString& label, const Findings& findings, const QJsonObject& place = {})
    {
        QJsonObject object = jsonOf(findings);
        object.insert("file", m_path);
        for (const QString& key : place.keys())
            object.insert(key, place[key]);

        const QString prefix = Console::displayName(label) + ": ";
        QStringList lines;
        for (const Findings::Entry& problem : findings.problems)
            lines << prefix + problem.line;
        if (lines.isEmpty())
            lines << prefix + Cli::tr("no problems");

        if (!m_console.printLine(m_asJson ? jsonLine(object) : lines.join(u'\n')))
            m_worst = ExitStatus::BadInput;
        if (findings.hasErrors())
            m_worst = std::max(m_worst, ExitStatus::HasProblems);
    }

    void checkEachBoard(const QString& text)
    {
        const std::vector<Loaded<BoardDefinition>> boards = parseEachBoard(text);
        for (int index = 0; index < std::ssize(boards); ++index) {
            const QString label = Console::boardLabel(m_path, index, boards.size());
            if (const std::optional<BoardDefinition> board =
                    m_console.valueOf(m_path, boards[index])) {
                report(label, findingsWithRules(*board), {{"item", index + 1}});
                continue;
            }
            m_worst = ExitStatus::BadInput;
            // An unreadable board still gets its line of JSON, so that a script can pair the
            // output's lines with the file's boards.
            if (m_asJson)
                report(label, findingsOfUnreadable("board", boards[index].error()),
                       {{"item", index + 1}});
        }
    }

    /// Returns the problems of the pack as a whole. In text output these include the problems of
    /// its rulesets, whereas in JSON each ruleset gets a line of its own.
    Findings findingsOfWhole(const Pack& pack) const
    {
        Findings whole{"pack"};
        Pack listed = pack;
        if (m_asJson) {
            listed.rulesets.clear();
            listed.unreadableRulesets.clear();
        }
        for (const QString& line : PackWords::problems(listed))
            whole.problems.push_back({"no-items", line});
        for (const auto& [key, definition] : listed.rulesets) {
            for (const Findings::Entry& warning :
                 findingsOf(findIdleParts(definition.rules)).problems)
                whole.problems.push_back(
                    {warning.code, PackWords::ofRuleset(key, warning.line), true});
        }
        for (const FileError& fault : faultsOfPictures(pack))
            whole.problems.push_back({"bad-picture", PackWords::describe(fault)});
        return whole;
    }

    void checkPack(const Pack& pack)
    {
        if (const Findings whole = findingsOfWhole(pack); !whole.problems.empty())
            report(m_path, whole);
        for (int index = 0; index < std::ssize(pack.items); ++index) {
            const auto ofUnreadable = [](const Unreadable& item) {
                return findingsOfUnreadable(isMeantAsMaze(item) ? "maze" : "board", item.error);
            };
            report(Console::itemLabel(m_path, pack, index),
                   std::visit(Overloaded{ofUnreadable,
                                         [](const auto& content) { return findingsOf(content); }},
                              *pack.items[index].content),
                   {{"item", index + 1}, {"name", pack.items[index].nameInUse()}});
        }
        if (!m_asJson)
            return;
        for (const auto& [key, definition] : pack.rulesets) {
            const UncannyProblems mistakes = validateFields(definition.rules);
            report(m_path,
                   findingsOf(mistakes.empty() ? findIdleParts(definition.rules) : mistakes),
                   {{"name", key}});
        }
        for (const auto& [key, unreadable] : pack.unreadableRulesets)
            report(m_path, findingsOfUnreadable("ruleset", unreadable.error), {{"name", key}});
    }

    QString m_path;
    bool m_asJson;
    Console& m_console;
    ExitStatus m_worst = ExitStatus::Fine;
};

ExitStatus checkFiles(Arguments& arguments, Console& console)
{
    // JSON is the same in every language.
    if (arguments.has("json"))
        installTranslations(QLocale(QLocale::English));
    ExitStatus worst = ExitStatus::Fine;
    for (const QString& path : arguments.files())
        worst = std::max(worst, FileCheck(path, arguments.has("json"), console).run());
    return worst;
}

} // namespace

CliCommand checkCommand()
{
    return {
        "check",
        Cli::tr("Lists the problems of mazes, boards, packs, rulesets and runs."),
        {"raymaze-cli check FILE... [--json]",
         Cli::tr("Lists each file's problems, one a line. Warnings alone leave the exit status 0."),
         {{"json",
           Cli::tr("Prints one JSON object for each maze, board, ruleset or run, one a line.")}},
         1,
         std::numeric_limits<int>::max()},
        checkFiles};
}

} // namespace raymaze
