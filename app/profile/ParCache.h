#pragma once

#include "app/storage/StoredFile.h"
#include "core/course/Par.h"

namespace raymaze {

/// Gives a course's par without its maze, for lists of medals. A course's maze never changes, so
/// Par::basisOf() it is worked out once and then kept in a file. Losing that file costs only
/// time.
class ParCache {
public:
    explicit ParCache(Storage& storage);

    /// Nothing if the result wins none, or the course has no par.
    std::optional<Medal> medalFor(const Course& course, Record result);

private:
    StoredFile<QJsonObject> m_bases; ///< by the name of the course's record
};

} // namespace raymaze
