#include "editor/maze/MazeDialogs.h"

#include "core/base/Background.h"
#include "core/course/Course.h"
#include "core/course/ModeMazes.h"
#include "core/wording/CourseWords.h"
#include "core/wording/SquareWords.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/PlanLayers.h"
#include "editor/page/FormDialog.h"
#include "render/widgets/Prompts.h"

#include <QComboBox>
#include <QFutureWatcher>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>
#include <QtConcurrentRun>

namespace raymaze {
namespace {

/// What to generate and, for a part of a maze, where it goes. Another thread works on a copy of it.
struct GenerateRequest {
    std::optional<Maze> generate() const
    {
        std::optional<Maze> maze = recipe.generate();
        if (!maze || !surroundings)
            return maze;
        Maze whole = *surroundings;
        carveInto(whole, cells, *maze);
        return whole;
    }

    MazeRecipe recipe;
    std::shared_ptr<const Maze> surroundings;
    QRect cells;
};

/// Asks how to generate a maze, and shows the maze as the answers change.
class GenerateDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(MazeDialogs)

public:
    GenerateDialog(QWidget* parent, const QString& title, GenerateRequest request, int most)
        : FormDialog(parent, title), m_request(std::move(request)), m_preview(new QLabel)
    {
        MazeRecipe& recipe = m_request.recipe;
        Layout& layout = recipe.layout;
        if (most > 1)
            addField(tr("&How many"), m_count, 1, most);
        if (!m_request.surroundings) {
            addField(tr("Cells &wide"), layout.cellsWide, minCellsASide, maxCellsASide);
            addField(tr("Cells h&igh"), layout.cellsHigh, minCellsASide, maxCellsASide);
        }
        const QComboBox* algorithm =
            addChoice(tr("&Algorithm"), {tr("Backtracker: long corridors"), tr("Wilson: no bias"),
                                         tr("Kruskal: many forks"), tr("Prim: short dead ends"),
                                         tr("Division: long walls")});
        connect(algorithm, &QComboBox::currentIndexChanged, this, [this, &layout](int index) {
            layout.algorithm = allAlgorithms.at(index);
            updatePreview();
        });
        connect(addSeed(tr("&Seed")), &QDoubleSpinBox::valueChanged, this,
                [this, &layout](double seed) {
                    layout.seed = Seed(seed);
                    updatePreview();
                });
        addField(tr("&Loops, in percent"), layout.loopsPercent, 0, 100);
        addField(tr("Roo&ms"), layout.rooms, 0, Layout::maxRooms);
        if (!m_request.surroundings)
            addField(tr("&Doors"), recipe.doors, 0, int(allKeyColours.size()));
        if (specOf(recipe.mode).hasRobots)
            addField(tr("&Robots"), recipe.robots, 0, Maze::maxRobots);

        m_preview->setFixedSize(300, 300);
        m_preview->setAccessibleName(tr("Preview"));
        addBesideFields(m_preview);
        connect(&m_previewWork, &QFutureWatcherBase::finished, this, [this] {
            showPreview(m_previewWork.result());
            if (m_isPreviewOutdated)
                updatePreview();
        });
        updatePreview();
    }

    /// Shows the dialog until all the mazes that it asks for can be made, or the author cancels.
    std::vector<Maze> run()
    {
        while (exec() == QDialog::Accepted) {
            const QFuture<std::optional<Maze>> work = QtConcurrent::run(
                awaitedPool(),
                [first = m_request, wanted = m_count](QPromise<std::optional<Maze>>& promise) {
                    const ProgressCallback reportProgress = reportTo(promise);
                    GenerateRequest request = first;
                    for (int index = 0; index < wanted && mayGoOn(reportProgress, index, wanted);
                         ++index, ++request.recipe.layout.seed)
                        promise.addResult(request.generate());
                });
            if (!waitWithProgress(parentWidget(), tr("Generating…"), QFuture<void>(work)))
                break;
            std::vector<Maze> made;
            for (std::optional<Maze>& maze : work.results()) {
                if (const QString complaint = shortfall(maze); !complaint.isEmpty()) {
                    showError(complaint);
                    break;
                }
                made.push_back(std::move(maze.value()));
            }
            if (std::ssize(made) == m_count)
                return made;
        }
        return {};
    }

private:
    void addField(const QString& label, int& value, int lowest, int highest)
    {
        connect(addNumber(label, value, lowest, highest), &QSpinBox::valueChanged, this,
                [this, &value](int typed) {
                    value = typed;
                    updatePreview();
                });
    }

