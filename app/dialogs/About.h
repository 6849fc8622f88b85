#pragma once

#include "render/view/SceneView.h"

#include <QCoreApplication>

namespace raymaze {

class About {
    Q_DECLARE_TR_FUNCTIONS(About)

public:
    static void show(QWidget* parent, RendererKind renderer);
};

} // namespace raymaze
