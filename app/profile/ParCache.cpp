#include "app/profile/ParCache.h"

#include "app/storage/Storage.h"
#include "core/course/Course.h"
#include "core/maze/Solver.h"

#include <QJsonDocument>

namespace raymaze {

ParCache::ParCache(const Storage& storage) : m_path(storage.parCachePath())
{
    if (const Loaded<QString> text = readTextFile(m_path))
        m_bases = QJsonDocument::fromJson(text->toUtf8()).object();
}

ParCache::~ParCache()
{
    if (m_hasGrown)
        std::ignore = writeFile(m_path, QJsonDocument(m_bases).toJson());
}

std::optional<Medal> ParCache::medalFor(const Course& course, Record result)
{
    if (!hasPar(course))
        return std::nullopt;
    const QString name = recordName(course).value();
    int basis = m_bases.value(name).toInt();
    if (basis < 1 || basis > Maze::maxSide * Maze::maxSide) {
        basis = Par::basisOf(*mazeOf(course));
        m_bases.insert(name, basis);
        m_hasGrown = true;
    }
    return Par(course.mode, basis).medalFor(result);
}

} // namespace raymaze
