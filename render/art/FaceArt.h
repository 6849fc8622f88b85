#pragma once

class QImage;

namespace raymaze {

/// Paints one face, from cheerful (0) to deeply unsettling (9), as large as a texture. It ignores
/// the player's wishes: views get their pictures from TilePictures::tile().
QImage paintFace(int digit);

} // namespace raymaze
