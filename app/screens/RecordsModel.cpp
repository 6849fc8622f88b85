#include "app/screens/RecordsModel.h"

#include "app/widgets/Medals.h"
#include "core/wording/CourseWords.h"

namespace raymaze {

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
