#pragma once

#include "app/games/common/OpenRequest.h"

#include <QObject>

class QMenu;

namespace raymaze {

/// Turns files, samples and pasted text into something to play, or tells the player why not.
class FileOpener : public QObject {
    Q_OBJECT

public:
    /// It also opens a file that is dropped on the window.
    explicit FileOpener(QWidget& window);

    void choose();
    void choosePack();
    void open(const QString& path);
    void openPasted(const QByteArray& bytes);
    /// Adds an entry for each sample.
    void offerSamples(QMenu& menu);

signals:
    void opened(const raymaze::OpenRequest& request,
                const std::optional<raymaze::ImportSource>& imported);
    void adjustmentRequested(const raymaze::ImportSource& source);
    void editRequested(const QString& path);

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    /// Checks and opens a file's content. If it has problems, the warning offers the editor.
    void openBytes(const QString& name, const Loaded<QByteArray>& bytes, const QString& path = {});

    QWidget& m_window;
};

} // namespace raymaze
