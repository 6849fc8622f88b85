#include "tests/fuzz/Readers.h"

#include "core/course/Par.h"
#include "core/course/ShareCode.h"
#include "core/formats/AnyFile.h"
#include "core/formats/BoardFile.h"
#include "core/formats/MazeFile.h"
#include "core/formats/PackFile.h"
#include "core/formats/ProgressFiles.h"
#include "core/formats/RulesFile.h"
#include "core/formats/RunFile.h"
#include "core/formats/SavedGameFile.h"
#include "core/formats/TextFile.h"
#include "core/maze/Solver.h"
#include "core/pack/PackProgress.h"
#include "core/run/Replay.h"
#include "core/uncanny/BoardGenerator.h"
#include "core/validation/UncannyValidation.h"
#include "core/wording/AnswerWords.h"
#include "core/wording/CodeWords.h"
#include "core/wording/ExitWords.h"
#include "core/wording/FileErrorWords.h"
#include "core/wording/FormulaHelp.h"
#include "core/wording/MoveWords.h"
#include "core/wording/PackWords.h"
#include "core/wording/ProblemWords.h"
#include "core/wording/RulesWords.h"
#include "core/world/Hint.h"
#include "core/world/Rooms.h"
#include "render/art/PackPictures.h"
#include "render/cpu/CpuRenderer.h"
#include "render/import/OpenedFile.h"
#include "render/scenery/MazeScene.h"

#include <set>

