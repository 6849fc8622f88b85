#pragma once

#include "core/pack/Consent.h"

#include <QImage>
#include <QList>

#include <map>
#include <memory>
#include <mutex>
#include <tuple>

namespace raymaze {

/// How a digit's picture is shown, from the most revealing to the least.
enum class Showing { Sharp, Blurred, NumberOnly };

/// What a player wants to see of the ten pictures.
struct PicturePolicy {
    /// Pictures are blurred from this digit up. Below 1 or above 10, none is.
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

/// Uncanny's ten pictures, for the digits 0 to 9. Any thread may use it.
class TilePictures : public std::enable_shared_from_this<TilePictures> {
public:
    /// Returns the built-in faces.
    static std::shared_ptr<const TilePictures> builtIn();
    /// Returns a pack's own pictures, or the built-in ones if it has none. Until the player has
    /// agreed to them, none is given out sharp.
    static std::shared_ptr<const TilePictures> ofPack(const QList<QByteArray>& files,
                                                      Consent consent);

    /// Returns a digit's picture, as large as a texture; every view must get its pictures here. A
    /// sharp one gets a small badge if `withNumber`, and any other has its digit written on it. One
    /// that cannot be read is its digit alone.
    const QImage& tile(int digit, Showing showing, bool withNumber = false) const;
    bool isBuiltIn() const { return m_files.isEmpty(); }
    /// Returns how a picture is shown for which the settings ask for `wanted`.
    Showing showingFor(Showing wanted) const
    {
        if (m_consent == Consent::Unblurred)
            return Showing::Sharp;
        return m_consent == Consent::NotGiven ? std::max(wanted, Showing::Blurred) : wanted;
    }

private:
    TilePictures(QList<QByteArray> files, Consent consent)
        : m_files(std::move(files)), m_consent(consent)
    {}

    /// Returns a null image if the picture cannot be read.
    QImage sharpPicture(int digit) const;
    QImage paint(int digit, Showing showing, bool withBadge) const;

    QList<QByteArray> m_files;
    Consent m_consent;
    mutable std::mutex m_mutex;
    mutable std::map<std::tuple<int, Showing, bool>, QImage> m_painted;
};

/// Returns TilePictures::tile() of the built-in pictures.
const QImage& tilePicture(int digit, Showing showing, bool withNumber = false);

} // namespace raymaze
