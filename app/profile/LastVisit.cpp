#include "app/profile/LastVisit.h"

#include "core/base/EnumNames.h"

namespace raymaze {

namespace {

constexpr EnumNames<LastPlace::Kind, 2> placeKindNames{{"course", "item"}};

} // namespace

LastVisit::LastVisit(Storage& storage)
    : m_file(storage, storage.settingsPath("last-visit.ini"), iniFormat(), Worth::Dispensable)
{}

std::optional<LastPlace> LastVisit::place() const
{
    const QVariantMap& values = m_file.value();
    const auto kind = placeKindNames.find(values.value("kind").toString());
    if (!kind)
        return std::nullopt;
    return LastPlace{*kind, values.value("name").toString(), values.value("finished").toBool(),
                     values.value("pack").toString()};
}

void LastVisit::setPlace(const LastPlace& place)
{
    m_file.change(settingValues({{"kind", placeKindNames.of(place.kind)},
                                 {"name", place.name},
                                 {"finished", place.isFinished ? "true" : "false"},
                                 {"pack", place.pack}}));
}

QByteArray LastVisit::windowGeometry() const
{
    return m_file.value().value("geometry").toByteArray();
}

void LastVisit::setWindowGeometry(const QByteArray& geometry)
{
    m_file.change(settingValues({{"geometry", geometry}}));
}

} // namespace raymaze
