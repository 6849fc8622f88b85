#pragma once

#include "core/base/Records.h"
#include "core/course/Game.h"
#include "core/course/Par.h"

#include <QAbstractTableModel>
#include <QCoreApplication>

#include <map>

namespace raymaze {

struct Profile;

using NamedRecord = std::pair<QString, Record>;

/// A record, put into words.
struct RecordRow {
    Q_DECLARE_TR_FUNCTIONS(RecordRow)

public:
    static RecordRow of(const NamedRecord& entry, Profile& profile, Game game);

    QString course;
    QString result;
    std::optional<Medal> medal;
};

/// A table of one game's records. A row is put into words only when it is shown, because working
/// out its medal may mean generating a maze.
class RecordsModel : public QAbstractTableModel {
public:
    enum Column { CourseColumn, MedalColumn, ResultColumn, ColumnCount };

    RecordsModel(Profile& profile, QObject* parent);

    void setRecords(const Records& records, Game game);
    const std::vector<NamedRecord>& records() const { return m_records; }
    const RecordRow& rowAt(int index) const;
    QString longestResult() const;
    void retranslate();

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    Profile& m_profile;
    Game m_game = Game::Explore;
    std::vector<NamedRecord> m_records;
    mutable std::map<int, RecordRow> m_rows;
};

} // namespace raymaze