namespace raymaze::fuzz {
namespace {

constexpr Command restless{.forward = 100, .right = 30, .turn = 170, .fire = true};

template <typename Value>
bool loads(const Loaded<Value>& loaded)
{
    if (!loaded)
        FileErrorWords::describe("file", loaded.error());
    return bool(loaded);
}

template <typename Value>
bool comesBack(const Value& value, QByteArray (*write)(const Value&),
               Loaded<Value> (*read)(const QString&))
{
    const Loaded<Value> again = decodeText(write(value)).then(read);
    return again && write(*again) == write(value);
}

void drawFrame(const World& world)
{
    static const auto textures = texturesOf(Theme::Keep, MaterialSet().set());
    static CpuRenderer renderer(1);
    // Or each input would wait for its robots to be painted.
    static std::set<std::shared_ptr<const SpriteSet>> sprites;
    // A picture on a wall would have all textures painted again, which takes seconds here.
    Maze maze = *world.maze;
    std::erase_if(maze.things,
                  [](const auto& entry) { return entry.second.kind == ThingKind::Picture; });
    Scene scene = stillScene(maze, Theme::Keep);
    sprites.insert(scene.spriteSets.begin(), scene.spriteSets.end());
    scene.camera = {world.player.position, world.player.heading.direction()};
    renderer.render(scene, {45, 27});
}

void playRun(Run run)
{
    if (!ProblemWords::reasonsAgainstPlaying(*run.start.maze).isEmpty())
        return;
    run.commands.resize(std::min<std::size_t>(run.commands.size(), 2 * ticksPerSecond));
    const Replay replay(run);
    const World& world = replay.end().world();
    hintFor(world);
    drawFrame(world);
}

void playMaze(std::shared_ptr<const Maze> maze)
{
    playRun(
        {RunStart::of(std::move(maze), Difficulty::Hard), std::vector(ticksPerSecond, restless)});
}

void playBoard(UncannyGame game)
{
    // An unsolvable board is still shown in the editor.
    ProblemWords::describe(validate(game.definition));
    if (!validateSetUp(game.definition).empty())
        return;
    const Puzzle puzzle(game.definition.board, game.definition.rules.inForce());
    Rooms rooms(puzzle, game.progress, Direction::North);
    for (int tick = 0; tick < 20; ++tick)
        rooms.advance(restless);
    drawFrame(rooms.world());
    AnswerWords::againstLog(game.definition);
    ExitWords(puzzle, game.progress.position, countersOf(puzzle, game.progress)).explanation();
    RulesWords::rules(puzzle.rules, puzzle.board.size);
    if (!game.wrongAnswer.empty())
        AnswerWords::firstMistake(puzzle, game.wrongAnswer);
    game.history.redo(puzzle, game.progress);
    game.history.undo(puzzle, game.progress);
    for (const Move move : wayToFinish(puzzle, game.progress).moves)
        game.play(puzzle, move);
    for (const Move move : {Move::towards(Direction::North), Move::append(),
                            Move::towards(Direction::West), Move::reset()})
        game.play(puzzle, move);
}

bool readMaze(const QString& text)
{
    loads(parseAnyFile(text));
    const Loaded<Maze> maze = parseMaze(text);
    if (!loads(maze))
        return true;
    playMaze(std::make_shared<Maze>(*maze));
    return comesBack(*maze, mazeFile, parseMaze);
}

bool readBoards(const QString& text)
{
    const Loaded<BoardDefinition> board = parseEachBoard(text).back();
    if (!loads(board))
        return true;
    playBoard({*board});
    return comesBack(*board, boardFile, parseBoard);
}

bool readPack(const QString& text)
{
    const Loaded<Pack> pack = parsePack(text);
    if (!loads(pack))
        return true;
    PackWords::problems(*pack);
    faultsOfPictures(*pack);
    const std::vector<ItemReport> reports = checkItems(*pack);
    for (int index = 0; index < std::ssize(reports); ++index) {
        const PackItem& item = pack->items[index];
        contentKey(*item.content);
        PackWords::label(*pack, index);
        if (!reports[index].isPlayable() && PackWords::problems(item, reports[index]).isEmpty())
            return false;
    }
    // One line of a list opens as a board, and Qt drops a byte-order mark that begins a name.
    return pack->isBoardList || text.contains(QChar::ByteOrderMark) ||
           text.contains("\\uFEFF", Qt::CaseInsensitive) || comesBack(*pack, packFile, parsePack);
}

bool readPackProgress(const QString& text)
{
    const Loaded<PackProgress> progress = parsePackProgress(text);
    return !loads(progress) || comesBack(*progress, packProgressFile, parsePackProgress);
}

bool readRules(const QString& text)
{
    static const auto boards = parseEachBoard(
        R"({"format":"raymaze-board","version":1,"tiles":["3804","2129","7601","0452"],"start":"A3","goal":"C2"}
{"format":"raymaze-board","version":1,"tiles":["38041","21295","76013","04528","99170"],"start":"A3","goal":"E2"}
{"format":"raymaze-board","version":1,"tiles":["380417","212950","760133","045286","991702","564738"],"start":"F1","goal":"C5"})");
    const Loaded<RulesDefinition> definition = parseRules(text);
    if (!loads(definition))
        return true;
    for (const Loaded<BoardDefinition>& sample : boards) {
        BoardDefinition board = *sample;
        board.rules = {definition->rules, board.board.size - 4};
        playBoard({board});
    }
    return comesBack(*definition, rulesFile, parseRules);
}

/// As each of its uses. One without a mistake is worked out and explained on a board.
bool readFormula(const QString& text)
{
    static const Board board = generateBoard(6, 0, RulesChoice().inForce()).value();
    for (const FormulaUse use : {FormulaUse::Code, FormulaUse::Target, FormulaUse::Opens}) {
        const Formula formula(text, use);
        if (const FormulaMistake* mistake = formula.mistake()) {
            if (FormulaMistakeWords::cause(*mistake).isEmpty() || mistake->range.start < 0 ||
                mistake->range.end > text.size())
                return false;
            continue;
        }
        Ruleset rules = RulesChoice().inForce();
        if (use == FormulaUse::Code) {
            rules.codes.fill(OwnCode{formula});
        } else {
            rules.ownTypes = {{"own", formula}};
            rules.types.fill(QString("own"));
        }
        const Puzzle puzzle(board, rules);
        RulesWords::rules(rules, board.size);
        CodeWords::working(puzzle);
        ExitWords(puzzle, board.start, {}).explanation();
    }
    return true;
}

bool readRun(const QString& text)
{
    const Loaded<Run> run = parseRun(text);
    if (!loads(run))
        return true;
    playRun(*run);
    return comesBack(*run, runFile, parseRun);
}

bool readCode(const QString& text)
{
    const auto shared = parseShareCode(text);
    if (!shared)
        return true;
    if (const auto* course = std::get_if<Course>(&*shared)) {
        playMaze(mazeOf(*course));
        return bool(parseShareCode(shareCode(*course).value()));
    }
    if (const auto game = std::get<BoardRecipe>(*shared).game())
        playBoard(*game);
    return true;
}

bool readRecords(const QString& text)
{
    const Loaded<Records> records = parseRecords(text);
    if (!loads(records))
        return true;
    for (const auto& [name, record] : *records) {
        const auto course = courseOfRecord(name);
        if (course && hasPar(*course))
            Par(course->mode, Par::basisOf(*mazeOf(*course))).medalFor(record);
    }
    return comesBack(*records, recordsFile, parseRecords);
}

bool readHistory(const QString& text)
{
    const Loaded<History> history = parseHistory(text);
    return !loads(history) || comesBack(*history, historyFile, parseHistory);
}

bool readProgress(const QString& text)
{
    const Loaded<PlayerProgress> progress = parseProgress(text);
    return !loads(progress) || comesBack(*progress, progressFile, parseProgress);
}

bool readUnfinishedBoard(const QString& text)
{
    const Loaded<UncannyGame> game = parseUncannyGame(text);
    if (!loads(game))
        return true;
    playBoard(*game);
    return comesBack(*game, uncannyGameFile, parseUncannyGame);
}

bool readSavedGame(const QString& text)
{
    const Loaded<SavedGame> saved = parseSavedGame(text);
    if (!loads(saved))
        return true;
    if (const SavedMaze* maze = saved->maze()) {
        saveName(maze->course(), maze->rival.get());
    } else {
        saveName(saved->board()->game);
        playBoard(saved->board()->game);
    }
    const QByteArray written = savedGameFile(*saved);
    const Loaded<SavedGame> again = parseSavedGame(written);
    return again && savedGameFile(*again) == written;
}

bool readForeignMaze(const QByteArray& bytes)
{
    loads(importMaze(bytes, {Polarity::Swapped}));
    const Loaded<ImportedMaze> imported = importMaze(bytes);
    if (!loads(imported))
        return true;
    const Maze& maze = imported->maze;
    return maze.find(SquareKind::Start).size() == 1 && gapsInOuterWall(maze).empty() &&
           comesBack(maze, mazeFile, parseMaze);
}

template <bool (*Read)(const QString&)>
bool asText(const QByteArray& bytes)
{
    const Loaded<QString> text = decodeText(bytes);
    return !loads(text) || Read(*text);
}

} // namespace

const std::map<QString, Reader>& readers()
{
    static const std::map<QString, Reader> all{
        {"foreign", readForeignMaze},       {"picture", readForeignMaze},
        {"maze", asText<readMaze>},         {"board", asText<readBoards>},
        {"rules", asText<readRules>},       {"formula", asText<readFormula>},
        {"run", asText<readRun>},           {"code", asText<readCode>},
        {"records", asText<readRecords>},   {"history", asText<readHistory>},
        {"progress", asText<readProgress>}, {"unfinished", asText<readUnfinishedBoard>},
        {"pack", asText<readPack>},         {"pack-progress", asText<readPackProgress>},
        {"saved", asText<readSavedGame>}};
    return all;
}

} // namespace raymaze::fuzz
