#include "app/profile/ParCache.h"

#include "core/course/Course.h"

namespace raymaze {

ParCache::ParCache(Storage& storage)
    : m_bases(storage, storage.dataPath("par-cache.json"), cacheFormat(), Worth::Dispensable)
{}

std::optional<Medal> ParCache::medalFor(const Course& course, Record result)
{
    if (!hasPar(course))
        return std::nullopt;
    const QString name = recordName(course).value();
    int basis = m_bases.value().value(name).toInt();
    if (basis < 1 || basis > Maze::maxSide * Maze::maxSide) {
        basis = Par::basisOf(*mazeOf(course));
        m_bases.change([name, basis](QJsonObject& bases) { bases.insert(name, basis); });
    }
    return Par(course.mode, basis).medalFor(result);
}

} // namespace raymaze
