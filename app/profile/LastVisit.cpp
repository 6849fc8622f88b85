#include "app/profile/LastVisit.h"

#include "app/storage/Storage.h"
#include "core/base/EnumNames.h"

#include <QSettings>

namespace raymaze {

namespace {

constexpr EnumNames<LastPlace::Kind, 3> placeKindNames{{"course", "item", "board"}};

void storeInBackground(Storage& storage, const QVariantMap& values)
{
    storage.writeInBackground([path = storage.lastVisitPath(), values] {
        QSettings file(path, QSettings::IniFormat);
        for (const auto [key, value] : values.asKeyValueRange())
            file.setValue(key, value);
    });
}

} // namespace

LastVisit::LastVisit(Storage& storage) : m_storage(storage)
{
    const QSettings file(storage.lastVisitPath(), QSettings::IniFormat);
    if (const auto kind = placeKindNames.find(file.value("kind").toString()))
        m_place = {*kind, file.value("name").toString(), file.value("finished").toBool()};
    m_windowGeometry = file.value("geometry").toByteArray();
}

void LastVisit::setPlace(const std::optional<LastPlace>& place)
{
    // Or every resumed pause would write the file.
    if (!place || place == m_place)
        return;
    m_place = place;
    storeInBackground(m_storage, {{"kind", placeKindNames.of(place->kind)},
                                  {"name", place->name},
                                  {"finished", place->isFinished}});
}

void LastVisit::setWindowGeometry(const QByteArray& geometry)
{
    m_windowGeometry = geometry;
    storeInBackground(m_storage, {{"geometry", geometry}});
}

} // namespace raymaze
