#include "editor/pack/PackDialogs.h"

#include "core/formats/AnyFile.h"
#include "core/formats/TextFile.h"
#include "core/uncanny/BoardSearch.h"
#include "core/wording/CourseWords.h"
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

void searchForBoards(QPromise<PackItem>& promise, BoardRequest request, const RulesChoice& rules,
                     int count)
{
    const ProgressCallback reportProgress = reportTo(promise);
    for (int done = 0; done < count; ++done, ++request.seed) {
        const auto board = searchForBoard(request, rules.inForce(), [&](int /*percentOfSearch*/) {
            return mayGoOn(reportProgress, done, count);
        });
        if (!board)
            return;
        promise.addResult(PackItem::of(BoardDefinition{*board, rules}));
    }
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
    std::vector<RulesChoice> choices = sharedRulesOf(pack);
    std::erase_if(
        choices, [](const RulesChoice& rules) { return !validateFields(rules.inForce()).empty(); });
    choices.insert(choices.end(), {{BuiltInRules::Draft}, {BuiltInRules::Released}});
    QStringList names;
    for (const RulesChoice& rules : choices)
        names << RulesWords::name(rules);
    QStringList sizes;
    std::ranges::transform(boardSizes, std::back_inserter(sizes), CourseWords::size);

    FormDialog dialog(parent, tr("Generate boards"));
    const QSpinBox* count = dialog.addNumber(tr("&How many"), 1, 1, Pack::mostItems);
    const QComboBox* size = dialog.addChoice(tr("Si&ze"), sizes);
    const QComboBox* rules = dialog.addChoice(tr("&Rules"), names);
    const auto moves = dialog.addMoveRange({8, 60});
    QDoubleSpinBox* seed = dialog.addSeed(tr("&Seed"));
    // The seed follows the pack's length, so that generating twice does not give the same boards.
    seed->setValue(double(pack.items.size()) + 1);

    while (dialog.exec() == QDialog::Accepted) {
        const QFuture<PackItem> work = QtConcurrent::run(
            awaitedPool(), searchForBoards,
            BoardRequest{boardSizes[size->currentIndex()], Seed(seed->value()), moves()},
            choices[rules->currentIndex()], count->value());
        if (!waitWithProgress(parent, tr("Generating…"), QFuture<void>(work)))
            break;
        if (const QList<PackItem> items = work.results(); items.size() == count->value())
            return {items.begin(), items.end()};
        dialog.showError(tr("Too few such boards were found. Widen the range of moves."));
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
