#include "app/menus/screens/LevelPicker.h"

#include "app/games/common/PackTile.h"
#include "app/profile/progress/Profile.h"
#include "app/widgets/ChoiceRow.h"
#include "app/widgets/ChoiceTile.h"
#include "core/course/SavedGame.h"
#include "core/wording/CourseWords.h"
#include "core/wording/Samples.h"
#include "render/art/Painting.h"
#include "render/art/RobotModels.h"
#include "render/widgets/Restyle.h"

#include <QGridLayout>
#include <QRandomGenerator>

namespace raymaze {

namespace {

constexpr std::array stylesOffered{MazeStyle::Puzzle, MazeStyle::Classic};

QImage expeditionPicture()
{
    QImage picture(192, 120, QImage::Format_RGB32);
    picture.fill(look::night);
    QPainter painter(&picture);
    paintGlow(painter, {96, 60}, 110, QColor(0x8a, 0x2c, 0x24));
    painter.drawImage(6, -28, robotBody(RobotKind::Overseer, RobotLook::Alert).picture(0, 180));
    painter.end();
    return picture;
}

} // namespace

LevelPicker::LevelPicker(Profile& profile)
    : Panel(800)
    , m_profile(profile)
    , m_title(look::label(look::Text::Title))
    , m_grid(new QGridLayout)
    , m_freeGrid(new QGridLayout)
    , m_campaign(new PackTile)
    , m_difficulties(new DifficultyRow(profile.settings))
    , m_styles(new ChoiceRow(LIVE_TR("Kind of maze"), liveNames(stylesOffered, CourseWords::name)))
    , m_about(look::label(look::Text::Note))
{
    addTitleRow(m_title, MenuButton::create(LIVE_TR("Help"), this, &LevelPicker::helpRequested));
    content().addWidget(m_difficulties);
    connect(m_difficulties, &DifficultyRow::chosen, this, [this] { showPage(m_page); });
    addExpedition();
    content().addWidget(m_campaign);
    connect(m_campaign, &QPushButton::clicked, this, [this] {
        emit chosen(
            PackRequest{.source = m_campaign->source(), .offeredBy = gameOf(m_series.mode)});
    });
    content().addWidget(m_styles);
    content().addWidget(m_about);
    connect(m_styles, &ChoiceRow::chosen, this, [this](int index) {
        m_chosenStyles[m_series.mode] = stylesOffered.at(index);
        showSeries({m_series.mode, stylesOffered.at(index)});
    });
    addLevels();
    addFreePlay();
    onLanguageChange(this, [this] { showPage(m_page); });
}

void LevelPicker::addExpedition()
{
    m_savedExpedition = new RecordTile(Qt::AlignLeft);
    m_newExpedition = new RecordTile(Qt::AlignLeft);
    content().addWidget(m_savedExpedition);
    content().addWidget(m_newExpedition);
    connect(m_savedExpedition, &QPushButton::clicked, this,
            [this] { emit chosen(ResumeRequest{m_savedName}); });
    connect(m_newExpedition, &QPushButton::clicked, this, [this] {
        emit chosen(expeditionCourse(QRandomGenerator::global()->generate(),
                                     m_profile.settings.difficulty()));
    });
}

void LevelPicker::showExpedition()
{
    const bool isOffered = m_series.mode == expeditionSeries.mode;
    const Course course = expeditionCourse(0, m_profile.settings.difficulty());
    m_savedName = isOffered ? m_profile.savedGames.names(gameOf(course.mode))
                                  .filter(startOfExpeditionSaveNames(course.difficulty))
                                  .value(0)
                            : QString();
    m_newExpedition->setVisible(isOffered);
    m_savedExpedition->setVisible(!m_savedName.isEmpty());
    if (!isOffered)
        return;
    static const QImage picture = expeditionPicture();
    m_newExpedition->setPicture(picture);
    m_newExpedition->setRecord(tr("New expedition"), m_profile, recordName(course),
                               tr("One life, nine floors and three bosses"));
    m_savedExpedition->setPicture(picture);
    m_savedExpedition->setContent(tr("Continue the expedition"), {});
    if (!m_savedName.isEmpty())
        m_savedExpedition->showSavedGame(m_profile, m_savedName);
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
    m_freeGrid->setSpacing(8);
    content().addLayout(m_freeGrid);
    for (int index = 0; index < int(m_freeTiles.size()); ++index) {
        m_freeTiles[index] = new RecordTile;
        m_freeGrid->addWidget(m_freeTiles[index], 0, index);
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
    const int freeColumns = m_columns > 6 ? int(m_freeTiles.size()) : 3;
    for (int index = 0; index < int(m_freeTiles.size()); ++index) {
        m_freeGrid->removeWidget(m_freeTiles[index]);
        m_freeGrid->addWidget(m_freeTiles[index], index / freeColumns, index % freeColumns);
    }
    m_styles->fitTo(width() - 4 * fontMetrics().height());
}

Course LevelPicker::levelCourse(int number) const
{
    return Course::of(m_series, Level{number}, m_profile.settings.difficulty());
}

Course LevelPicker::freeCourse(int index) const
{
    Course course = levelCourse(1);
    course.source =
        FreePlay{freePlaySizes(m_series)[index], QRandomGenerator::global()->generate()};
    return course;
}

Series LevelPicker::firstSeriesOf(Mode mode) const
{
    if (m_chosenStyles.contains(mode))
        return {mode, m_chosenStyles.at(mode)};
    std::optional<Series> furthest;
    for (const Series series : seriesWithLevels) {
        if (series.mode == mode &&
            (!furthest || levelReached(m_profile, series) > levelReached(m_profile, *furthest)))
            furthest = series;
    }
    return furthest.value();
}

void LevelPicker::setMode(Mode mode)
{
    m_campaign->setPack(BuiltInPacks::campaignOf(mode), m_profile);
    m_difficulties->setCurrent(m_profile.settings.value(Setting::Difficulty));
    m_difficulties->setVisible(specOf(mode).hasDifficulty);
    const bool hasChoice = std::ranges::count(seriesWithLevels, mode, &Series::mode) > 1;
    m_styles->setVisible(hasChoice);
    m_about->setVisible(hasChoice);
    showSeries(firstSeriesOf(mode));
}

void LevelPicker::showSeries(Series series)
{
    m_series = series;
    m_styles->setCurrent(
        int(std::ranges::find(stylesOffered, series.style) - stylesOffered.begin()));
    m_about->setLiveText(
        series.style == MazeStyle::Puzzle
            ? LIVE_TR("A few rooms with gates, switches and teleporters. The exit is in sight, and "
                      "the way to it takes thought.")
            : LIVE_TR("Winding corridors with keys and doors, which grow from level to level."));
    const int next = levelReached(m_profile, series);
    showPage((next - 1) / levelsPerPage);
    setFocusProxy(m_levelTiles[(next - 1) % levelsPerPage]);
}

void LevelPicker::showPage(int page)
{
    m_page = page;
    m_title->setText(CourseWords::gameName(gameOf(m_series.mode)));
    const int first = page * levelsPerPage + 1;
    for (int index = 0; index < levelsPerPage; ++index) {
        const int number = first + index;
        const Course course = levelCourse(number);
        RecordTile& tile = *m_levelTiles[index];
        const bool isOpen = isLevelOpen(m_profile, m_series, number);
        if (isOpen)
            tile.setRecord(QString::number(number), m_profile, recordName(course),
                           CourseWords::sizeOrGrade(course));
        else
            tile.setContent(QString::number(number), tr("Locked"), ChoiceTile::Detail::Locked);
        tile.showSavedGame(m_profile, saveName(course));
        tile.setAccessibleName(CourseWords::title(course));
        // One padlock says that there is more.
        tile.setVisible(tile.isEnabled() || isLevelOpen(m_profile, m_series, number - 1));
    }

    const bool hasLater = isLevelOpen(m_profile, m_series, first + levelsPerPage);
    for (MenuButton* button : {m_earlier, m_later})
        button->setVisible(page > 0 || hasLater);
    m_earlier->setEnabled(page > 0);
    m_later->setEnabled(hasLater);
    showExpedition();

    showFreePlay();
}

void LevelPicker::showFreePlay()
{
    const int offered = int(freePlaySizes(m_series).size());
    for (int index = 0; index < int(m_freeTiles.size()); ++index) {
        RecordTile& tile = *m_freeTiles[index];
        tile.setVisible(index < offered);
        if (index >= offered)
            continue;
        const Course course = freeCourse(index);
        if (m_series.isGraded())
            tile.setContent(CourseWords::sizeOrGrade(course),
                            tr("%n solved", nullptr, countSolved(m_profile.records.all(), course)));
        else
            tile.setRecord(CourseWords::sizeOrGrade(course), m_profile, recordName(course),
                           tr("No record"));
    }
}

} // namespace raymaze
