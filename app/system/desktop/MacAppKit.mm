#include "app/system/desktop/MacAppKit.h"

#import <AppKit/AppKit.h>

namespace raymaze::appkit {

bool reducesMotion()
{
    return [[NSWorkspace sharedWorkspace] accessibilityDisplayShouldReduceMotion];
}

bool runsVoiceOver()
{
    return [[NSWorkspace sharedWorkspace] isVoiceOverEnabled];
}

std::shared_ptr<void> watchMouse(const std::function<void(double)>& report)
{
    const NSEventMask motion =
        NSEventMaskMouseMoved | NSEventMaskLeftMouseDragged | NSEventMaskRightMouseDragged;
    // A block would keep only the reference.
    const std::function<void(double)> kept = report;
    id monitor = [NSEvent addLocalMonitorForEventsMatchingMask:motion
                                                       handler:^(NSEvent* event) {
                                                         kept([event deltaX]);
                                                         return event;
                                                       }];
    return {nullptr, [monitor](void*) { [NSEvent removeMonitor:monitor]; }};
}

} // namespace raymaze::appkit
