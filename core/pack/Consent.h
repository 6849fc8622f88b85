#pragma once

#include <QString>

#include <map>

namespace raymaze {

/// What a player has said to pictures that came with a file.
enum class Consent {
    NotGiven,
    UnderSettings, ///< they show as far as the picture settings allow
    Unblurred,     ///< the picture settings do not hold for them
};

/// What was said to each picture, by the keys of PackProgress::agreedPictures.
using Consents = std::map<QString, Consent>;

inline Consent consentIn(const Consents& consents, const QString& key)
{
    const auto found = consents.find(key);
    return found != consents.end() ? found->second : Consent::NotGiven;
}

} // namespace raymaze
