#pragma once

#include "editor/maze/MazeDocument.h"
#include "editor/page/Page.h"
#include "editor/window/DocumentTabs.h"
#include "editor/window/EditorWindow.h"
#include "tests/support/Dialogs.h"

#include <QAction>
#include <QTemporaryDir>
#include <QTest>

namespace raymaze::test {

/// The editor's window with a new maze, and a folder for its files.
struct OpenEditor {
    OpenEditor()
    {
        window.begin();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("The window did not get the focus");
    }

    DocumentTabs& tabs() const { return window.tabs(); }
    Page& page() const { return *window.tabs().currentPage(); }
    MazeDocument& maze() const { return dynamic_cast<MazeDocument&>(page().document()); }

    /// A command of the current page, by its text in the menu.
    QAction* command(const QString& text) const
    {
        const QList<QAction*> actions = page().actions();
        const auto found = std::ranges::find(
            actions, text, [](const QAction* action) { return action->text().remove(u'&'); });
        return found != actions.end() ? *found : nullptr;
    }

    QTemporaryDir folder;
    EditorWindow window{{folder.filePath("recovery"), folder.filePath("editor.ini")},
                        RendererKind::Cpu};
};

inline void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

} // namespace raymaze::test
