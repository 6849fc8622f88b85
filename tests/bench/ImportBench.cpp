#include "render/import/OpenedFile.h"
#include "tests/bench/Bench.h"
#include "tests/bench/ProcessStatus.h"
#include "tests/support/MazePictures.h"

#include <QCoreApplication>
#include <QProcess>

namespace raymaze::bench {
namespace {

QByteArray photographOf(QSize size)
{
    Random random(RandomStream::Decoration, 1);
    test::MazePicture page{.maze = generateTree({40, 30, 1, Algorithm::Wilson}),
                           .wall = 8,
                           .passage = 60,
                           .margin = 80,
                           .ink = QColor(48, 46, 50),
                           .paper = QColor(226, 220, 204),
                           .hasTitle = true};
    page.cutGaps();
    return test::fileOf(page.photographed(size, random), "JPG", 90);
}

/// Of a process that does nothing else.
std::optional<double> peakMegabytesOfImporting(const QByteArray& file)
{
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/raymaze-cli", {"import", "-"});
    process.write(file);
    process.closeWriteChannel();
    std::optional<double> peak;
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(2))
        peak = std::max(peak, peakMegabytesOf(process.processId()));
    return peak;
}

} // namespace

void benchImport(Figures& figures)
{
    const QByteArray small = photographOf({2000, 1500});
    const QByteArray large = photographOf({4000, 3000});
    const auto importing = [](const QByteArray& file) {
        return [&file] {
            const Loaded<ImportedMaze> imported = importMaze(file);
            if (!imported || imported->isInDoubt())
                qFatal("The photograph was not read.");
        };
    };
    auto times =
        race(figures,
             {{"import_3mp_ms", "Importing a photograph of 3 megapixels", 1, importing(small)},
              {"import_12mp_ms", "Importing one of 12 megapixels", 1, importing(large)}},
             5);
    figures.back().goal = "under 2000";
    figures.push_back({"import_growth", "The second over the first",
                       times["import_12mp_ms"] / times["import_3mp_ms"], "at most 4"});
    if (const std::optional<double> peak = peakMegabytesOfImporting(large))
        figures.push_back({"import_12mp_mb", "Peak memory of that import", *peak, "under 400"});
}

} // namespace raymaze::bench
