#include "app/system/console/Arguments.h"

#include "core/board/Board.h"
#include "core/maze/Generator.h"
#include "core/wording/FileErrorWords.h"

#include <QFileInfo>

#include <cmath>

namespace raymaze {

Arguments::Arguments(Usage usage, const QStringList& words) : m_usage(std::move(usage))
{
    m_usage.options.append({{"h", "help"}, tr("Shows this help.")});
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    m_parser.addOptions(m_usage.options);
    if (!m_parser.parse(QStringList{QString()} + words))
        fail(m_parser.errorText());
    if (files().size() < m_usage.minFiles)
        fail(tr("FILE is missing."));
    if (files().size() > m_usage.maxFiles)
        fail(tr("Unexpected argument \"%1\".")
                 .arg(FileErrorWords::excerpt(files()[m_usage.maxFiles])));
}

// QCommandLineParser's own help cannot name a sub-command in its first line.
QString Arguments::helpText() const
{
    QString help = tr("Usage: %1").arg(m_usage.synopsis) + "\n\n" + m_usage.description + "\n\n" +
                   tr("Options:") + u'\n';
    for (const QCommandLineOption& option : m_usage.options) {
        QStringList spellings;
        for (const QString& name : option.names())
            spellings << (name.size() == 1 ? "-" : "--") + name;
        const QString form = spellings.join(", ") + u' ' + option.valueName();
        help += "  " + form.leftJustified(22) + u' ' + option.description() + u'\n';
    }
    return help;
}

void Arguments::fail(const QString& message)
{
    if (!m_error)
        m_error = message;
}

void Arguments::reject(const QString& option, const QString& expected)
{
    fail(tr("--%1 takes %2, not \"%3\".")
             .arg(option, expected, FileErrorWords::excerpt(m_parser.value(option))));
}

QString Arguments::text(const QString& option)
{
    if (!has(option))
        fail(tr("--%1 is missing.").arg(option));
    return m_parser.value(option);
}

QString Arguments::outputPath(const QString& option)
{
    QString path = text(option);
    for (const QString& input : files()) {
        if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(input))
            fail(tr("--%1 would overwrite the input file.").arg(option));
    }
    return path;
}

qint64 Arguments::wholeNumber(const QString& option, qint64 lowest, qint64 highest)
{
    bool isNumber = false;
    const qint64 value = text(option).toLongLong(&isNumber);
    if (isNumber && value >= lowest && value <= highest)
        return value;
    reject(option, tr("a whole number from %1 to %2").arg(lowest).arg(highest));
    return lowest;
}

std::pair<int, int> Arguments::range(const QString& option, int lowest, int highest)
{
    const QStringList parts = text(option).replace(u'–', u'-').split(u'-');
    std::array<bool, 2> isNumber{};
    const int first = parts.front().toInt(&isNumber[0]);
    const int last = parts.back().toInt(&isNumber[1]);
    if (parts.size() <= 2 && isNumber[0] && isNumber[1] && lowest <= first && first <= last &&
        last <= highest)
        return {first, last};
    reject(option, tr("two whole numbers, the smaller first, as in 10-20"));
    return {lowest, lowest};
}

double Arguments::number(const QString& option, double lowest, double highest)
{
    bool isNumber = false;
    const double value = text(option).toDouble(&isNumber);
    if (isNumber && value >= lowest && value <= highest)
        return value;
    reject(option, tr("a number from %1 to %2").arg(lowest).arg(highest));
    return lowest;
}

std::pair<double, double> Arguments::pair(const QString& option, QChar separator)
{
    const QStringList parts = text(option).toLower().split(separator);
    std::array<bool, 2> isNumber{};
    const double first = parts.value(0).toDouble(&isNumber[0]);
    const double second = parts.value(1).toDouble(&isNumber[1]);
    if (parts.size() == 2 && isNumber[0] && isNumber[1] && std::isfinite(first + second))
        return {first, second};
    reject(option, tr("two numbers with \"%1\" between them").arg(separator));
    return {};
}

QList<QCommandLineOption> CourseOptions::options(const QStringList& modes)
{
    return {{"mode", tr("The game: %1.").arg(modes.join(", ")), "MODE"},
            {"level", tr("A level, from 1."), "N"},
            {"size",
             tr("Free play: cells a side, from %1 to %2.").arg(minCellsASide).arg(maxCellsASide),
             "N"},
            {"seed", tr("Free play: the number that picks the maze."), "S"}};
}

QCommandLineOption CourseOptions::difficultyOption()
{
    return {"difficulty",
            tr("For Robots: %1. The default is normal.").arg(difficultyNames.all().join(", ")),
            "D"};
}

Difficulty CourseOptions::difficulty(Arguments& arguments)
{
    return arguments.has("difficulty") ? arguments.choice("difficulty", difficultyNames)
                                       : Difficulty::Normal;
}

int CourseOptions::boardSize(Arguments& arguments)
{
    return int(arguments.wholeNumber("size", boardSizes.front(), boardSizes.back()));
}

Seed CourseOptions::seed(Arguments& arguments)
{
    return Seed(arguments.wholeNumber("seed", 0, std::numeric_limits<Seed>::max()));
}

bool CourseOptions::areGiven(const Arguments& arguments)
{
    return std::ranges::any_of(options(), [&](const QCommandLineOption& option) {
        return arguments.has(option.names().front());
    });
}

CourseSource CourseOptions::source(Arguments& arguments, std::optional<FreePlay> fallback)
{
    const bool isFreePlay = arguments.has("size") || arguments.has("seed");
    if (arguments.has("level")) {
        if (isFreePlay)
            arguments.fail(tr("--level cannot be given with --size or --seed."));
        return Level{int(arguments.wholeNumber("level", 1, Level::last))};
    }
    if (!isFreePlay && !fallback)
        arguments.fail(tr("Give --level, or --size and --seed."));

    FreePlay free = fallback.value_or(FreePlay{});
    if (!fallback || arguments.has("size"))
        free.size = int(arguments.wholeNumber("size", minCellsASide, maxCellsASide));
    if (!fallback || arguments.has("seed"))
        free.seed = seed(arguments);
    return free;
}

} // namespace raymaze
