#include "app/menus/screens/LevelPicker.h"

#include "app/games/common/PackTile.h"
#include "app/profile/progress/Profile.h"
#include "app/widgets/ChoiceRow.h"
#include "app/widgets/ChoiceTile.h"
#include "core/wording/CourseWords.h"
#include "core/wording/Samples.h"
#include "render/widgets/Restyle.h"

#include <QGridLayout>
#include <QRandomGenerator>

namespace raymaze {

LevelPicker::LevelPicker(Profile& profile)
    : Panel(800)
    , m_profile(profile)
    , m_title(look::label(look::Text::Title))
    , m_grid(new QGridLayout)
    , m_campaign(new PackTile)
    , m_difficulties(new DifficultyRow(profile.settings))
{
    addTitleRow(m_title, MenuButton::create(LIVE_TR("Help"), this, &LevelPicker::helpRequested));
    content().addWidget(m_difficulties);
    connect(m_difficulties, &DifficultyRow::chosen, this, [this] { showPage(m_page); });
    content().addWidget(m_campaign);
    connect(m_campaign, &QPushButton::clicked, this, [this] {
        emit chosen(PackRequest{.source = m_campaign->source(), .offeredBy = gameOf(m_mode)});
    });
    addLevels();
    addFreePlay();
    onLanguageChange(this, [this] { showPage(m_page); });
}

void LevelPicker::addLevels()
{
    m_earlier = MenuButton::create(LIVE_TR("‹ Earlier"), this, [this] { showPage(m_page - 1); });
    m_later = MenuButton::create(LIVE_TR("Later ›"), this, [this] { showPage(m_page + 1); });
    auto* row = new QHBoxLayout;
    row->addWidget(look::label(look::Text::Caption, LIVE_TR("Levels")), 1, Qt::AlignBottom);
    row->addWidget(m_earlier);
    row->addWidget(m_later);
    content().addLayout(row);

    m_grid->setSpacing(8);
    content().addLayout(m_grid);
    for (int index = 0; index < levelsPerPage; ++index) {
        m_levelTiles[index] = new RecordTile;
        m_grid->addWidget(m_levelTiles[index], 0, index);
        connect(m_levelTiles[index], &QPushButton::clicked, this,
                [this, index] { emit chosen(levelCourse(m_page * levelsPerPage + index + 1)); });
    }
}

void LevelPicker::addFreePlay()
{
    content().addSpacing(4);
    addLabel(look::Text::Caption, LIVE_TR("Free play: a new maze every time"));
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    content().addLayout(row);
    for (int index = 0; index < int(m_freeTiles.size()); ++index) {
        m_freeTiles[index] = new RecordTile;
        row->addWidget(m_freeTiles[index], 1);
        connect(m_freeTiles[index], &QPushButton::clicked, this,
                [this, index] { emit chosen(freeCourse(index)); });
    }
}

void LevelPicker::arrange()
{
    Panel::arrange();
    m_columns = 4;
    if (width() >= look::scaled(620))
        m_columns = 8;
    else if (width() >= look::scaled(500))
        m_columns = 6;
    for (int index = 0; index < levelsPerPage; ++index) {
        m_grid->removeWidget(m_levelTiles[index]);
        m_grid->addWidget(m_levelTiles[index], index / m_columns, index % m_columns);
        m_grid->setColumnStretch(index, index < m_columns ? 1 : 0);
    }
    hideLockedRows();
}

/// Hides the last rows of locked levels in a low window, where they would push free play out of
/// sight.
void LevelPicker::hideLockedRows()
{
    const bool isLow = height() < look::scaled(480);
    bool isRowLocked = false;
    for (int index = 0; index < levelsPerPage; ++index) {
        if (index % m_columns == 0)
            isRowLocked = index > 0 && std::ranges::none_of(std::span(m_levelTiles).subspan(index),
                                                            &QWidget::isEnabled);
        m_levelTiles[index]->setHidden(isLow && isRowLocked);
    }
}

Course LevelPicker::levelCourse(int number) const
{
    return {m_mode, Level{number}, m_profile.settings.difficulty()};
}

Course LevelPicker::freeCourse(int index) const
{
    Course course = levelCourse(1);
    course.source = FreePlay{freePlaySizes(m_mode)[index], QRandomGenerator::global()->generate()};
    return course;
}

void LevelPicker::setMode(Mode mode)
{
    m_mode = mode;
    m_campaign->setPack(BuiltInPacks::campaignOf(mode), m_profile);

    m_difficulties->setCurrent(m_profile.settings.value(Setting::Difficulty));
    m_difficulties->setVisible(specOf(mode).hasDifficulty);
    const int next = levelReached(m_profile, mode);
    showPage((next - 1) / levelsPerPage);
    setFocusProxy(m_levelTiles[(next - 1) % levelsPerPage]);
}

void LevelPicker::showPage(int page)
{
    m_page = page;
    m_title->setText(CourseWords::gameName(gameOf(m_mode)));
    const int first = page * levelsPerPage + 1;
    for (int index = 0; index < levelsPerPage; ++index) {
        const int number = first + index;
        const Course course = levelCourse(number);
        RecordTile& tile = *m_levelTiles[index];
        if (isLevelOpen(m_profile, m_mode, number))
            tile.setRecord(QString::number(number), m_profile, recordName(course),
                           CourseWords::size(levelCells(m_mode, {number})));
        else
            tile.setContent(QString::number(number), tr("Locked"), ChoiceTile::Detail::Locked);
        tile.showSavedGame(m_profile, saveName(course));
        tile.setAccessibleName(CourseWords::title(course));
    }

    hideLockedRows();
    const bool hasLater = isLevelOpen(m_profile, m_mode, first + levelsPerPage);
    for (MenuButton* button : {m_earlier, m_later})
        button->setVisible(page > 0 || hasLater);
    m_earlier->setEnabled(page > 0);
    m_later->setEnabled(hasLater);

    const auto sizes = freePlaySizes(m_mode);
    for (int index = 0; index < int(m_freeTiles.size()); ++index) {
        m_freeTiles[index]->setVisible(index < int(sizes.size()));
        if (index < int(sizes.size()))
            m_freeTiles[index]->setRecord(CourseWords::size(sizes[index]), m_profile,
                                          recordName(freeCourse(index)), tr("No record"));
    }
}

} // namespace raymaze
