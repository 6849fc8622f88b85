#include "app/menus/screens/RecordsModel.h"

#include "app/profile/progress/Profile.h"
#include "app/widgets/Medals.h"
#include "core/wording/CourseWords.h"
#include "core/wording/RulesWords.h"
#include "core/wording/UserText.h"

namespace raymaze {
namespace {

/// The sort key of a record that is not a daily one: its group, and two numbers within that.
using RecordOrder = std::tuple<int, qint64, int>;

std::pair<RecordOrder, QString> describeBoard(const UncannyGame& game)
{
    if (game.daily)
        return {{}, CourseWords::title(game)};
    if (game.logic)
        return {{2, int(game.logic->rules), int(game.logic->grade)}, CourseWords::title(game)};
    const RulesChoice& rules = game.definition.rules;
    const int size = game.definition.board.size;
    QStringList words{RulesWords::name(rules), CourseWords::size(size)};
    if (game.length)
        words << CourseWords::length(*game.length);
    return {
        {int(std::get<BuiltInRules>(rules.base)), size, game.length ? int(*game.length) + 1 : 0},
        words.join(" · ")};
}

std::pair<RecordOrder, QString> describeCourse(const Course& course)
{
    QStringList words{CourseWords::title(course)};
    // The levels and the free play of the other styles come before the classic ones.
    const int group = course.style == MazeStyle::Classic ? 0 : -2;
    RecordOrder order{group, 0, int(course.difficulty)};
    if (const auto* level = std::get_if<Level>(&course.source))
        order = {group, level->number, int(course.difficulty)};
    if (const auto* free = std::get_if<FreePlay>(&course.source)) {
        order = {group + 1, free->size, int(course.difficulty)};
        words << CourseWords::sizeOrGrade(course);
        if (course.series().isGraded())
            words << CourseWords::seed(free->seed);
    }
    if (specOf(course.mode).hasDifficulty)
        words << CourseWords::difficulty(course.difficulty);
    return {order, words.join(" · ")};
}

std::pair<RecordOrder, QString> describeRecord(const QString& name)
{
    if (const std::optional<Course> course = courseOfRecord(name))
        return describeCourse(*course);
    if (!contentKeyOfRecord(name).isEmpty())
        return {{3, 0, 0}, {}};
    if (const std::optional<UncannyGame> board = UncannyGame::outlineOfRecord(name))
        return describeBoard(*board);
    // A name from a later version is shown as it is.
    return {{4, 0, 0}, name};
}

/// Returns one game's records: levels first, then free play, then what came from packs and files,
/// and then the daily games with the latest first.
std::vector<NamedRecord> recordsInOrder(const Records& records, Game game)
{
    // There are thousands of daily records, so their names are not parsed, only compared.
    struct DailyRecord {
        QStringView date;
        int difficulty;
        const Records::value_type* entry;
    };
    const QString prefix = gameNames.of(game) + u'/';
    const QStringList difficulties = difficultyNames.all();
    constexpr QStringView beforeDate = u"/daily/";
    constexpr int dateLength = 10;

    std::multimap<RecordOrder, NamedRecord> others;
    std::vector<DailyRecord> dailies;
    for (auto entry = records.lower_bound(prefix);
         entry != records.end() && entry->first.startsWith(prefix); ++entry) {
        const QStringView name = entry->first;
        const qsizetype place = name.indexOf(beforeDate);
        if (place < 0)
            others.emplace(describeRecord(entry->first).first, *entry);
        else
            dailies.push_back({name.mid(place + beforeDate.size(), dateLength),
                               int(difficulties.indexOf(name.first(place).mid(prefix.size()))),
                               &*entry});
    }
    std::ranges::stable_sort(dailies, [](const DailyRecord& one, const DailyRecord& other) {
        const int order = one.date.compare(other.date);
        return order != 0 ? order > 0 : one.difficulty < other.difficulty;
    });

    std::vector<NamedRecord> ordered;
    ordered.reserve(others.size() + dailies.size());
    for (const auto& [order, entry] : others)
        ordered.push_back(entry);
    for (const DailyRecord& daily : dailies)
        ordered.emplace_back(*daily.entry);
    return ordered;
}

/// Names the record of a maze or a board that came from a pack or a file.
QString nameOfContent(const QString& recordName, const QString& givenName, Game game)
{
    QStringList words{shortName(givenName)};
    if (words.front().isEmpty())
        words = {game == Game::Uncanny ? RecordRow::tr("Unnamed board")
                                       : RecordRow::tr("Unnamed maze")};
    if (const auto difficulty = difficultyNames.find(recordName.section(u'/', 1, 1)))
        words << CourseWords::difficulty(*difficulty);
    return words.join(" · ");
}

} // namespace

RecordRow RecordRow::of(const NamedRecord& entry, Profile& profile, Game game)
{
    const auto& [name, record] = entry;
    RecordRow row{describeRecord(name).second, CourseWords::record(game, record)};
    const bool isAssisted = name.endsWith(assistedSuffix);
    if (const QString key = contentKeyOfRecord(name); !key.isEmpty()) {
        const auto& finished = profile.packProgress.value().finished;
        const auto item = finished.contains(key) ? finished.at(key) : PackProgress::Finished();
        row.course = nameOfContent(name, item.name, game);
        if (const auto mode = mazeModeOf(game); mode && item.parBasis > 0 && !isAssisted)
            row.medal = Par(*mode, item.parBasis).medalFor(record);
    } else if (const std::optional<Course> course = courseOfRecord(name); course && !isAssisted) {
        row.medal = profile.pars.medalFor(*course, record);
    }
    if (isAssisted)
        row.course = tr("%1 · assisted").arg(row.course);
    return row;
}

RecordsModel::RecordsModel(Profile& profile, QObject* parent)
    : QAbstractTableModel(parent), m_profile(profile)
{}

void RecordsModel::setRecords(const Records& records, Game game)
{
    beginResetModel();
    m_game = game;
    m_records = recordsInOrder(records, game);
    m_rows.clear();
    endResetModel();
}

const RecordRow& RecordsModel::rowAt(int index) const
{
    if (!m_rows.contains(index))
        m_rows[index] = RecordRow::of(m_records.at(index), m_profile, m_game);
    return m_rows[index];
}

QString RecordsModel::longestResult() const
{
    Record largest;
    for (const auto& [name, record] : m_records)
        largest = {std::max(largest.ticks, record.ticks), std::max(largest.score, record.score)};
    return CourseWords::record(m_game, largest);
}

void RecordsModel::retranslate()
{
    m_rows.clear();
    if (!m_records.empty())
        emit dataChanged(index(0, 0), index(int(m_records.size()) - 1, ColumnCount - 1));
}

int RecordsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_records.size());
}

int RecordsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(ColumnCount);
}

QVariant RecordsModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole && index.column() == ResultColumn)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (role != Qt::DisplayRole && role != Qt::DecorationRole)
        return {};
    const RecordRow& row = rowAt(index.row());
    if (role == Qt::DecorationRole)
        return index.column() == MedalColumn && row.medal ? QVariant(medalIcon(*row.medal))
                                                          : QVariant();
    if (index.column() == MedalColumn)
        return row.medal ? MedalRow::name(*row.medal) : QString();
    return index.column() == CourseColumn ? row.course : row.result;
}

} // namespace raymaze
