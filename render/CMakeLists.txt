add_library(raymaze_render STATIC
    art/CombatArt.cpp
    art/FaceArt.cpp
    art/FaceFeatures.cpp
    art/FaceMood.cpp
    art/Fittings.cpp
    art/GuideArt.cpp
    art/KeyArt.cpp
    art/Masonry.cpp
    art/Noise.cpp
    art/PortalArt.cpp
    art/RobotArt.cpp
    art/Themes.cpp
    art/TilePictures.cpp
    cpu/Avx2Kernel.cpp
    cpu/Canvas.cpp
    cpu/CpuRenderer.cpp
    cpu/PortableKernel.cpp
    cpu/SpriteBands.cpp
    cpu/Workers.cpp
    frame/Billboards.cpp
    frame/Frame.cpp
    frame/LightMap.cpp
    frame/WallCaster.cpp
    gl/GlPrograms.cpp
    gl/GlRenderer.cpp
    gl/GlSupport.cpp
    plan/PlanPainter.cpp
    scene/PixelBuffer.cpp
    scene/SpriteImage.cpp
    scene/TextureAtlas.cpp
    staging/GalleryScene.cpp
    staging/Guides.cpp
    staging/MazeScene.cpp
    staging/Props.cpp
    staging/RobotProps.cpp
    staging/Sparks.cpp
    view/Coarseness.cpp
    view/CpuView.cpp
    view/GlView.cpp
    view/SceneView.cpp
)
target_link_libraries(raymaze_render
    PUBLIC raymaze_core Qt6::Gui Qt6::Widgets Qt6::OpenGL
    PRIVATE Qt6::OpenGLWidgets)
target_precompile_headers(raymaze_render PRIVATE <QPainter> <QPainterPath> <QWidget>)
qt_add_resources(raymaze_render shaders PREFIX / BASE ../resources FILES
    ../resources/shaders/areas.vert
    ../resources/shaders/common.glsl
    ../resources/shaders/planes.frag
    ../resources/shaders/sprite.frag
    ../resources/shaders/sprite.vert
    ../resources/shaders/walls.frag
)
