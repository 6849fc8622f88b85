#pragma once

#include <QImage>
#include <QList>

#include <map>
#include <memory>
#include <mutex>
#include <tuple>

namespace raymaze {

/// From the most revealing to the least.
enum class Showing { Sharp, Blurred, NumberOnly };

/// What a player wants to see of the ten pictures.
struct PicturePolicy {
    /// Blurs from this digit up. Below 1 or above 10 it blurs nothing.
    int blurThreshold = 2;
    bool numbersOnly = false;

    constexpr Showing showingOf(int digit) const
    {
        if (numbersOnly)
            return Showing::NumberOnly;
        return blurThreshold >= 1 && digit >= blurThreshold ? Showing::Blurred : Showing::Sharp;
    }

    bool operator==(const PicturePolicy&) const = default;
};

/// Ten pictures, for the digits 0 to 9. Any thread may use it.
class TilePictures : public std::enable_shared_from_this<TilePictures> {
public:
    /// The face.
    static std::shared_ptr<const TilePictures> builtIn();
    /// A pack's own, or the built-in ones if it has none. Until the player has agreed to them,
    /// none is given out sharp.
    static std::shared_ptr<const TilePictures> ofPack(const QList<QByteArray>& files,
                                                      bool isAgreed);

    /// The one way to a digit's picture, as large as a texture. Any but a sharp one has its digit
    /// written on it; a sharp one gets a small badge if `withNumber`. One that cannot be read is
    /// its digit alone.
    const QImage& tile(int digit, Showing showing, bool withNumber = false) const;
    bool isBuiltIn() const { return m_files.isEmpty(); }

private:
    TilePictures(QList<QByteArray> files, bool isAgreed)
        : m_files(std::move(files)), m_isAgreed(isAgreed)
    {}

    /// Null if it cannot be read.
    QImage sharpPicture(int digit) const;
    QImage paint(int digit, Showing showing, bool withBadge) const;

    QList<QByteArray> m_files;
    bool m_isAgreed;
    mutable std::mutex m_mutex;
    mutable std::map<std::tuple<int, Showing, bool>, QImage> m_painted;
};

/// The same, of the built-in pictures.
const QImage& tilePicture(int digit, Showing showing, bool withNumber = false);

} // namespace raymaze
