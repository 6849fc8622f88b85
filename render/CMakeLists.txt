# Pictures in memory and on paper, by Qt Gui alone. raymaze-cli links no more than this.
add_library(raymaze_render STATIC
    art/BossModels.cpp
    art/CombatArt.cpp
    art/FaceArt.cpp
    art/FaceMood.cpp
    art/Fittings.cpp
    art/Furnishings.cpp
    art/Furniture.cpp
    art/GateModel.cpp
    art/Masonry.cpp
    art/MechanismArt.cpp
    art/Model.cpp
    art/Nature.cpp
    art/Noise.cpp
    art/PackPictures.cpp
    art/PickupArt.cpp
    art/PropModels.cpp
    art/RobotArt.cpp
    art/RobotModels.cpp
    art/ThemeStyles.cpp
    art/Themes.cpp
    art/ThingArt.cpp
    art/TilePictures.cpp
    art/UpgradeSigns.cpp
    art/WeaponArt.cpp
    cpu/BandSprites.cpp
    cpu/Canvas.cpp
    cpu/CpuRenderer.cpp
    cpu/PlainKernel.cpp
    cpu/Workers.cpp
    frame/Frame.cpp
    frame/LightMap.cpp
    frame/Placeholder.cpp
    frame/WallCaster.cpp
    import/GridReading.cpp
    import/Ink.cpp
    import/MazePicture.cpp
    import/OpenedFile.cpp
    import/Outline.cpp
    import/PictureFile.cpp
    import/Ruling.cpp
    import/Silhouette.cpp
    import/ThinWalls.cpp
    import/Tracing.cpp
    plan/BoardArrows.cpp
    plan/Glimpse.cpp
    plan/PlanPainter.cpp
    plan/SquareMarks.cpp
    plan/ThingMarks.cpp
    plan/Thumbnail.cpp
    print/BoardDiagrams.cpp
    print/Booklet.cpp
    print/Diagram.cpp
    print/Manual.cpp
    print/PdfPages.cpp
    print/PrintedPlan.cpp
    print/Sheet.cpp
    print/SheetFigures.cpp
    print/SheetRules.cpp
    scene/BackgroundPainting.cpp
    scene/PixelBuffer.cpp
    scene/Scene.cpp
    scene/Sprites.cpp
    scene/TextureAtlas.cpp
    scenery/BossProps.cpp
    scenery/GalleryScene.cpp
    scenery/MazeScene.cpp
    scenery/Props.cpp
    scenery/RobotProps.cpp
    scenery/Sparks.cpp
    scenery/WorldScene.cpp
)
target_link_libraries(raymaze_render PUBLIC raymaze_core Qt6::Concurrent Qt6::Gui)
target_precompile_headers(raymaze_render PRIVATE
    <QCoreApplication> <QDate> <QPainter> <QPainterPath> <map> <set> <span>)

find_package(hwy 1.0.3 QUIET CONFIG)
add_feature_info(Highway hwy_FOUND "a CPU renderer that is several times as fast")
if(hwy_FOUND)
    target_sources(raymaze_render PRIVATE cpu/VectorKernel.cpp)
    # It includes itself, once for each instruction set.
    set_source_files_properties(cpu/VectorKernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_link_libraries(raymaze_render PUBLIC hwy::hwy)
    target_compile_definitions(raymaze_render PUBLIC RAYMAZE_HAS_HIGHWAY)
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # GCC on Windows does not align the stack for AVX registers (GCC bug 54412).
        target_compile_options(raymaze_render PRIVATE -Wa,-muse-unaligned-vector-move)
    endif()
endif()

# Pictures on the screen, and the widgets that the game and the editor share.
add_library(raymaze_widgets STATIC
    gl/GlRenderer.cpp
    gl/GlSupport.cpp
    view/CpuView.cpp
    view/GlView.cpp
    view/SceneView.cpp
    widgets/Clipboard.cpp
    widgets/InputGuards.cpp
    widgets/Keys.cpp
    widgets/LiveWidgets.cpp
    widgets/Prompts.cpp
    widgets/Restyle.cpp
    widgets/Speech.cpp
)
target_link_libraries(raymaze_widgets
    PUBLIC raymaze_render Qt6::OpenGL Qt6::OpenGLWidgets Qt6::Widgets)
raymaze_optimise_lightly(raymaze_widgets)
# Every target with windows shares this one precompiled header.
target_precompile_headers(raymaze_widgets PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDate> <QFormLayout> <QFutureWatcher>
    <QKeyEvent> <QLabel> <QMainWindow> <QMenu> <QMessageBox> <QPainter> <QPainterPath>
    <QPushButton> <QTimer> <map> <set> <span>)
qt_add_resources(raymaze_widgets shaders PREFIX / BASE ../resources FILES
    ../resources/shaders/areas.vert
    ../resources/shaders/common.glsl
    ../resources/shaders/planes.frag
    ../resources/shaders/sprite.frag
    ../resources/shaders/sprite.vert
    ../resources/shaders/walls.frag
)
