#include "app/shell/EditorLink.h"

#include "app/profile/settings/Settings.h"
#include "app/profile/storage/Storage.h"
#include "editor/document/RecoveryCopy.h"
#include "editor/window/DocumentTabs.h"
#include "editor/window/EditorWindow.h"

namespace raymaze {

EditorLink::EditorLink(QWidget& gameWindow, const Storage& storage, const Settings& settings)
    : m_gameWindow(gameWindow), m_storage(storage), m_settings(settings)
{}

EditorLink::~EditorLink() = default;

void EditorLink::show(const QString& path)
{
    editor().begin(path);
}

void EditorLink::adjust(const ImportSource& source)
{
    editor().beginWith(source);
}

EditorWindow& EditorLink::editor()
{
    if (!m_editor) {
        m_editor = std::make_unique<EditorWindow>(
            EditorWindow::Places{m_storage.recoveryFolder(), m_storage.editorStatePath()},
            m_renderer);
        connect(m_editor.get(), &EditorWindow::playRequested, this, &EditorLink::play);
        const auto passPicturesOn = [this] {
            m_editor->tabs().setPicturePolicy(m_settings.savedPictures());
        };
        connect(&m_settings, &Settings::changed, this, passPicturesOn);
        passPicturesOn();
    }
    return *m_editor;
}

QWidget* EditorLink::shownWindow() const
{
    return m_editor && m_editor->isVisible() ? m_editor.get() : nullptr;
}

bool EditorLink::hasWorkToRecover() const
{
    return !RecoveryCopy::leftBehindIn(m_storage.recoveryFolder()).empty();
}

void EditorLink::play(const Playtest& playtest)
{
    const bool wasShown = m_isPlaytesting ? m_wasGameWindowShown : m_gameWindow.isVisible();
    m_gameWindow.show();
    OpenRequest request = requestToOpenPlayable(playtest.content);
    if (auto* pack = std::get_if<PackRequest>(&request))
        pack->firstItem = playtest.firstItem;
    emit playtestRequested(request, playtest.consents);
    m_isPlaytesting = true;
    m_wasGameWindowShown = wasShown;
    m_gameWindow.raise();
    m_gameWindow.activateWindow();
}

void EditorLink::endPlaytest()
{
    if (!m_isPlaytesting)
        return;
    m_isPlaytesting = false;
    if (!m_editor->isVisible())
        return;
    m_gameWindow.setVisible(m_wasGameWindowShown);
    m_editor->raise();
    m_editor->activateWindow();
}

} // namespace raymaze
