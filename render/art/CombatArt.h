#pragma once

class QColor;
class QPainter;

namespace raymaze {

class SpriteImage;

/// What a cell refills, and the gauge that shows it.
enum class Supply { Shield, Energy };

QColor supplyTint(Supply supply);
/// A shield or a lightning bolt, between (-1, -1) and (1, 1).
void paintSupplySign(QPainter& painter, Supply supply);

const SpriteImage& boltSprite();

enum class SparkKind { Hot, Cold, Smoke };

const SpriteImage& sparkSprite(SparkKind kind);

/// The player's gun from behind, between (-1, -1) and (1, 1), with its muzzle at (0, -0.9).
void paintBlaster(QPainter& painter);

} // namespace raymaze
