// Declares what Raymaze uses of AppKit and GNUstep lacks, as Apple documents it, for the lint on
// Linux.
#import <AppKit/AppKit.h>

constexpr NSEventMask NSEventMaskMouseMoved = NSMouseMovedMask;
constexpr NSEventMask NSEventMaskLeftMouseDragged = NSLeftMouseDraggedMask;
constexpr NSEventMask NSEventMaskRightMouseDragged = NSRightMouseDraggedMask;

@interface NSEvent (Monitors)
+ (id)addLocalMonitorForEventsMatchingMask:(NSEventMask)mask handler:(NSEvent* (^)(NSEvent*))block;
+ (void)removeMonitor:(id)monitor;
@end

@interface NSWorkspace (Accessibility)
- (BOOL)accessibilityDisplayShouldReduceMotion;
- (BOOL)isVoiceOverEnabled;
@end
