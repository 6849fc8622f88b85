#pragma once

#include "core/course/Par.h"

#include <QJsonObject>

namespace raymaze {

class Storage;

/// Gives a course's par without its maze, for lists of medals. A course's maze never changes, so
/// Par::basisOf() it is worked out once and then kept in a file. Losing that file costs only
/// time.
class ParCache {
public:
    explicit ParCache(const Storage& storage);
    ~ParCache();
    Q_DISABLE_COPY_MOVE(ParCache)

    /// Nothing if the result wins none, or the course has no par.
    std::optional<Medal> medalFor(const Course& course, Record result);

private:
    QString m_path;
    QJsonObject m_bases; ///< by the name of the course's record
    bool m_hasGrown = false;
};

} // namespace raymaze
