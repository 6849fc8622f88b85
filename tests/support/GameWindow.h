#pragma once

#include "app/games/maze/PlayScreen.h"
#include "app/games/uncanny/BoardSession.h"
#include "app/games/uncanny/NewGames.h"
#include "app/games/uncanny/UncannyScreen.h"
#include "app/shell/MainWindow.h"
#include "tests/support/Boards.h"
#include "tests/support/Scratch.h"

#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QTest>

namespace raymaze::test {

inline void activate(QWidget& window)
{
    window.show();
    // Without a window manager, a window that closes meanwhile can leave the focus with nobody.
    for (int attempt = 0; attempt < 2; ++attempt) {
        window.activateWindow();
        // A dialog counts as active as soon as its parent is, which is too early.
        if (QTest::qWaitFor([&window] { return QApplication::activeWindow() == &window; }))
            return;
    }
    qFatal("The window did not get the focus");
}

/// The real window on a fresh profile. Time passes only when a test says so.
struct GameWindow {
    GameWindow() : profile(scratch.folders()) { begin(); }
    /// On stored data that is there already.
    explicit GameWindow(const Storage::Folders& folders) : profile(folders) { begin(); }

    void begin()
    {
        profile.settings.set(Setting::CaptureMouse, 0);
        activate(window);
        window.screens().show(Menu::Home);
    }

    const Session& session() const { return *window.screens().play().session(); }

    void press(Qt::Key key) const { QTest::keyPress(QApplication::focusWidget(), key); }
    void release(Qt::Key key) const { QTest::keyRelease(QApplication::focusWidget(), key); }
    void tap(Qt::Key key) const
    {
        press(key);
        release(key);
    }

    /// One event, which goes the way of a real one: through the native window.
    QTest::QTouchEventSequence fingers() const
    {
        static QPointingDevice* const screen = [] {
            QPointingDevice* device = QTest::createTouchDevice();
            device->setParent(qApp);
            return device;
        }();
        return QTest::touchEvent(window.windowHandle(), screen);
    }

    void pass(double seconds) const
    {
        for (int frame = 0; frame < seconds * 20; ++frame)
            window.screens().play().nextFrame(std::chrono::milliseconds(50));
        profile.storage.finishWriting();
    }

    /// Lets queued changes and layouts take effect.
    static void settle()
    {
        for (int round = 0; round < 4; ++round)
            QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void resize(QSize size)
    {
        window.resize(size);
        QVERIFY(QTest::qWaitFor([&] { return window.windowHandle()->size() == size; }));
        settle();
    }

    const BoardSession& board() const { return *window.screens().uncanny().session(); }

    void passOnBoard(int seconds) const
    {
        const_cast<BoardSession&>(board()).addTime(std::chrono::seconds(seconds));
    }

    void solveBoardByKeys() const
    {
        constexpr std::array keys{Qt::Key_Right, Qt::Key_S, Qt::Key_A, Qt::Key_Up, Qt::Key_Space};
        for (const Move move : wayToFinish(board().puzzle(), board().progress()).moves) {
            for (const Move press : pressesFor(move, board().puzzle().rules.jumps()))
                tap(keys.at(indexOfMove(press)));
        }
    }

    /// The visible button with that text or accessible name.
    QPushButton* button(const QString& name) const
    {
        for (QPushButton* candidate : window.findChildren<QPushButton*>()) {
            if (candidate->isVisible() &&
                (candidate->text() == name || candidate->accessibleName() == name))
                return candidate;
        }
        return nullptr;
    }

    QWidget* named(const QString& accessibleName) const
    {
        const auto widgets = window.findChildren<QWidget*>();
        const auto found = std::ranges::find(widgets, accessibleName, &QWidget::accessibleName);
        return found != widgets.end() ? *found : nullptr;
    }

    QLabel* label(const QString& part) const
    {
        for (QLabel* candidate : window.findChildren<QLabel*>()) {
            if (candidate->isVisible() && candidate->text().contains(part))
                return candidate;
        }
        return nullptr;
    }

    /// For another Profile, once this one has written all that it has to.
    Storage::Folders storedFolders() const
    {
        profile.storage.finishWriting();
        return scratch.folders();
    }

    Scratch scratch;
    mutable Profile profile;
    MainWindow window{profile};
};

} // namespace raymaze::test
