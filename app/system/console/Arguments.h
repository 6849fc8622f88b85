#pragma once

#include "core/base/Enums.h"
#include "core/course/Course.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace raymaze {

/// A command line whose values are checked as they are asked for. The first fault is kept and
/// stand-ins are returned, so that a command can ask for all it needs and look at error() once.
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

    /// `words` come after the program's or the command's name. -h and --help are always known.
    Arguments(Usage usage, const QStringList& words);

    bool wantsHelp() const { return has("help"); }
    QString helpText() const;

    const std::optional<QString>& error() const { return m_error; }
    void fail(const QString& message);

    QStringList files() const { return m_parser.positionalArguments(); }
    bool has(const QString& option) const { return m_parser.isSet(option); }

    /// An option that is asked for must have been given.
    QString text(const QString& option);
    /// A path to write to, which must not be one of the files that are read.
    QString outputPath(const QString& option);
    qint64 wholeNumber(const QString& option, qint64 lowest, qint64 highest);
    double number(const QString& option, double lowest, double highest);
    /// As in 10-20. One number is a range too.
    std::pair<int, int> range(const QString& option, int lowest, int highest);
    /// Two numbers with a separator between them, as in 1.5,2.5 or 640x480.
    std::pair<double, double> pair(const QString& option, QChar separator);

    template <typename Enum, std::size_t Count>
    Enum choice(const QString& option, const EnumNames<Enum, Count>& choices)
    {
        const auto found = choices.find(text(option));
        if (!found)
            reject(option, tr("one of %1").arg(choices.all().join(", ")));
        return found.value_or(Enum{});
    }

    /// Says that an option's value should have been something else.
    void reject(const QString& option, const QString& expected);

private:
    Usage m_usage;
    QCommandLineParser m_parser;
    std::optional<QString> m_error;
};

/// --mode, --level, --size and --seed, which name a course on both command lines.
class CourseOptions {
    Q_DECLARE_TR_FUNCTIONS(CourseOptions)

public:
    static QList<QCommandLineOption> options(const QStringList& modes = modeNames.all());
    static QCommandLineOption difficultyOption();

    /// Normal unless another is given.
    static Difficulty difficulty(Arguments& arguments);
    static int boardSize(Arguments& arguments);
    static Seed seed(Arguments& arguments);
    static bool areGiven(const Arguments& arguments);

    /// A level if one is given. Otherwise free play, from the options or else from `fallback`.
    static CourseSource source(Arguments& arguments, std::optional<FreePlay> fallback = {});
};

} // namespace raymaze
