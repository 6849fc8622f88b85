#pragma once

#include <QRgb>

namespace raymaze {

/// What sets one of the ten faces apart. The head is about 1 from its middle to its top; y runs
/// down.
struct FaceMood {
    struct Head {
        double width = 0.78;
        double chin = 1; ///< how far down it reaches
        double tilt = 0; ///< in degrees
        double zoom = 0.74;
        QRgb skin = 0;
        QRgb hair = 0;
        float blush = 0;
        float hollows = 0; ///< how far the eyes and cheeks have sunk, up to 1
    };

    struct Light {
        QRgb glow = 0;       ///< behind the head
        QRgb edge = 0;       ///< in the corners
        float height = 0.6F; ///< from 1, overhead, to -1, under the chin
        float fill = 0.6F;   ///< the light that reaches the shadows
    };

    struct Eyes {
        enum class Kind { Laughing, Open, Hollow };

        Kind kind = Kind::Open;
        double width = 0.15;
        double height = 0.1;
        double iris = 0.075; ///< the radius of the iris or, in a hollow eye, of the point of light
        double glance = 0;
        double lid = 0;      ///< the share that the upper lid covers
        double lopsided = 0; ///< how much larger and lower one eye is
        double browLift = 0; ///< how far the inner ends of the brows are raised
        bool hasBrows = true;
    };

    struct Mouth {
        double place = 0.52;
        double width = 0.28;
        double curve = 0; ///< how far its middle hangs below its corners
        double gape = 0;
        int teeth = 0;
        bool isLaughing = false;
        bool isRound = false;
    };

    Head head;
    Light light;
    Eyes eyes;
    Mouth mouth;
};

const FaceMood& faceMood(int digit);

} // namespace raymaze
