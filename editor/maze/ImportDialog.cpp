#include "editor/maze/ImportDialog.h"

#include "core/base/Background.h"
#include "core/wording/FileErrorWords.h"
#include "core/wording/ImportWords.h"
#include "core/wording/SquareWords.h"
#include "editor/maze/CornerPicker.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/PlanLayers.h"
#include "editor/page/Controls.h"
#include "render/import/OpenedFile.h"
#include "render/widgets/Speech.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QtConcurrentRun>

#include <span>

namespace raymaze {

namespace {

bool isSwapped(const Sketch& sketch)
{
    return sketch.has(Assumption::Kind::Swapped) || sketch.has(Assumption::Kind::LightIsWall);
}

} // namespace

/// The plan of the imported maze, with its source showing through.
class ImportDialog::ResultView : public QWidget {
public:
    ResultView()
    {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setMinimumSize(120, 120);
    }

    void setMaze(std::optional<ImportedMaze> imported)
    {
        m_imported = std::move(imported);
        if (m_imported)
            m_layers.setMaze(std::make_shared<const Maze>(m_imported->maze));
        update();
    }

    QSize sizeHint() const override { return {420, 320}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (!m_imported)
            return;
        QPainter painter(this);
        const QRect area = areaOf(m_imported->maze);
        QRectF target({}, QSizeF(area.size()).scaled(size(), Qt::KeepAspectRatio));
        target.moveCenter(QRectF(rect()).center());
        m_layers.paint(painter, target, area,
                       [&](PlanPainter&) { paintSource(painter, *m_imported, area); });
    }

private:
    std::optional<ImportedMaze> m_imported;
    PlanLayers m_layers;
};

ImportDialog::ImportDialog(QWidget* parent, MazeDocument::Import first)
    : QDialog(parent)
    , m_import(std::move(first))
    , m_view(new ResultView)
    , m_swap(new QPushButton(tr("&Swap wall and floor")))
    , m_notice(createParagraph())
{
    setWindowTitle(tr("Adjust the Import"));
    auto* layout = new QVBoxLayout(this);
    auto* views = new QHBoxLayout;
    if (!m_import.result.legend.empty()) {
        views->addWidget(createLegend());
    } else if (const Loaded<DecodedPicture> picture = DecodedPicture::of(m_import.file)) {
        layout->addWidget(
            createParagraph(LIVE_TR("Drag the four corners onto those of the maze. Or pick a "
                                    "corner with Space, and move it with the arrow keys.")));
        m_picker = new CornerPicker(picture->image, picture->fullSize);
        connect(m_picker, &CornerPicker::moved, this, [this] {
            m_import.options.corners = m_picker->corners();
            readAgain();
        });
        views->addWidget(m_picker, 1);
    }
    views->addWidget(m_view, 1);
    layout->addLayout(views, 1);
    m_swap->setCheckable(true);
    m_swap->setAutoDefault(false);
    layout->addWidget(m_swap, 0, Qt::AlignLeft);
    layout->addWidget(m_notice);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    m_ok->setDefault(true);
    layout->addWidget(buttons);
    QWidget* firstField = m_picker ? m_picker : findChild<QWidget*>("meaning");
    (firstField ? firstField : m_swap)->setFocus();

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_reading, &QFutureWatcherBase::finished, this, &ImportDialog::finishReading);
    connect(m_swap, &QPushButton::clicked, this, [this](bool isOn) {
        m_import.options.polarity = isOn ? Polarity::Swapped : Polarity::AsDrawn;
        readAgain();
    });
    if (m_import.result.maze.grid.width() > 0)
        showResult({});
    else
        showResult(FileError{FileError::Cause::NoMazeInPicture});
}

std::optional<MazeDocument::Import> ImportDialog::adjust(QWidget* parent,
                                                         MazeDocument::Import first)
{
    ImportDialog dialog(parent, std::move(first));
    if (dialog.exec() != Accepted)
        return std::nullopt;
    return std::move(dialog.m_import);
}

QWidget* ImportDialog::createLegend()
{
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    // A map may have thousands of tiles, and nobody goes through those one by one.
    constexpr std::size_t mostShown = 200;
    const std::vector<Sketch::Meaning>& legend = m_import.result.legend;
    for (const Sketch::Meaning& meaning :
         std::span(legend).first(std::min(legend.size(), mostShown))) {
        const QString name = meaning.symbol.trimmed().isEmpty() ? tr("Space") : meaning.symbol;
        auto* kinds = new QComboBox;
        kinds->setObjectName("meaning");
        kinds->setAccessibleName(tr("Meaning of %1").arg(name));
        for (const SquareKind kind : allSquareKinds)
            kinds->addItem(iconOf({kind}), SquareWords::name(kind));
        kinds->setCurrentIndex(int(meaning.kind));
        connect(kinds, &QComboBox::currentIndexChanged, this,
                [this, symbol = meaning.symbol](int index) {
                    m_import.options.meanings[symbol] = SquareKind(index);
                    readAgain();
                });
        form->addRow(createParagraph(fixedText(name)), kinds);
    }
    auto* scroller = new QScrollArea;
    scroller->setWidget(fields);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumWidth(fields->sizeHint().width() + fontMetrics().height());
    return scroller;
}

void ImportDialog::readAgain()
{
    m_ok->setEnabled(false);
    m_isOutdated = m_isReading;
    m_isReading = true;
    if (!m_isOutdated)
        m_reading.setFuture(
            QtConcurrent::run(backgroundPool(), [file = m_import.file, options = m_import.options] {
                return importMaze(file, options);
            }));
}

void ImportDialog::finishReading()
{
    m_isReading = false;
    if (m_isOutdated) {
        readAgain();
        return;
    }
    const Loaded<ImportedMaze> reading = m_reading.result();
    if (reading)
        m_import.result = *reading;
    showResult(reading ? std::nullopt : std::optional(reading.error()));
    announce(*this, m_notice->text());
}

void ImportDialog::showResult(const std::optional<FileError>& error)
{
    const ImportedMaze& result = m_import.result;
    m_ok->setEnabled(!error);
    m_view->setMaze(error ? std::nullopt : std::optional(result));
    m_notice->setText(error ? FileErrorWords::describe(tr("Not imported"), *error)
                            : ImportWords::notice(result.assumptions));
    if (error)
        return;
    m_swap->setChecked(isSwapped(result));
    if (m_picker)
        m_picker->setCorners(m_import.options.corners.isEmpty()
                                 ? result.corners
                                 : QPolygonF(m_import.options.corners));
}

} // namespace raymaze
