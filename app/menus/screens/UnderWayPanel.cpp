#include "app/menus/screens/UnderWayPanel.h"

#include "app/profile/progress/Profile.h"
#include "app/widgets/MenuButton.h"
#include "app/widgets/RowList.h"
#include "core/wording/CourseWords.h"
#include "core/wording/UserText.h"
#include "render/widgets/Prompts.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>

namespace raymaze {

UnderWayPanel::UnderWayPanel(Profile& profile)
    : Panel(680, 560)
    , m_profile(profile)
    , m_list(new RowList(LIVE_TR("Games under way")))
    , m_none(look::label(look::Text::Body, LIVE_TR("No game is under way. A maze or a board that "
                                                   "you leave before its end waits for you here.")))
    , m_resume(MenuButton::create(LIVE_TR("Resume"), this, &UnderWayPanel::resume,
                                  MenuButton::Weight::Primary))
    , m_giveUp(MenuButton::create(LIVE_TR("Give up…"), this, &UnderWayPanel::askToGiveUp))
{
    addTitleRow(look::label(look::Text::Title, LIVE_TR("Under way")));
    m_none->setAlignment(Qt::AlignCenter);
    content().addWidget(m_list, 1);
    content().addWidget(m_none, 1);
    addRow({m_resume, m_giveUp});

    connect(m_list, &RowList::activated, this, &UnderWayPanel::resume);
    onLanguageChange(this, [this] { showRows(); });
}

void UnderWayPanel::reload(int currentRow)
{
    m_games.clear();
    for (const QString& name : m_profile.savedGames.names()) {
        if (std::optional<Resumption> game = Resumption::ofSaved(m_profile, name))
            m_games.push_back(std::move(*game));
    }
    showRows();
    m_list->setCurrentRow(std::min(currentRow, int(m_games.size()) - 1));

    const bool hasGames = !m_games.empty();
    m_none->setHidden(hasGames);
    for (QWidget* part : std::initializer_list<QWidget*>{m_list, m_resume, m_giveUp})
        part->setVisible(hasGames);
    setFocusProxy(hasGames ? m_list : backButton());
}

void UnderWayPanel::showRows()
{
    std::vector<RowList::Row> rows;
    rows.reserve(m_games.size());
    for (const Resumption& game : m_games)
        rows.push_back({game.title(), CourseWords::wholeSeconds(game.ticks.value())});
    m_list->setRows(rows);
}

void UnderWayPanel::resume()
{
    // The request is copied, because the list may be reloaded while the signal is handled.
    emit chosen(OpenRequest(m_games.at(m_list->currentRow()).request));
}

void UnderWayPanel::askToGiveUp()
{
    const int row = m_list->currentRow();
    const Resumption game = m_games.at(row);
    const QString question = tr("Give up this game? You could then only play it from its start.") +
                             "\n\n" + breakable(game.description());
    if (!askQuestion(this, question, {tr("Give up")}))
        return;
    m_profile.savedGames.remove(std::get<ResumeRequest>(game.request).name);
    reload(row);
    setFocus();
}

} // namespace raymaze
