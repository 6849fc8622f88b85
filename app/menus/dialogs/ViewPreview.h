#pragma once

#include "render/view/CpuView.h"

#include <QCoreApplication>
#include <QTimer>

namespace raymaze {

class Settings;

/// A small corridor that shows the view settings as they change. It walks to show head bob.
class ViewPreview : public CpuView {
    Q_DECLARE_TR_FUNCTIONS(ViewPreview)

public:
    explicit ViewPreview(const Settings& settings);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    const Settings& m_settings;
    std::shared_ptr<Scene> m_corridor;
    QTimer m_timer;
    double m_seconds = 0;
};

} // namespace raymaze
