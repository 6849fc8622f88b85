#pragma once

#include "app/profile/progress/Profile.h"

#include <QSignalSpy>

namespace raymaze::test {

/// Returns how many warnings the storage had waiting.
inline qsizetype troubleReportedBy(Profile& profile)
{
    const QSignalSpy spy(&profile.storage, &Storage::trouble);
    QCoreApplication::sendPostedEvents(&profile.storage);
    return spy.count();
}

} // namespace raymaze::test
