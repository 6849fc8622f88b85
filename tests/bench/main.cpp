#include "app/system/desktop/Startup.h"
#include "tests/bench/Bench.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

int main(int argc, char** argv)
{
    using namespace raymaze::bench;

    const bool canShowWindows = raymaze::hasDisplay(argc, argv);
    if (!canShowWindows)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOption({"json", "Prints the figures as one JSON object."});
    parser.addPositionalArgument(
        "parts",
        "Any of tour, renderer, gl, window, peer, program, robots, balance, runs, "
        "boards, puzzles, editor, records, packs and import. All by default.",
        "[PART...]");
    parser.process(application);

    Figures figures;
    const QStringList wanted = parser.positionalArguments();
    for (const auto& [name, measure, needsDisplay] : {std::tuple("tour", &benchTour, true),
                                                      {"renderer", &benchRenderer, false},
                                                      {"gl", &benchGl, true},
                                                      {"window", &benchWindow, true},
                                                      {"peer", &benchPeer, true},
                                                      {"program", &benchProgram, true},
                                                      {"robots", &benchRobots, false},
                                                      {"balance", &benchBalance, false},
                                                      {"runs", &benchRuns, false},
                                                      {"boards", &benchBoards, false},
                                                      {"puzzles", &benchPuzzles, false},
                                                      {"editor", &benchEditor, true},
                                                      {"records", &benchRecords, false},
                                                      {"packs", &benchPacks, false},
                                                      {"import", &benchImport, false}}) {
        if (!wanted.isEmpty() && !wanted.contains(name))
            continue;
        if (needsDisplay && !canShowWindows)
            qWarning("The part '%s' needs a display: ./run bench provides one.", name);
        else
            measure(figures);
    }

    QTextStream out(stdout);
    QJsonObject object;
    for (const Figure& figure : figures) {
        object.insert(figure.key, figure.value);
        if (!parser.isSet("json"))
            out << figure.what.leftJustified(58) << figure.key.leftJustified(24)
                << QString::number(figure.value, 'g', 3).rightJustified(9) << "  " << figure.goal
                << '\n';
    }
    if (parser.isSet("json"))
        out << QJsonDocument(object).toJson();
    return 0;
}
