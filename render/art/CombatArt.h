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

/// Paints the player's gun from behind, between (-1, -1) and (1, 1), with its muzzle at (0, -0.9).
void paintBlaster(QPainter& painter);

} // namespace raymaze
