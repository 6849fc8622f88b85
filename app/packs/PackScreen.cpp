#include "app/packs/PackScreen.h"

#include "app/packs/EndingPanel.h"
#include "app/packs/PackPanel.h"
#include "app/profile/Profile.h"
#include "core/base/Background.h"
#include "render/widgets/ProgressDialog.h"

#include <QtConcurrentRun>

namespace raymaze {

bool PackScreen::load(const PackRequest& request, bool isPlaytest)
{
    QFuture<PlayedPack::Checked> work = QtConcurrent::run(
        backgroundPool(), [pack = request.pack](QPromise<PlayedPack::Checked>& promise) {
            promise.addResult(PlayedPack::Checked::of(*pack, reportTo(promise)));
        });
    if (!waitWithProgress(window(), tr("Checking the pack…"), QFuture<void>(work)))
        return false;

    if (!request.fileText.isEmpty())
        m_profile.packs.add(*request.pack, request.fileText);
    m_profile.packProgress.synchronise();
    m_pack = std::make_shared<PlayedPack>(request, work.takeResult(), m_profile, isPlaytest);
    return true;
}

void PackScreen::showItems(std::optional<int> current)
{
    m_profile.records.synchronise();
    auto* panel = new PackPanel(m_pack, current);
    connect(panel, &PackPanel::itemChosen, this, &PackScreen::itemChosen);
    connect(panel, &Panel::backRequested, this, &PackScreen::left);
    setPanel(panel);
}

void PackScreen::showEnding()
{
    auto* panel = new EndingPanel(m_pack);
    connect(panel, &EndingPanel::left, this, &PackScreen::left);
    connect(panel, &Panel::backRequested, this, [this] {
        if (m_pack->isPlaytest())
            emit playtestLeft();
        else
            showItems();
    });
    setPanel(panel);
}

} // namespace raymaze
