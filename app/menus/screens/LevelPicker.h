#pragma once

#include "app/games/common/OpenRequest.h"
#include "app/widgets/Panel.h"
#include "core/course/Course.h"

class QGridLayout;

namespace raymaze {

class ChoiceRow;
class PackTile;
class RecordTile;
class DifficultyRow;
class MenuButton;
struct Profile;

/// Offers a maze game's levels, page by page, and its free play, each with its record.
class LevelPicker : public Panel {
    Q_OBJECT

public:
    explicit LevelPicker(Profile& profile);

    /// Opens the page of the first level that is not yet finished.
    void setMode(Mode mode);

signals:
    void chosen(const raymaze::OpenRequest& request);
    void helpRequested();

protected:
    void arrange() override;

private:
    static constexpr int levelsPerPage = 24;

    void addLevels();
    void addExpedition();
    void showExpedition();
    void addFreePlay();
    void showPage(int page);
    void showSeries(Series series);
    Series firstSeriesOf(Mode mode) const;
    void showFreePlay();
    Course levelCourse(int number) const;
    Course freeCourse(int index) const;

    Profile& m_profile;
    Series m_series = seriesWithLevels.front();
    /// The style that the player has last chosen for a mode.
    std::map<Mode, MazeStyle> m_chosenStyles;
    int m_page = 0;
    int m_columns = levelsPerPage;
    QLabel* m_title;
    QGridLayout* m_grid;
    QGridLayout* m_freeGrid;
    PackTile* m_campaign;
    RecordTile* m_newExpedition = nullptr;
    RecordTile* m_savedExpedition = nullptr;
    /// The name of the latest expedition that is under way at the chosen difficulty.
    QString m_savedName;
    DifficultyRow* m_difficulties;
    ChoiceRow* m_styles;
    LiveLabel* m_about;
    MenuButton* m_earlier = nullptr;
    MenuButton* m_later = nullptr;
    std::array<RecordTile*, levelsPerPage> m_levelTiles{};
    std::array<RecordTile*, 5> m_freeTiles{};
};

} // namespace raymaze
