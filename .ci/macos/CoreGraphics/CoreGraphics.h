// Declares what Raymaze uses of this header, as Apple documents it, for the lint on Linux.
#pragma once

enum CGError : int { kCGErrorSuccess = 0 };
struct CGPoint {
    double x, y;
};

CGPoint CGPointMake(double x, double y);
CGError CGAssociateMouseAndMouseCursorPosition(int connected);
CGError CGWarpMouseCursorPosition(CGPoint position);
