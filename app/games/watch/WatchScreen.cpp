#include "app/games/watch/WatchScreen.h"

#include "app/devices/input/Controls.h"
#include "app/games/common/PictureQuestion.h"
#include "app/games/common/ResultParts.h"
#include "app/games/maze/Hud.h"
#include "app/games/watch/Playback.h"
#include "app/games/watch/WatchBar.h"
#include "app/profile/settings/Settings.h"
#include "core/run/Replay.h"
#include "core/wording/CourseWords.h"
#include "render/scene/Scene.h"

#include <QBoxLayout>
#include <QLabel>

namespace raymaze {

RunPanel::RunPanel(const Replay& replay, const Course& course) : Panel(500)
{
    using enum MenuButton::Weight;
    addCentred(look::Text::Caption,
               [course] { return tr("A recorded run · %1").arg(CourseWords::subtitle(course)); });
    addCentred(look::Text::Title, [course] { return CourseWords::heading(course); });
    auto* figures =
        new ResultFigures(gameOf(course.mode), replay.result(), replay.run().start.isAssisted());
    if (specOf(course.mode).hasDifficulty)
        figures->add(LIVE_TR("Difficulty"),
                     [course] { return CourseWords::difficulty(course.difficulty); });
    content().addLayout(figures);
    addCentred(look::Text::Body, [&replay] {
        return remarks(replay);
    })->setProperty("emphasised", true);

    auto* above = new QHBoxLayout;
    above->addWidget(
        MenuButton::create(LIVE_TR("Watch"), this, &RunPanel::watchRequested, Primary));
    above->addWidget(MenuButton::create(LIVE_TR("Race it"), this, &RunPanel::raceRequested));
    auto* below = new QHBoxLayout;
    below->addWidget(Sharing::saveButton(replay.run(), course));
    below->addWidget(MenuButton::create(LIVE_TR("Back"), this, &Panel::backRequested));
    content().addLayout(above);
    content().addLayout(below);
    setFocusProxy(above->itemAt(0)->widget());
}

QString RunPanel::remarks(const Replay& replay)
{
    QStringList lines;
    if (replay.end().world().outcome == Outcome::Lost)
        lines << tr("This run ends with the shield down.");
    if (replay.end().world().outcome == Outcome::Unfinished)
        lines << tr("This run does not reach the exit.");
    if (!replay.run().start.hasTodaysTuning())
        lines << tr("It was made with other speeds or rules than this game has.");
    return lines.join(u'\n');
}

WatchScreen::WatchScreen(Controls& controls, Mixer& mixer) : GameScreen(controls, mixer)
{
    connect(&controls, &Controls::pressed, this, &WatchScreen::perform);
    connect(&controls.settings(), &Settings::changed, this, [this, &controls] {
        if (!m_playback || m_playback->game().world().maze->pictures().isEmpty())
            return;
        m_playback->showPictures(pictureFilterOf(context(), controls.settings()));
        emit needsFrame();
    });
}

WatchScreen::~WatchScreen()
{
    unload();
}

void WatchScreen::load(std::shared_ptr<const Replay> replay, const Course& course,
                       PlayContext context)
{
    unload();
    setContext(std::move(context));
    m_course = course;
    m_playback =
        std::make_unique<Playback>(std::move(replay), m_course, controls().settings(),
                                   pictureFilterOf(this->context(), controls().settings()));
    createView();
    showRunPanel();
}

void WatchScreen::unload()
{
    setPanel(nullptr);
    const std::unique_ptr<Playback> ending = std::move(m_playback);
    setContext({});
    m_view.reset();
    m_listener.reset();
}

void WatchScreen::createView()
{
    m_view = std::make_unique<QWidget>();
    m_bar = new WatchBar(m_playback->replay()->ticks());
    auto* column = new QVBoxLayout(m_view.get());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_bar);
    m_hud = nullptr;
    showMaze();
    addLayer(m_view.get());
    connect(m_bar, &WatchBar::changed, this, &WatchScreen::needsFrame);
    connect(m_bar, &WatchBar::sought, this, &WatchScreen::seek);
    connect(m_bar, &WatchBar::closed, this, &WatchScreen::showRunPanel);
}

void WatchScreen::showMaze()
{
    const MazeGame& game = m_playback->game();
    m_mazeShown = game.world().maze;
    m_listener.emplace(mixer(), game, controls().settings());
    delete m_hud;
    m_hud = new Hud(game, m_course, controls().settings(), nullptr);
    m_hud->setAssisted(m_playback->replay()->run().start.isAssisted());
    m_hud->setMapShown(m_showsMap);
    static_cast<QBoxLayout*>(m_view->layout())->insertWidget(0, m_hud, 1);
}

void WatchScreen::showRunPanel()
{
    m_bar->setPlaying(false);
    auto* panel = new RunPanel(*m_playback->replay(), m_course);
    connect(panel, &RunPanel::watchRequested, this, &WatchScreen::play);
    // The arguments are copied, because this screen is unloaded while the signal is handled.
    connect(panel, &RunPanel::raceRequested, this,
            [this] { emit raceRequested(Course(m_course), Run(m_playback->replay()->run())); });
    connect(panel, &Panel::backRequested, this, &WatchScreen::closed);
    setPanel(panel);
    m_view->hide();
}

void WatchScreen::play()
{
    m_view->show();
    setPanel(nullptr, m_bar);
    seek(0);
    m_bar->setPlaying(true);
}

void WatchScreen::seek(int tick)
{
    m_playback->seek(tick);
    if (m_playback->game().world().maze != m_mazeShown)
        showMaze();
    m_listener.emplace(mixer(), m_playback->game(), controls().settings());
    m_hud->say({});
    emit needsFrame();
}

void WatchScreen::perform(Action action)
{
    if (!m_playback || !m_view->isVisible())
        return;
    if (action == Action::Pause) {
        m_bar->setPlaying(!m_bar->isPlaying());
    } else if (action == Action::Map) {
        m_showsMap = !m_showsMap;
        m_hud->setMapShown(m_showsMap);
    } else if (action == Action::Restart) {
        play();
    }
}

bool WatchScreen::isMoving() const
{
    return m_playback && m_bar->letsTimeRun();
}

std::shared_ptr<const Scene> WatchScreen::nextFrame(std::chrono::nanoseconds elapsed)
{
    if (!m_playback)
        return nullptr;
    for (const Cue& cue : m_playback->advance(elapsed, isMoving() ? m_bar->speed() : 0)) {
        // At higher speeds the sounds would only be noise.
        if (m_bar->speed() <= 2)
            m_listener->hear(cue);
        if (cue.message)
            m_hud->say(cue.message);
    }
    if (m_playback->game().world().maze != m_mazeShown)
        showMaze();
    if (isMoving() && m_playback->isAtEnd())
        showRunPanel();
    std::shared_ptr<const Scene> scene = m_playback->scene();
    m_listener->listen(isMoving());
    m_bar->showTick(m_playback->tick());
    m_hud->refresh(scene->camera, m_playback->moment(), m_listener->captions());
    return m_hud->showsViewFromAbove() ? nullptr : scene;
}

std::optional<QRect> WatchScreen::viewArea() const
{
    if (!m_view || m_view->isHidden())
        return std::nullopt;
    return rect().adjusted(0, 0, 0, -m_bar->sizeHint().height());
}

void WatchScreen::resizeEvent(QResizeEvent* /*event*/)
{
    emit needsFrame();
}

void WatchScreen::pause()
{
    if (m_playback)
        m_bar->setPlaying(false);
}

} // namespace raymaze
