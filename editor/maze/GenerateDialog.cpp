#include "editor/maze/GenerateDialog.h"

#include "core/base/Background.h"
#include "core/formats/TextFile.h"
#include "core/puzzle/PuzzleFigures.h"
#include "core/wording/FileErrorWords.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazeRegions.h"
#include "editor/maze/PlanLayers.h"
#include "render/import/PictureFile.h"
#include "render/import/Silhouette.h"
#include "render/widgets/Prompts.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>

namespace raymaze {

std::optional<Maze> GenerateRequest::generate() const
{
    MazeRecipe shaped = recipe;
    if (!silhouette.isNull())
        shaped.layout.shape =
            shapeOfPicture(silhouette, recipe.layout.cellsWide, recipe.layout.cellsHigh);
    std::optional<Maze> maze = shaped.generate();
    if (!maze || !surroundings)
        return maze;
    Maze whole = *surroundings;
    carveInto(whole, region, *maze);
    return whole;
}

GenerateDialog::GenerateDialog(QWidget* parent, const QString& title, GenerateRequest request,
                               int most)
    : FormDialog(parent, title)
    , m_request(std::move(request))
    , m_asDrawn(m_request.recipe.layout)
    , m_preview(new QLabel)
{
    MazeRecipe& recipe = m_request.recipe;
    Layout& layout = recipe.layout;
    if (most > 1)
        addField(tr("&How many"), m_count, 1, most);
    if (!m_request.surroundings && recipe.mode == puzzleSeries.mode)
        addKindField();
    if (!m_request.surroundings)
        addOutlineFields();
    QComboBox* algorithm =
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
    m_classicFields << algorithm << addField(tr("&Loops, in percent"), layout.loopsPercent, 0, 100);
    m_classicFields << addField(tr("Roo&ms"), layout.rooms, 0, Layout::maxRooms);
    if (!m_request.surroundings)
        m_classicFields << addField(tr("&Doors"), recipe.doors, 0, int(allKeyColours.size()));
    if (specOf(recipe.mode).hasRobots)
        addField(tr("&Robots"), recipe.robots, 0, Maze::maxRobots);

    m_preview->setFixedSize(360, 300);
    m_preview->setAccessibleName(tr("Preview"));
    addBesideFields(m_preview);
    connect(&m_previewWork, &QFutureWatcherBase::finished, this, [this] {
        showPreview(m_previewWork.result());
        if (m_isPreviewOutdated)
            updatePreview();
    });
    updatePreview();
}

void GenerateDialog::addKindField()
{
    QStringList kinds{tr("A classic maze")};
    for (int grade = 1; grade <= lastPuzzleGrade; ++grade)
        kinds << tr("A puzzle maze of grade %1").arg(grade);
    connect(addChoice(tr("&Kind"), kinds), &QComboBox::currentIndexChanged, this,
            [this](int grade) {
                m_request.recipe.puzzleGrade = grade;
                for (QWidget* field : std::as_const(m_classicFields))
                    setFieldVisible(field, grade == 0);
                updatePreview();
            });
}

void GenerateDialog::addOutlineFields()
{
    QStringList outlines{tr("A rectangle"), tr("A word"), tr("The dark part of a picture…")};
    if (m_asDrawn.shape.width() > 0)
        outlines << tr("What is drawn");
    m_outline = addChoice(tr("Sha&pe"), outlines);
    m_word = addText(tr("W&ord"), tr("MAZE"), 16);
    Layout& layout = m_request.recipe.layout;
    m_wide = addField(tr("Cells &wide"), layout.cellsWide, minCellsASide, maxCellsASide);
    m_high = addField(tr("Cells h&igh"), layout.cellsHigh, minCellsASide, maxCellsASide);
    m_classicFields << m_outline << m_word << m_wide << m_high;
    connect(m_outline, &QComboBox::activated, this,
            [this](int index) { setOutline(Outline(index)); });
    connect(m_word, &QLineEdit::textEdited, this, [this] { setOutline(Outline::Word); });
    setOutline(m_asDrawn.shape.width() > 0 ? Outline::AsDrawn : Outline::Rectangle);
}

void GenerateDialog::setOutline(Outline outline)
{
    m_outline->setCurrentIndex(int(outline));
    m_word->setEnabled(outline == Outline::Word);
    for (QSpinBox* side : {m_wide, m_high})
        side->setEnabled(outline != Outline::AsDrawn);
    m_request.recipe.layout.shape = {};
    setSilhouette(outline == Outline::Word ? pictureOfWord(m_word->text()) : QImage(), 18);
    if (outline == Outline::Picture) {
        choosePicture();
    } else if (outline == Outline::AsDrawn) {
        m_wide->setValue(m_asDrawn.cellsWide);
        m_high->setValue(m_asDrawn.cellsHigh);
        m_request.recipe.layout.shape = m_asDrawn.shape;
    }
    updatePreview();
}

void GenerateDialog::setSilhouette(const QImage& silhouette, int leastCellsHigh)
{
    m_request.silhouette = silhouette;
    if (silhouette.isNull())
        return;
    m_high->setValue(std::max(m_high->value(), leastCellsHigh));
    m_wide->setValue(m_high->value() * silhouette.width() / silhouette.height());
}

void GenerateDialog::choosePicture()
{
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Choose a picture"), {}, tr("Pictures (*.png *.jpg *.jpeg);;All files (*)"));
    const auto picture =
        path.isEmpty()
            ? std::nullopt
            : runWithProgress(this, tr("Reading the picture…"), [path](const ProgressCallback&) {
                  return readFile(path).then(DecodedPicture::of);
              });
    if (picture && *picture) {
        setSilhouette((*picture)->image, 24);
        return;
    }
    setOutline(Outline::Rectangle);
    if (picture)
        showWarning(this, FileErrorWords::describe(path, picture->error()));
}

std::vector<Maze> GenerateDialog::run()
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

QSpinBox* GenerateDialog::addField(const QString& label, int& value, int lowest, int highest)
{
    QSpinBox* field = addNumber(label, value, lowest, highest);
    connect(field, &QSpinBox::valueChanged, this, [this, &value](int typed) {
        value = typed;
        updatePreview();
    });
    return field;
}

void GenerateDialog::updatePreview()
{
    m_isPreviewOutdated = m_previewWork.isRunning();
    if (!m_isPreviewOutdated)
        m_previewWork.setFuture(
            QtConcurrent::run(awaitedPool(), &GenerateRequest::generate, m_request));
}

void GenerateDialog::showPreview(const std::optional<Maze>& maze)
{
    showError(m_isPreviewOutdated ? QString() : shortfall(maze));
    QPixmap picture(m_preview->size() * devicePixelRatioF());
    picture.fill(Qt::transparent);
    if (maze) {
        PlanLayers layers;
        layers.setMaze(std::make_shared<const Maze>(*maze));
        QPainter painter(&picture);
        layers.paint(painter, picture.rect(),
                     m_request.surroundings ? m_request.region.boundingRect().adjusted(-3, -3, 3, 3)
                                            : areaOf(*maze));
    }
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(picture);
}

QString GenerateDialog::shortfall(const std::optional<Maze>& maze) const
{
    if (!maze)
        return tr("A maze of this size and shape has no room for a start and an exit, or for that "
                  "many doors or rooms.");
    const int robots = int(maze->find(SquareKind::Robot).size());
    return robots < m_request.recipe.robots
               ? tr("This maze has room for only %n robot(s).", nullptr, robots)
               : QString();
}

} // namespace raymaze
