#include "editor/pack/PackProblems.h"

#include "core/formats/BoardListFile.h"
#include "core/formats/TextFile.h"
#include "core/wording/PackWords.h"
#include "core/wording/UserText.h"
#include "editor/pack/PackDocument.h"

#include <QLocale>

namespace raymaze {

std::vector<ProblemEntry> PackProblems::of(PackDocument& document,
                                           const std::vector<FileError>& pictureFaults)
{
    const std::shared_ptr<const Pack> pack = document.snapshot();
    std::vector<ProblemEntry> list(PackWords::problems(*pack).size());
    for (int line = 0; line < std::ssize(list); ++line)
        list[line].text = [pack, line] { return PackWords::problems(*pack).at(line); };
    for (const FileError& fault : pictureFaults) {
        const int digit = fault.place.digit.value_or(0);
        if (fault.place.digit && pack->pictures[digit].isEmpty())
            list.push_back(
                {[digit] { return tr("error: the digit %1 has no picture").arg(digit); }});
        else
            list.push_back({[fault] { return PackWords::describe(fault); }});
    }
    addLimitProblems(document, list);
    if (pack->name.trimmed().isEmpty() && !staysBoardList(*pack))
        list.push_back({LIVE_TR("warning: the pack has no name"), true});
    if (std::max(pack->text.size(), pack->ending.size()) > longestText)
        list.push_back({textTooLong, true});

    for (int index = 0; index < document.itemCount(); ++index) {
        if (document.reportOf(index))
            addItemProblems(document, index, list);
    }
    return list;
}

bool PackProblems::isNearLimit(qsizetype fileBytes)
{
    return fileBytes >= maxPackBytes / 10 * 9;
}

void PackProblems::addLimitProblems(const PackDocument& document, std::vector<ProblemEntry>& list)
{
    if (const qsizetype bytes = document.fileBytes(); isNearLimit(bytes)) {
        const bool fits = bytes <= maxPackBytes;
        const auto text = [bytes, fits] {
            const QString line = fits ? tr("warning: the file takes %1 MiB, and the limit is %2")
                                      : tr("error: the file takes %1 MiB, and cannot be saved "
                                           "until that is %2 or less");
            return line.arg(QLocale().toString(std::ceil(double(bytes) * 10 / (1 << 20)) / 10),
                            QString::number(maxPackMebibytes));
        };
        list.push_back({text, fits});
    }
    if (const int count = document.itemCount();
        count >= Pack::mostItems / 10 * 9 && !staysBoardList(document.value()))
        list.push_back({[count] {
                            return tr("warning: the pack has %1 items, and the limit is %2")
                                .arg(count)
                                .arg(Pack::mostItems);
                        },
                        true});
}

void PackProblems::addItemProblems(PackDocument& document, int index,
                                   std::vector<ProblemEntry>& list)
{
    const ItemReport& report = *document.reportOf(index);
    const PackItem& item = document.value().items[index];
    const auto ofItem = [pack = document.snapshot(), index](const QString& problem) {
        return PackWords::label(*pack, index) + ": " + problem;
    };
    if (!PackWords::problems(item, report).isEmpty()) {
        ProblemEntry entry{[=] { return ofItem(PackWords::problems(item, report).front()); },
                           report.isPlayable(), Square{0, index}};
        if (report.isRepairable()) {
            entry.fixName = LIVE_TR("Make solvable");
            entry.fix = [&document, index] { document.repair({index}); };
        }
        list.push_back(std::move(entry));
    }
    if (item.text.size() > longestText)
        list.push_back({[=] { return ofItem(textTooLong()); }, true, Square{0, index}});
}

QString PackProblems::textTooLong()
{
    return tr("warning: only the first %1 characters of the text are shown").arg(longestText);
}

} // namespace raymaze