    void updatePreview()
    {
        m_isPreviewOutdated = m_previewWork.isRunning();
        if (!m_isPreviewOutdated)
            m_previewWork.setFuture(
                QtConcurrent::run(awaitedPool(), &GenerateRequest::generate, m_request));
    }

    void showPreview(const std::optional<Maze>& maze)
    {
        showError(m_isPreviewOutdated ? QString() : shortfall(maze));
        QPixmap picture(m_preview->size() * devicePixelRatioF());
        picture.fill(Qt::transparent);
        if (maze) {
            PlanLayers layers;
            layers.setMaze(std::make_shared<const Maze>(*maze));
            QPainter painter(&picture);
            layers.paint(painter, picture.rect(),
                         m_request.surroundings ? m_request.cells.adjusted(-3, -3, 3, 3)
                                                : areaOf(*maze));
        }
        picture.setDevicePixelRatio(devicePixelRatioF());
        m_preview->setPixmap(picture);
    }

    /// Says why the maze is not what was asked for. Returns an empty text if it is.
    QString shortfall(const std::optional<Maze>& maze) const
    {
        if (!maze)
            return tr("A maze of this size has no room for that many doors or rooms.");
        const int robots = int(maze->find(SquareKind::Robot).size());
        return robots < m_request.recipe.robots
                   ? tr("This maze has room for only %n robot(s).", nullptr, robots)
                   : QString();
    }

    GenerateRequest m_request;
    int m_count = 1;
    QLabel* m_preview;
    QFutureWatcher<std::optional<Maze>> m_previewWork;
    bool m_isPreviewOutdated = false;
};

} // namespace

std::optional<Maze> MazeDialogs::builtInLevel(QWidget* parent, Mode mode)
{
    const QStringList withDifficulty{tr("%1, easy"), tr("%1, normal"), tr("%1, hard")};
    std::vector<std::pair<Mode, Difficulty>> games;
    QStringList names;
    for (const Mode offered : allModes) {
        const QString name = CourseWords::gameName(gameOf(offered));
        if (!specOf(offered).hasDifficulty) {
            games.emplace_back(offered, Difficulty::Normal);
            names << name;
            continue;
        }
        for (const Difficulty difficulty : allDifficulties) {
            games.emplace_back(offered, difficulty);
            names << withDifficulty[int(difficulty)].arg(name);
        }
    }

    FormDialog dialog(parent, tr("Start from a level"));
    const QSpinBox* level = dialog.addNumber(tr("&Level"), 1, 1, Level::last);
    QComboBox* game = dialog.addChoice(tr("&Game"), names);
    game->setCurrentIndex(
        int(std::ranges::find(games, std::pair(mode, Difficulty::Normal)) - games.begin()));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const auto [chosenMode, difficulty] = games[game->currentIndex()];
    return *mazeOf({chosenMode, Level{level->value()}, difficulty});
}

std::optional<QSize> MazeDialogs::size(QWidget* parent, const Maze& maze)
{
    const QSize current = areaOf(maze).size();
    FormDialog dialog(parent, tr("Resize"));
    const QSpinBox* width =
        dialog.addNumber(tr("&Width in squares"), current.width(), 3, Maze::maxSide);
    const QSpinBox* height =
        dialog.addNumber(tr("&Height in squares"), current.height(), 3, Maze::maxSide);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    const QSize wanted(width->value(), height->value());
    QStringList lost;
    for (const auto& [kind, count] : piecesLostByResizing(maze, wanted))
        lost << tr("%1 × %2").arg(count).arg(SquareWords::name(kind));
    if (!lost.isEmpty() &&
        !askQuestion(parent, tr("At this size, the maze would lose:") + "\n\n" + lost.join(u'\n'),
                     {tr("Resize")}))
        return std::nullopt;
    return wanted;
}

std::vector<Maze> MazeDialogs::generate(QWidget* parent, Mode mode, int most)
{
    const MazeRecipe recipe{mode, {12, 12, 1}, 0, specOf(mode).hasRobots ? 8 : 0};
    return GenerateDialog(parent, most > 1 ? tr("Generate mazes") : tr("Generate a maze"), {recipe},
                          most)
        .run();
}

std::optional<Maze> MazeDialogs::carve(QWidget* parent, std::shared_ptr<const Maze> maze,
                                       const QRect& cells)
{
    const Layout layout{cells.width() / squaresPerCell + 1, cells.height() / squaresPerCell + 1, 1};
    std::vector<Maze> made = GenerateDialog(parent, tr("Generate inside the selection"),
                                            {{.layout = layout}, std::move(maze), cells}, 1)
                                 .run();
    return made.empty() ? std::nullopt : std::optional(std::move(made.front()));
}

} // namespace raymaze
