#include "app/system/desktop/Desktop.h"

#import <AppKit/AppKit.h>

namespace raymaze {

void askSystemReducesMotion(QObject* /*context*/, const std::function<void(bool)>& answer)
{
    answer(NSWorkspace.sharedWorkspace.accessibilityDisplayShouldReduceMotion);
}

void askScreenReaderRuns(QObject* /*context*/, const std::function<void(bool)>& answer)
{
    answer(NSWorkspace.sharedWorkspace.voiceOverEnabled);
}

} // namespace raymaze
