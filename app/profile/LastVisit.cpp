#include "app/profile/LastVisit.h"

#include "app/storage/Storage.h"
#include "core/base/EnumNames.h"

namespace raymaze {

namespace {

constexpr EnumNames<LastPlace::Kind, 3> placeKindNames{{"course", "item", "board"}};

} // namespace

LastVisit::LastVisit(const Storage& storage) : m_file(storage.lastVisitPath(), QSettings::IniFormat)
{}

std::optional<LastPlace> LastVisit::place() const
{
    const auto kind = placeKindNames.find(m_file.value("kind").toString());
    if (!kind)
        return std::nullopt;
    return LastPlace{*kind, m_file.value("name").toString(), m_file.value("finished").toBool()};
}

void LastVisit::setPlace(const std::optional<LastPlace>& place)
{
    // Or every resumed pause would write the file.
    if (!place || place == this->place())
        return;
    m_file.setValue("kind", placeKindNames.of(place->kind));
    m_file.setValue("name", place->name);
    m_file.setValue("finished", place->isFinished);
}

} // namespace raymaze
