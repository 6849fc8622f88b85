#include "editor/pack/PackDialogs.h"

#include "core/formats/AnyFile.h"
#include "core/formats/TextFile.h"
#include "core/uncanny/BoardSearch.h"
#include "core/uncanny/BoardSeries.h"
#include "core/wording/CourseWords.h"
#include "core/wording/FigureWords.h"
#include "core/wording/FileErrorWords.h"
#include "core/wording/RulesWords.h"
#include "editor/maze/MazeDialogs.h"
#include "editor/page/FormDialog.h"
#include "render/import/OpenedFile.h"
#include "render/widgets/Prompts.h"

#include <QComboBox>
#include <QFileDialog>
#include <QSpinBox>
#include <QtConcurrentRun>

namespace raymaze {
namespace {

/// Returns a board for each seed from the request's on, or the first failure.
Result<std::vector<Board>, ClosestBoard> searchForBoards(BoardRequest request, const Ruleset& rules,
                                                         int count,
                                                         const ProgressCallback& reportProgress)
{
    std::vector<Board> boards;
    for (; std::ssize(boards) < count; ++request.seed) {
        const FoundBoard found = searchForBoard(request, rules, [&](int /*percentOfSearch*/) {
            return mayGoOn(reportProgress, boards.size(), count);
        });
        if (!found)
            return found.error();
        boards.push_back(*found);
    }
    return boards;
}

std::vector<PackItem> itemsOfBoards(const std::vector<Board>& boards, const RulesChoice& rules)
{
    std::vector<PackItem> items;
    items.reserve(boards.size());
    for (const Board& board : boards)
        items.push_back(PackItem::of(BoardDefinition{board, rules}));
    return items;
}

/// Adds a choice of a board's size. The returned function reads it.
std::function<int()> addSizeChoice(FormDialog& dialog, const QString& label, int first)
{
    QStringList sizes;
    std::ranges::transform(boardSizes, std::back_inserter(sizes), CourseWords::size);
    QComboBox* box = dialog.addChoice(label, sizes);
    box->setCurrentIndex(first - boardSizes.front());
    return [box] { return boardSizes[box->currentIndex()]; };
}

/// Adds a choice among the rules that have no mistakes. The returned function reads it.
std::function<RulesChoice()> addRulesChoice(FormDialog& dialog, const Pack& pack)
{
    std::vector<RulesChoice> choices = rulesToOffer(sharedRulesOf(pack));
    std::erase_if(
        choices, [](const RulesChoice& rules) { return !validateFields(rules.inForce()).empty(); });
    QStringList names;
    for (const RulesChoice& rules : choices)
        names << RulesWords::name(rules);
    const QComboBox* box = dialog.addChoice(PackDialogs::tr("&Rules"), names);
    return [box, choices] { return choices[box->currentIndex()]; };
}

// The seed follows the pack's length, so that generating twice does not give the same boards.
std::function<Seed()> addSeedAfter(FormDialog& dialog, const Pack& pack)
{
    QDoubleSpinBox* box = dialog.addSeed(PackDialogs::tr("&Seed"));
    box->setValue(double(pack.items.size()) + 1);
    return [box] { return Seed(box->value()); };
}

} // namespace

std::vector<RulesChoice> sharedRulesOf(const Pack& pack)
{
    std::vector<RulesChoice> choices;
    choices.reserve(pack.rulesets.size());
    for (const auto& [key, definition] : pack.rulesets)
        choices.push_back(pack.sharedChoice(key));
    return choices;
}

std::vector<PackItem> PackDialogs::itemsFromFiles(QWidget* parent)
{
    std::vector<PackItem> items;
    QStringList faults;
    for (const QString& path : QFileDialog::getOpenFileNames(
             parent, tr("Add from files"), {},
             tr("Mazes, boards and packs (*.raymaze *.uncanny *.raypack);;All files (*)"))) {
        const Loaded<Pack> part =
            readFile(path).then(openAnyFile).then([&path](const OpenedFile& file) {
                return asPack(file.content, path);
            });
        if (part)
            items.insert(items.end(), part->items.begin(), part->items.end());
        else
            faults << FileErrorWords::describe(path, part.error());
    }
    if (!faults.isEmpty())
        showWarning(parent, tr("Not every file could be added."), faults.join(u'\n'));
    return items;
}

std::vector<PackItem> PackDialogs::generateMazes(QWidget* parent, Mode mode)
{
    std::vector<PackItem> items;
    for (Maze& maze : MazeDialogs::generate(parent, mode, Pack::mostItems))
        items.push_back(PackItem::of(std::move(maze)));
    return items;
}

std::vector<PackItem> PackDialogs::generateBoards(QWidget* parent, const Pack& pack)
{
    FormDialog dialog(parent, tr("Generate boards"));
    const QSpinBox* count = dialog.addNumber(tr("&How many"), 1, 1, Pack::mostItems);
    const auto size = addSizeChoice(dialog, tr("Si&ze"), usualBoardSizes.front());
    const auto rules = addRulesChoice(dialog, pack);
    const auto wishes = dialog.addWishes({{8, 60}});
    const auto seed = addSeedAfter(dialog, pack);
    while (dialog.exec() == QDialog::Accepted) {
        const auto boards =
            runWithProgress(parent, tr("Generating…"),
                            std::bind_front(searchForBoards, BoardRequest{size(), seed(), wishes()},
                                            rules().inForce(), count->value()));
        if (!boards)
            break;
        if (*boards)
            return itemsOfBoards(**boards, rules());
        dialog.showError(
            tr("Too few such boards were found: %1.")
                .arg(FigureWords::shortfall(wishes(), boards->error(), rules().inForce())));
    }
    return {};
}

std::vector<PackItem> PackDialogs::generateGradedSeries(QWidget* parent, const Pack& pack)
{
    constexpr int longestSeries = 100;
    FormDialog dialog(parent, tr("Graded series"));
    const QSpinBox* count =
        dialog.addNumber(tr("&How many"), SeriesRequest().count, 2, longestSeries);
    const auto rules = addRulesChoice(dialog, pack);
    const auto from = addSizeChoice(dialog, tr("S&mallest"), usualBoardSizes.front());
    const auto to = addSizeChoice(dialog, tr("&Largest"), usualBoardSizes.back());
    const auto seed = addSeedAfter(dialog, pack);
    while (dialog.exec() == QDialog::Accepted) {
        const SeriesRequest request{count->value(), std::min(from(), to()), std::max(from(), to()),
                                    seed()};
        const auto boards = runWithProgress(
            parent, tr("Generating…"), std::bind_front(generateSeries, request, rules().inForce()));
        if (!boards)
            break;
        if (std::ssize(*boards) == request.count)
            return itemsOfBoards(*boards, rules());
        dialog.showError(
            tr("Only %n board(s) with one shortest solution were found. Try fewer, or other sizes.",
               nullptr, int(boards->size())));
    }
    return {};
}

std::optional<SheetOptions> PackDialogs::sheetOptions(QWidget* parent)
{
    FormDialog dialog(parent, tr("Export a sheet"));
    QComboBox* paper = dialog.addChoice(tr("&Paper"), {tr("A4"), tr("Letter")});
    if (QLocale::system().measurementSystem() == QLocale::ImperialUSSystem)
        paper->setCurrentIndex(int(Paper::Letter));
    const QComboBox* answers =
        dialog.addChoice(tr("&Answers"), {tr("On pages of their own"), tr("Left out")});
    const auto pictures = dialog.addPictureChoice();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return SheetOptions{Paper(paper->currentIndex()), answers->currentIndex() == 0, pictures()};
}

} // namespace raymaze
