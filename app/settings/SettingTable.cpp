#include "app/settings/SettingTable.h"

#include "render/art/TilePictures.h"
#include "render/scene/Scene.h"

#include <QCoreApplication>

namespace raymaze {

std::span<const SettingSpec> settingTable()
{
    using enum SettingSpec::Kind;
    using enum SettingsPage;
    // clang-format off
    static const std::vector<SettingSpec> table{
        {Setting::FieldOfView, "view/fieldOfView", View, Number,
         QT_TRANSLATE_NOOP("Settings", "Field of view"),
         int(Camera::defaultFieldOfView), 60, 90, QT_TRANSLATE_NOOP("Settings", "%1°")},
        {.setting = Setting::HeadBob, .key = "view/headBob", .page = View, .kind = Switch,
         .label = QT_TRANSLATE_NOOP("Settings", "Head bob")},
        {Setting::Brightness, "view/brightness", View, Number,
         QT_TRANSLATE_NOOP("Settings", "Brightness"),
         100, 60, 160, QT_TRANSLATE_NOOP("Settings", "%1%")},
        {.setting = Setting::Renderer, .key = "view/renderer", .page = View, .kind = Choice,
         .label = QT_TRANSLATE_NOOP("Settings", "Renderer"),
         .options = {{"auto", QT_TRANSLATE_NOOP("Settings", "Automatic")},
                     {"gl", QT_TRANSLATE_NOOP("Settings", "OpenGL")},
                     {"cpu", QT_TRANSLATE_NOOP("Settings", "CPU")}},
         .note = QT_TRANSLATE_NOOP("Settings", "Takes effect at the next start.")},
        {.setting = Setting::FrameCap, .key = "view/frameCap", .page = View, .kind = Choice,
         .label = QT_TRANSLATE_NOOP("Settings", "Frame cap"),
         .options = {{"screen", QT_TRANSLATE_NOOP("Settings", "The screen's rate")},
                     {"30", QT_TRANSLATE_NOOP("Settings", "30 a second")},
                     {"60", QT_TRANSLATE_NOOP("Settings", "60 a second")},
                     {"120", QT_TRANSLATE_NOOP("Settings", "120 a second")},
                     {"240", QT_TRANSLATE_NOOP("Settings", "240 a second")},
                     {"none", QT_TRANSLATE_NOOP("Settings", "None")}}},

        {Setting::TurnSpeed, "controls/turnSpeed", Controls, Number,
         QT_TRANSLATE_NOOP("Settings", "Turn speed"),
         150, 60, 300, QT_TRANSLATE_NOOP("Settings", "%1°/s"), {},
         QT_TRANSLATE_NOOP("Settings", "How fast the keys turn the view.")},
        {Setting::MouseSensitivity, "controls/mouseSensitivity", Controls, Number,
         QT_TRANSLATE_NOOP("Settings", "Mouse sensitivity"),
         100, 20, 400, QT_TRANSLATE_NOOP("Settings", "%1%"), {},
         QT_TRANSLATE_NOOP("Settings", "At 100%, 1000 pixels turn the view by 90°.")},
        {.setting = Setting::CaptureMouse, .key = "controls/captureMouse", .page = Controls,
         .kind = Switch, .label = QT_TRANSLATE_NOOP("Settings", "Capture the mouse"),
         .defaultValue = 1,
         .note = QT_TRANSLATE_NOOP("Settings",
             "When it is not captured, hold the pointer at the left or right edge to keep turning.")},

        {.setting = Setting::ReducedMotion, .key = "comfort/reducedMotion", .page = Comfort,
         .kind = Choice, .label = QT_TRANSLATE_NOOP("Settings", "Reduced motion"),
         .options = {{"system", QT_TRANSLATE_NOOP("Settings", "Follow the system")},
                     {"on", QT_TRANSLATE_NOOP("Settings", "On")},
                     {"off", QT_TRANSLATE_NOOP("Settings", "Off")}},
         .note = QT_TRANSLATE_NOOP("Settings",
             "Stops head bob, swirling, floating, sliding doors and the menu's moving backdrop.")},

        {Setting::BlurImageThreshold, "pictures/blurImageThreshold", Pictures, Number,
         QT_TRANSLATE_NOOP("Settings", "Blur from digit"),
         PicturePolicy().blurThreshold, -1, 11, QT_TRANSLATE_NOOP("Settings", "%1")},
        {.setting = Setting::NumbersOnly, .key = "pictures/numbersOnly", .page = Pictures,
         .kind = Switch, .label = QT_TRANSLATE_NOOP("Settings", "Numbers only")},

        {.setting = Setting::Difficulty, .key = "robots/difficulty", .page = None, .kind = Choice,
         .defaultValue = 1, .options = {{"easy"}, {"normal"}, {"hard"}}},
        {Setting::PictureNoticeSeen, "uncanny/noticeSeen", None, Switch},
        {Setting::HasSolvedBoard, "uncanny/hasSolvedBoard", None, Switch},
    };
    // clang-format on
    return table;
}

QString settingText(const char* text)
{
    return QCoreApplication::translate("Settings", text);
}

} // namespace raymaze
