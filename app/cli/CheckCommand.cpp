#include "app/cli/Commands.h"
#include "app/cli/Findings.h"
#include "core/base/Result.h"
#include "core/formats/BoardFile.h"
#include "core/formats/PackFile.h"
#include "core/formats/TextFile.h"
#include "core/wording/PackWords.h"
#include "core/wording/Translations.h"
#include "render/art/PackPictures.h"
#include "render/import/OpenedFile.h"

#include <QLocale>

namespace raymaze {
namespace {

/// Checks one file, and prints what it finds in words or as JSON.
class FileCheck {
public:
    FileCheck(QString path, bool asJson, Console& console)
        : m_path(std::move(path)), m_asJson(asJson), m_console(console)
    {}

    ExitStatus run()
    {
        const std::optional<QByteArray> bytes = m_console.readBytes(m_path);
        if (!bytes)
            return ExitStatus::BadInput;
        if (const Loaded<QString> text = decodeText(*bytes); text && holdsSeveralBoards(*text)) {
            checkEachBoard(*text);
        } else if (const std::optional<OpenedFile> file = m_console.open(m_path, bytes)) {
            std::visit(
                Overloaded{[this](const Pack& pack) { checkPack(pack); },
                           [this](const RulesDefinition& definition) {
                               report(m_path, Findings::of(validate(definition.rules)));
                           },
                           [this](const auto& content) { report(m_path, Findings::of(content)); }},
                file->content);
        } else {
            return ExitStatus::BadInput;
        }
        return m_worst;
    }

private:
    /// `place` has the fields that say where in the file it is.
    void report(const QString& label, const Findings& findings, const QJsonObject& place = {})
    {
        QJsonObject object = findings.json();
        object.insert("file", m_path);
        for (const QString& key : place.keys())
            object.insert(key, place[key]);
        QStringList lines =
            findings.problems.empty() ? QStringList{Cli::tr("no problems")} : findings.lines();
        for (QString& line : lines)
            line.prepend(Console::displayName(label) + ": ");

        if (!m_console.printLine(m_asJson ? jsonLine(object) : lines.join(u'\n')))
            m_worst = ExitStatus::BadInput;
        if (findings.hasErrors())
            m_worst = std::max(m_worst, ExitStatus::HasProblems);
    }

    void checkEachBoard(const QString& text)
    {
        const std::vector<Loaded<BoardDefinition>> boards = parseEachBoard(text);
        for (int index = 0; index < std::ssize(boards); ++index) {
            const QString label = Console::boardLabel(m_path, index, boards.size());
            if (const std::optional<BoardDefinition> board =
                    m_console.valueOf(m_path, boards[index])) {
                report(label, Findings::of(*board), {{"item", index + 1}});
                continue;
            }
            m_worst = ExitStatus::BadInput;
            // So that a script can pair the other boards with their lines.
            if (m_asJson)
                report(label, Findings::ofUnreadable("board", boards[index].error()),
                       {{"item", index + 1}});
        }
    }

    /// In words, its rulesets count among the problems of the whole. In JSON each has a line.
    Findings findingsOfWhole(const Pack& pack) const
    {
        Findings whole{"pack"};
        Pack listed = pack;
        if (m_asJson) {
            listed.rulesets.clear();
            listed.unreadableRulesets.clear();
        }
        for (const QString& line : PackWords::problems(listed))
            whole.problems.push_back({"no-items", line});
        for (const FileError& fault : faultsOfPictures(pack.pictures))
            whole.problems.push_back({"bad-picture", PackWords::describe(fault)});
        return whole;
    }

    void checkPack(const Pack& pack)
    {
        if (const Findings whole = findingsOfWhole(pack); !whole.problems.empty())
            report(m_path, whole);
        for (int index = 0; index < std::ssize(pack.items); ++index) {
            const auto ofUnreadable = [](const Unreadable& item) {
                return Findings::ofUnreadable(isMeantAsMaze(item) ? "maze" : "board", item.error);
            };
            report(Console::itemLabel(m_path, pack, index),
                   std::visit(Overloaded{ofUnreadable,
                                         [](const auto& content) { return Findings::of(content); }},
                              *pack.items[index].content),
                   {{"item", index + 1}, {"name", pack.items[index].nameInUse()}});
        }
        if (!m_asJson)
            return;
        for (const auto& [key, definition] : pack.rulesets)
            report(m_path, Findings::of(validateFields(definition.rules)), {{"name", key}});
        for (const auto& [key, unreadable] : pack.unreadableRulesets)
            report(m_path, Findings::ofUnreadable("ruleset", unreadable.error), {{"name", key}});
    }

    QString m_path;
    bool m_asJson;
    Console& m_console;
    ExitStatus m_worst = ExitStatus::Fine;
};

ExitStatus checkFiles(Arguments& arguments, Console& console)
{
    // JSON is the same in every language.
    if (arguments.has("json"))
        installTranslations(QLocale(QLocale::English));
    ExitStatus worst = ExitStatus::Fine;
    for (const QString& path : arguments.files())
        worst = std::max(worst, FileCheck(path, arguments.has("json"), console).run());
    return worst;
}

} // namespace

CliCommand checkCommand()
{
    return {
        "check",
        Cli::tr("Lists the problems of mazes, boards, packs, rulesets and runs."),
        {"raymaze-cli check FILE... [--json]",
         Cli::tr("Lists each file's problems, one a line. Warnings alone leave the exit status 0."),
         {{"json",
           Cli::tr("Prints one JSON object for each maze, board, ruleset or run, one a line.")}},
         1,
         std::numeric_limits<int>::max()},
        checkFiles};
}

} // namespace raymaze
