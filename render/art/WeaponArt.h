#pragma once

#include "core/maze/Weapon.h"

#include <QColor>
#include <QImage>
#include <QPointF>

namespace raymaze {

class SpriteImage;
struct Scene;

/// Returns the colour of a weapon's lights and shots.
QColor weaponTint(Weapon weapon);

/// A weapon as its owner sees it, held low and to the right.
struct HeldWeapon {
    /// It is painted when it is first asked for, which takes longer than a frame.
    static const HeldWeapon& of(Weapon weapon);

    QImage picture;
    /// As shares of the picture's width and height.
    QPointF muzzle;
};

/// Returns a small, square picture of a weapon from its side.
const QImage& weaponIcon(Weapon weapon);
/// Returns the sprite of a weapon that waits to be taken. It lives as long as the scene.
const SpriteImage* weaponSprite(Weapon weapon, Scene& scene);

} // namespace raymaze
