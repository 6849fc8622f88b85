#pragma once

#include "app/menus/packs/PlayedPack.h"
#include "app/profile/progress/PackLibrary.h"

#include <QCoreApplication>

namespace raymaze {

/// Reads and checks packs under a progress dialog. A pack that comes from a file is also added to
/// the library.
class PackLoader {
    Q_DECLARE_TR_FUNCTIONS(PackLoader)

public:
    PackLoader(Profile& profile, QWidget& window) : m_profile(profile), m_window(window) {}

    /// Loads a pack for playing. Returns null, and changes nothing, if the player cancels or the
    /// pack is gone.
    std::shared_ptr<PlayedPack> load(PackRequest request, const PlayContext& context) const;

    /// Finds a saved game's item in the pack that it was played in, or else in any pack that holds
    /// it. If none does, the request has no pack. Returns nothing if the player cancels.
    std::optional<PackRequest> findItem(const SavedGame& saved) const;

private:
    // These return false if the player cancels.
    bool waitForLibrary() const;
    bool addToLibrary(const PackLibrary::Entry& entry, const PackLibrary::Copy& copy) const;

    /// Reads a pack of the library. Returns nothing if the player cancels, and a null pointer if
    /// the pack is gone.
    std::optional<std::shared_ptr<const Pack>> read(const QString& source) const;
    /// Returns the question whether a new pack should replace a similar one.
    static QString question(const PackLibrary::Entry& kept, const PackSummary& added);

    Profile& m_profile;
    QWidget& m_window;
};

} // namespace raymaze
