#pragma once

#include "app/games/common/OpenRequest.h"
#include "core/pack/Consent.h"
#include "render/view/SceneView.h"

#include <QObject>

namespace raymaze {

struct ImportSource;

class EditorWindow;
class Settings;
class Storage;
struct Playtest;

/// Opens the editor beside the main window, and playtests its documents there.
class EditorLink : public QObject {
    Q_OBJECT

public:
    EditorLink(QWidget& gameWindow, const Storage& storage, const Settings& settings);
    ~EditorLink() override;

    /// Must be called before the editor first shows.
    void setRenderer(RendererKind renderer) { m_renderer = renderer; }

    void show(const QString& path = {});
    /// Shows the editor with an imported maze, to put it right.
    void adjust(const ImportSource& source);
    /// Returns the editor's window, or null if it is not open.
    QWidget* shownWindow() const;
    bool hasWorkToRecover() const;

    /// Brings the editor back, if a playtest is under way.
    void endPlaytest();

    /// Ends a playtest without bringing the editor back.
    void forgetPlaytest() { m_isPlaytesting = false; }

signals:
    void playtestRequested(const raymaze::OpenRequest& request, const raymaze::Consents& consents);

private:
    EditorWindow& editor();
    void play(const Playtest& playtest);

    QWidget& m_gameWindow;
    const Storage& m_storage;
    const Settings& m_settings;
    RendererKind m_renderer = RendererKind::Cpu;
    std::unique_ptr<EditorWindow> m_editor;

    bool m_isPlaytesting = false;
    bool m_wasGameWindowShown = false;
};

} // namespace raymaze
