#pragma once

#include "core/base/Enums.h"
#include "core/course/Course.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace raymaze {

/// A command line whose values are checked as they are read. A bad value gives a placeholder, and
/// the first mistake is kept. So a command can read all it needs and then look at error() once.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    struct Usage {
        QString synopsis;
        QString description;
        QList<QCommandLineOption> options;
        int minFiles = 0;
        int maxFiles = 0;
    };

    /// Parses the words after the program's or the command's name. -h and --help are always known.
    Arguments(Usage usage, const QStringList& words);

    bool wantsHelp() const { return has("help"); }
    QString helpText() const;

    const std::optional<QString>& error() const { return m_error; }
    /// Records a mistake, unless there is an earlier one.
    void fail(const QString& message);

    QStringList files() const { return m_parser.positionalArguments(); }
    bool has(const QString& option) const { return m_parser.isSet(option); }

    // These read an option's value, and fail if the option was not given.

    QString text(const QString& option);
    /// Reads a path to write to, which must not be one of the input files.
    QString outputPath(const QString& option);
    qint64 wholeNumber(const QString& option, qint64 lowest, qint64 highest);
    double number(const QString& option, double lowest, double highest);
    /// Reads a range such as 10-20. A single number is a range too.
    std::pair<int, int> range(const QString& option, int lowest, int highest);
    /// Reads two numbers with a separator between them, as in 1.5,2.5 or 640x480.
    std::pair<double, double> pair(const QString& option, QChar separator);

    template <typename Enum, std::size_t Count>
    Enum choice(const QString& option, const EnumNames<Enum, Count>& choices)
    {
        const auto found = choices.find(text(option));
        if (!found)
            reject(option, tr("one of %1").arg(choices.all().join(", ")));
        return found.value_or(Enum{});
    }

    /// Fails with the message that an option takes `expected`, and not what it was given.
    void reject(const QString& option, const QString& expected);

private:
    Usage m_usage;
    QCommandLineParser m_parser;
    std::optional<QString> m_error;
};

/// The options --mode, --level, --size and --seed, which name what to play on both programs'
/// command lines.
class CourseOptions {
    Q_DECLARE_TR_FUNCTIONS(CourseOptions)

public:
    static QList<QCommandLineOption> options(const QStringList& modes = modeNames.all());
    static QCommandLineOption difficultyOption();

    /// Returns the difficulty that is given, or else Normal.
    static Difficulty difficulty(Arguments& arguments);
    static int boardSize(Arguments& arguments);
    static Seed seed(Arguments& arguments);
    static bool areGiven(const Arguments& arguments);

    /// Returns the level if one is given, and otherwise free play. `fallback` supplies a missing
    /// size or seed.
    static CourseSource source(Arguments& arguments, std::optional<FreePlay> fallback = {});
};

} // namespace raymaze
