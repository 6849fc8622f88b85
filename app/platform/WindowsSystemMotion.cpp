#include "app/platform/SystemMotion.h"

#include <qt_windows.h>

namespace raymaze {

void askSystemReducesMotion(QObject* /*context*/, const std::function<void(bool)>& answer)
{
    BOOL animates = TRUE;
    if (SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0))
        answer(!animates);
}

} // namespace raymaze
