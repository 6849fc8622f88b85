#pragma once

#include "app/menus/packs/PlayedPack.h"
#include "app/profile/progress/PackLibrary.h"

#include <QCoreApplication>

namespace raymaze {

/// Reads and checks a pack under a progress dialog, and adds one from a file to the library.
class PackLoader {
    Q_DECLARE_TR_FUNCTIONS(PackLoader)

public:
    PackLoader(Profile& profile, QWidget& window) : m_profile(profile), m_window(window) {}

    /// Null, with nothing changed, if the player cancels or the pack is gone.
    std::shared_ptr<PlayedPack> load(PackRequest request, const PlayContext& context) const;

    /// The request for a saved game's item, in the pack that it was played in or else in any that
    /// holds it. It has no pack if there is none. Nothing if the player cancels.
    std::optional<PackRequest> findItem(const SavedGame& saved) const;

private:
    // These return false if the player cancels.
    bool waitForLibrary() const;
    bool addToLibrary(const PackLibrary::Entry& entry, const PackLibrary::Copy& copy) const;

    /// Nothing if the player cancels, and null if the pack is gone.
    std::optional<std::shared_ptr<const Pack>> read(const QString& source) const;
    static QString question(const PackLibrary::Entry& kept, const PackSummary& added);

    Profile& m_profile;
    QWidget& m_window;
};

} // namespace raymaze
