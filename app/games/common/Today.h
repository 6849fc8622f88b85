#pragma once

#include "core/base/Daily.h"

#include <QDateTime>

namespace raymaze {

/// Returns the day whose games are new. It changes at midnight UTC.
inline Daily today()
{
    return {QDateTime::currentDateTimeUtc().date()};
}

} // namespace raymaze
