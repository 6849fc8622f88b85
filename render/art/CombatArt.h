#pragma once

class QColor;
class QPainter;

namespace raymaze {

class SpriteImage;

/// What a cell refills. Each has a gauge on the HUD.
enum class Supply { Shield, Energy };

QColor supplyTint(Supply supply);
/// Paints a shield or a lightning bolt, between (-1, -1) and (1, 1).
void paintSupplySign(QPainter& painter, Supply supply);

const SpriteImage& boltSprite();

enum class SparkKind { Hot, Cold, Smoke };

const SpriteImage& sparkSprite(SparkKind kind);

/// Returns one of the dots that mark a boss's lanes on the floor.
const SpriteImage& laneSprite();
const SpriteImage& forceFieldSprite();
/// Returns the portal as it is while it is sealed.
const SpriteImage& sealSprite();

} // namespace raymaze
