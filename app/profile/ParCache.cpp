#include "app/profile/ParCache.h"

#include "app/storage/Storage.h"
#include "core/course/Course.h"
#include "core/maze/Solver.h"

#include <QJsonDocument>

namespace raymaze {

ParCache::ParCache(const Storage& storage) : m_path(storage.parCachePath())
{
    if (const Loaded<QString> text = readTextFile(m_path))
        m_routeSteps = QJsonDocument::fromJson(text->toUtf8()).object();
}

ParCache::~ParCache()
{
    if (m_hasGrown)
        std::ignore = writeFile(m_path, QJsonDocument(m_routeSteps).toJson());
}

std::optional<Medal> ParCache::medalFor(const Course& course, int ticks)
{
    if (!hasPar(course))
        return std::nullopt;
    const QString name = recordName(course).value();
    int steps = m_routeSteps.value(name).toInt();
    if (steps < 1 || steps > Maze::maxSide * Maze::maxSide) {
        steps = routeStepsOf(*mazeOf(course));
        m_routeSteps.insert(name, steps);
        m_hasGrown = true;
    }
    return Par(steps).medalFor(ticks);
}

} // namespace raymaze
