// Declares what Raymaze uses of this header, as Apple documents it, for the lint on Linux.
#pragma once

using CFStringRef = const struct __CFString*;
using IOPMAssertionID = unsigned;
enum { kIOPMNullAssertionID = 0, kIOPMAssertionLevelOn = 255 };

CFStringRef CFSTR(const char* text);
extern CFStringRef kIOPMAssertionTypePreventUserIdleDisplaySleep;
int IOPMAssertionCreateWithName(CFStringRef type, unsigned level, CFStringRef name,
                                IOPMAssertionID* id);
int IOPMAssertionRelease(IOPMAssertionID id);
