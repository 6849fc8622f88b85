#include "tests/bench/Bench.h"

#include <QCommandLineParser>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

int main(int argc, char** argv)
{
    using namespace raymaze::bench;

    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOption({"json", "Prints the figures as one JSON object."});
    parser.addPositionalArgument(
        "parts", "Any of renderer, robots, boards and editor. All by default.", "[PART...]");
    parser.process(application);

    Figures figures;
    const QStringList wanted = parser.positionalArguments();
    for (const auto& [name, measure] : {std::pair("renderer", &benchRenderer),
                                        {"robots", &benchRobots},
                                        {"boards", &benchBoards},
                                        {"editor", &benchEditor}}) {
        if (wanted.isEmpty() || wanted.contains(name))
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
