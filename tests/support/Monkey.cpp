#include "tests/support/Monkey.h"

#include "core/course/ShareCode.h"
#include "core/formats/BoardFile.h"
#include "editor/window/EditorWindow.h"
#include "tests/support/Boards.h"
#include "tests/support/Dialogs.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Mazes.h"

#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QThread>
#include <QTimer>
#include <QWindow>

namespace raymaze::test {
namespace {

constexpr int stepsPerScreen = 40;

QMap<QString, QByteArray> monkeysSamples()
{
    QMap<QString, QByteArray> samples{
        {"short.raymaze", mazeFile(mazeFrom("####|#SE#|####"))},
        {"robots.raymaze", mazeFile(mazeFrom("########|#S.R..E#|#.+*...#|########"))},
        {"two.uncanny", boardLine(sampleBoard()) + boardLine(guidedGame().definition)},
        {"plain.txt", "#####\n#S.A#\n#####\n"}};
    for (const char* name :
         {"maze.raymaze", "board.uncanny", "rules.ruleseed", "run.rayrun", "pack.raypack"})
        samples[name] = *readFile(QString(TEST_DATA "/formats/1/") + name);
    return samples;
}

QList<QWidget*> visibleParts(const QWidget& window)
{
    QList<QWidget*> parts = window.findChildren<QWidget*>();
    parts.removeIf(
        [&](const QWidget* part) { return !part->isVisible() || part->window() != &window; });
    return parts;
}

} // namespace

Monkey::Monkey(GameWindow& game, Seed seed)
    : m_game(game)
    , m_random(RandomStream::Decoration, seed)
    , m_folder(game.scratch.filePath("documents"))
{
    m_folder.mkpath(".");
    const QMap<QString, QByteArray> samples = monkeysSamples();
    for (const auto& [name, bytes] : samples.asKeyValueRange())
        game.scratch.write("documents/" + name, bytes);
}

void Monkey::play(int steps)
{
    // Drag and drop goes by the real mouse, and would wait for it for ever.
    const int usualDragDistance = QApplication::startDragDistance();
    QApplication::setStartDragDistance(100'000);
    m_stepsLeft = steps;
    scheduleStep();
    m_loop.exec();
    QApplication::setStartDragDistance(usualDragDistance);
}

void Monkey::scheduleStep()
{
    QTimer::singleShot(1, &m_loop, [this] { step(); });
}

void Monkey::step()
{
    scheduleStep();
    // Qt Test processes events in the middle of a step. Only a dialog's own loop needs the next
    // one.
    const int level = QThread::currentThread()->loopLevel();
    if (!m_loopLevels.empty() && level <= m_loopLevels.back())
        return;
    m_loopLevels.push_back(level);

    QWidget* const popup = QApplication::activePopupWidget();
    auto* const dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    const bool hasHadEnough = m_stepsLeft <= 0 || m_stepsOnScreen >= stepsPerScreen;
    if (!hasHadEnough)
        act();
    else if (popup)
        popup->close();
    else if (dialog)
        dialog->reject();
    else if (m_loopLevels.size() == 1 && m_stepsLeft > 0)
        goToNextScreen();
    else if (m_loopLevels.size() == 1)
        m_loop.quit();
    m_loopLevels.pop_back();
}

void Monkey::goToNextScreen()
{
    Navigator& screens = m_game.window.screens();
    const auto open = [this](const char* name) {
        m_game.window.files().open(m_folder.filePath(name));
    };
    const auto edit = [this](const char* name) {
        m_game.window.editor().show(m_folder.filePath(name));
    };
    const std::vector<std::function<void()>> ways{
        [&] { screens.show(Menu::Home); },
        [&] { screens.showGame(anyOf(allGames)); },
        [&] { screens.open(Course{anyOf(allModes), Level{1 + m_random.below(4)}}); },
        [&] { edit("maze.raymaze"); },
        [&] { open("short.raymaze"); },
        [&] { screens.show(Menu::Dailies); },
        [&] { m_game.window.showSettings(); },
        [&] { edit("two.uncanny"); },
        [&] { screens.showGame(Game::Uncanny); },
        [&] { screens.open(generatedGame(anyOf(boardSizes), 1, {}).value()); },
        [&] {
            screens.open(generatedGame(LogicCourse{anyOf(logicRulesNames.values())}, 1).value());
        },
        [&] { screens.show(Menu::CodeEntry); },
        [&] { edit("rules.ruleseed"); },
        [&] { open("robots.raymaze"); },
        [&] { screens.menus().showHelp(); },
        [&] { open("run.rayrun"); },
        [&] { screens.show(Menu::RecordList); },
        [&] { open("pack.raypack"); },
        [&] { edit("pack.raypack"); },
        [&] { screens.show(Menu::Packs); }};
    m_stepsOnScreen = 0;
    activate(m_game.window);
    ways[m_nextScreen++ % ways.size()]();
}

QWidget& Monkey::frontWindow()
{
    for (QWidget* window : {QApplication::activePopupWidget(), QApplication::activeModalWidget(),
                            QApplication::activeWindow()}) {
        if (window && window->isVisible())
            return *window;
    }
    m_game.window.show();
    return m_game.window;
}

void Monkey::act()
{
    --m_stepsLeft;
    ++m_stepsOnScreen;
    QWidget& window = frontWindow();
    if (auto* files = qobject_cast<QFileDialog*>(&window)) {
        answer(*files);
        return;
    }
    // There may be no window manager to do it.
    if (!window.isActiveWindow() && window.windowType() != Qt::Popup)
        window.activateWindow();

    const bool isFree = qobject_cast<QMainWindow*>(&window) != nullptr && m_loopLevels.size() == 1;
    const int dice = m_random.below(100);
    if (dice < 45)
        pressKey(window);
    else if (dice < 80 || !isFree)
        useMouse(window);
    else if (dice < 88)
        chooseCommand(window);
    else if (dice < 91)
        window.resize(400 + m_random.below(1000), 400 + m_random.below(500));
    else if (dice < 94)
        changeSetting();
    else if (dice < 97)
        useFile();
    else
        letTimePass();
}

QString Monkey::anyFile()
{
    return m_folder.filePath(anyOf(m_folder.entryList(QDir::Files)));
}

void Monkey::answer(QFileDialog& dialog)
{
    const bool saves = dialog.acceptMode() == QFileDialog::AcceptSave;
    const QString newFile = m_folder.filePath(anyOf(std::array{"new", "v1.2", "é & <b>"}));
    // A document that is replaced by a PDF on request would count as damaged.
    const bool exports = !dialog.nameFilters().filter("*.pdf").isEmpty();
    setFileName(dialog, saves && (exports || m_random.below(2) == 0) ? newFile : anyFile());
    if (m_random.below(5) == 0)
        dialog.reject();
    else
        static_cast<QDialog&>(dialog).accept();
}

void Monkey::pressKey(QWidget& window)
{
    static constexpr std::array common{
        Qt::Key_Return, Qt::Key_Return,    Qt::Key_Space,  Qt::Key_Space,  Qt::Key_Tab,
        Qt::Key_Tab,    Qt::Key_Up,        Qt::Key_Down,   Qt::Key_Left,   Qt::Key_Right,
        Qt::Key_Escape, Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_PageUp, Qt::Key_PageDown,
        Qt::Key_End,    Qt::Key_F1,        Qt::Key_F5,     Qt::Key_F8,     Qt::Key_F11};
    constexpr std::string_view typed = "ABCDEFGHLMNOPRSVWXYZ0123456789=+-,";
    const Qt::Key key = m_random.below(2) == 0 ? anyOf(common) : Qt::Key(anyOf(typed));
    const Qt::KeyboardModifier modifier =
        m_random.below(4) == 0
            ? anyOf(std::array{Qt::ControlModifier, Qt::ShiftModifier, Qt::AltModifier})
            : Qt::NoModifier;
    const QPointer<QWindow> native = window.windowHandle();
    // Not QTest::keyPress(): between the modifier's event and the key's, the window may be deleted.
    const char typedAs = QTest::keyToAscii(key);
    const QString text = typedAs != 0 ? QString(QLatin1Char(typedAs)) : QString();
    QTest::simulateEvent(native, true, key, modifier, text, false);
    // Now and then a key stays down.
    if (native && (modifier != Qt::NoModifier || m_random.below(6) != 0))
        QTest::simulateEvent(native, false, key, modifier, text, false);
}

void Monkey::useMouse(QWidget& window)
{
    QList<QWidget*> parts = visibleParts(window);
    if (m_random.below(3) != 0)
        parts.removeIf([](const QWidget* part) { return part->focusPolicy() == Qt::NoFocus; });
    const QWidget* target = parts.isEmpty() ? &window : anyOf(parts);
    const QRect area(target->mapTo(&window, QPoint()), target->size());
    const QPointer<QWindow> native = window.windowHandle();
    const auto anywhere = [&] {
        const int x = area.x() + m_random.below(std::max(area.width(), 1));
        const int y = area.y() + m_random.below(std::max(area.height(), 1));
        return QPoint(std::clamp(x, 1, native->width() - 1),
                      std::clamp(y, 1, native->height() - 1));
    };
    if (m_random.below(10) == 0) {
        QTest::mouseDClick(native, Qt::LeftButton, {}, anywhere());
        return;
    }
    const Qt::MouseButton button = m_random.below(10) == 0
                                       ? anyOf(std::array{Qt::RightButton, Qt::MiddleButton})
                                       : Qt::LeftButton;
    QTest::mousePress(native, button, {}, anywhere());
    if (native)
        QTest::mouseMove(native, anywhere());
    if (native)
        QTest::mouseRelease(native, button, {}, anywhere());
}

void Monkey::chooseCommand(QWidget& window)
{
    QList<QAction*> commands;
    for (const QMenu* menu : window.findChildren<QMenu*>()) {
        const QWidget* owner = menu->parentWidget();
        while (qobject_cast<const QMenu*>(owner))
            owner = owner->parentWidget();
        if (owner->isVisible())
            commands << menu->actions();
    }
    commands.removeIf(
        [](const QAction* command) { return !command->isEnabled() || command->isSeparator(); });
    if (!commands.isEmpty())
        anyOf(commands)->trigger();
}

void Monkey::changeSetting()
{
    Settings& settings = m_game.profile.settings;
    const Setting setting =
        m_random.below(3) == 0
            ? anyOf(std::array{Setting::Language, Setting::TextSize, Setting::HighContrast})
            : anyOf(settingTable()).setting;
    const int lowest = specOf(setting).lowest;
    settings.store(setting, lowest + m_random.below(settings.highest(setting) - lowest + 1));
}

void Monkey::useFile()
{
    const QByteArray sample = anyOf(monkeysSamples().values());
    switch (m_random.below(5)) {
    case 0: m_game.window.files().open(anyFile()); break;
    case 1: m_game.window.editor().show(anyFile()); break;
    case 2: QGuiApplication::clipboard()->setText(QString::fromUtf8(sample)); break;
    case 3: QGuiApplication::clipboard()->setText(shareCode(Course{}).value()); break;
    default:
        // As another program would.
        const QMap<QString, QByteArray> samples = monkeysSamples();
        const QString name = anyOf(samples.keys());
        QVERIFY(!writeFile(m_folder.filePath(name),
                           samples[name] + QByteArray(m_random.below(3), '\n')));
    }
}

// So that games come to their ends.
void Monkey::letTimePass()
{
    Navigator& screens = m_game.window.screens();
    if (!QApplication::focusWidget() || !m_game.window.isActiveWindow())
        return;
    if (screens.play().isMoving()) {
        m_game.press(Qt::Key_W);
        m_game.pass(3);
    } else if (screens.uncanny().session() && m_random.below(2) == 0) {
        const BoardSession& board = *screens.uncanny().session();
        const bool jumps = board.puzzle().rules.jumps();
        for (const Move move : wayToFinish(board.puzzle(), board.progress()).moves) {
            for (const Move press : pressesFor(move, jumps))
                screens.uncanny().perform(std::array{Action::StepRight, Action::Back,
                                                     Action::StepLeft, Action::Forward,
                                                     Action::Append}
                                              .at(indexOfMove(press)));
        }
    }
}

} // namespace raymaze::test
