#pragma once

#include "app/packs/PlayedPack.h"
#include "app/widgets/PanelHost.h"

namespace raymaze {

/// The pack that is open: the list of its items, the way from one to the next, and its ending.
class PackScreen : public PanelHost {
    Q_OBJECT

public:
    explicit PackScreen(Profile& profile) : m_profile(profile) {}

    /// Checks its items, and adds it to the library if it is from a file. Returns false, and
    /// changes nothing, if the player gives up waiting.
    bool load(const PackRequest& request, bool isPlaytest);
    const PlayedPack* pack() const { return m_pack.get(); }

    void showItems(std::optional<int> current = {});
    void showEnding();

signals:
    void itemChosen(int index);
    void left();
    void playtestLeft();

private:
    Profile& m_profile;
    /// The panels share it, because they outlive their turn by a moment.
    std::shared_ptr<PlayedPack> m_pack;
};

} // namespace raymaze
