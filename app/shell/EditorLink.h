#pragma once

#include "app/play/OpenRequest.h"
#include "render/view/SceneView.h"

#include <QObject>

namespace raymaze {

class EditorWindow;
class Storage;

/// Opens the editor beside the main window, and plays its documents there on trial.
class EditorLink : public QObject {
    Q_OBJECT

public:
    EditorLink(QWidget& gameWindow, const Storage& storage, RendererKind renderer);
    ~EditorLink() override;

    void show(const QString& path = {});
    bool hasWorkToRecover() const;

    /// Brings the editor back, if a trial is under way.
    void endPlaytest();
    /// Its words and sizes are out of date, so it is made anew when it is next opened.
    void outdate() { m_isOutdated = true; }
    /// The player has gone on to something else.
    void forgetPlaytest() { m_isPlaytesting = false; }

signals:
    void playtestRequested(const raymaze::OpenRequest& request);

private:
    void play(const AnyFile& content);

    QWidget& m_gameWindow;
    const Storage& m_storage;
    RendererKind m_renderer;
    std::unique_ptr<EditorWindow> m_editor;
    bool m_isOutdated = false;
    bool m_isPlaytesting = false;
    bool m_wasGameWindowShown = false;
};

} // namespace raymaze
