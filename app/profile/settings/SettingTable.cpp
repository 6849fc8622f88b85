#include "app/profile/settings/SettingTable.h"

#include "core/base/Enums.h"
#include "render/art/TilePictures.h"
#include "render/scene/Scene.h"

#include <QCoreApplication>

namespace raymaze {

namespace {
namespace setting_rows {

using enum SettingSpec::Kind;
using enum SettingsPage;

#ifdef RAYMAZE_HAS_SPEECH
constexpr SettingsPage pageOfSpeech = Sound;
#else
constexpr SettingsPage pageOfSpeech = None;
#endif

constexpr auto rendererOptions = std::to_array<SettingSpec::Option>({
    {"auto", QT_TRANSLATE_NOOP("Settings", "Automatic")},
    {"gl", QT_TRANSLATE_NOOP("Settings", "OpenGL")},
    {"cpu", QT_TRANSLATE_NOOP("Settings", "CPU")},
});

constexpr auto frameCapOptions = std::to_array<SettingSpec::Option>({
    {"screen", QT_TRANSLATE_NOOP("Settings", "The screen's rate")},
    {"30", QT_TRANSLATE_NOOP("Settings", "30 a second")},
    {"60", QT_TRANSLATE_NOOP("Settings", "60 a second")},
    {"120", QT_TRANSLATE_NOOP("Settings", "120 a second")},
    {"240", QT_TRANSLATE_NOOP("Settings", "240 a second")},
    {"none", QT_TRANSLATE_NOOP("Settings", "None")},
});

constexpr auto fireModeOptions = std::to_array<SettingSpec::Option>({
    {"hold", QT_TRANSLATE_NOOP("Settings", "While held")},
    {"toggle", QT_TRANSLATE_NOOP("Settings", "On and off")},
});

constexpr auto scanningOptions = std::to_array<SettingSpec::Option>({
    {"off", QT_TRANSLATE_NOOP("Settings", "Off")},
    {"one", QT_TRANSLATE_NOOP("Settings", "One switch")},
    {"two", QT_TRANSLATE_NOOP("Settings", "Two switches")},
});

constexpr auto inversionOptions = std::to_array<SettingSpec::Option>({
    {"no", QT_TRANSLATE_NOOP("Settings", "No")},
    {"vertical", QT_TRANSLATE_NOOP("Settings", "Up and down")},
    {"horizontal", QT_TRANSLATE_NOOP("Settings", "Left and right")},
    {"both", QT_TRANSLATE_NOOP("Settings", "Both")},
});
constexpr auto snapAngleOptions = std::to_array<SettingSpec::Option>({
    {"15", QT_TRANSLATE_NOOP("Settings", "15°")},
    {"30", QT_TRANSLATE_NOOP("Settings", "30°")},
    {"45", QT_TRANSLATE_NOOP("Settings", "45°")},
    {"90", QT_TRANSLATE_NOOP("Settings", "90°")},
});
static_assert(snapAngleOptions.size() == snapAngles.size());
constexpr auto colourThemeOptions = std::to_array<SettingSpec::Option>({
    {"system", QT_TRANSLATE_NOOP("Settings", "Follow the system")},
    {"dark", QT_TRANSLATE_NOOP("Settings", "Dark")},
    {"light", QT_TRANSLATE_NOOP("Settings", "Light")},
});
constexpr auto reducedMotionOptions = std::to_array<SettingSpec::Option>({
    {"system", QT_TRANSLATE_NOOP("Settings", "Follow the system")},
    {"on", QT_TRANSLATE_NOOP("Settings", "On")},
    {"off", QT_TRANSLATE_NOOP("Settings", "Off")},
});

constexpr auto languageOptions = std::to_array<SettingSpec::Option>({
    {"system", QT_TRANSLATE_NOOP("Settings", "The system's")},
    // Each keeps its own name in every translation.
    {"en", QT_TRANSLATE_NOOP("Settings", "English")},
    {"de", QT_TRANSLATE_NOOP("Settings", "Deutsch")},
    {"es", QT_TRANSLATE_NOOP("Settings", "Español")},
});

constexpr auto difficultyOptions = std::to_array<SettingSpec::Option>({
    {"easy"},
    {"normal"},
    {"hard"},
});

constexpr auto boardLengthOptions = std::to_array<SettingSpec::Option>({
    {"short"},
    {"medium"},
    {"long"},
    {"any"},
});

// clang-format off
constexpr auto table = std::to_array<SettingSpec>({
    {.setting = Setting::FieldOfView, .key = "view/fieldOfView", .page = View, .kind = Number,
     .label = QT_TRANSLATE_NOOP("Settings", "Field of view"),
     .defaultValue = int(Camera::defaultFieldOfView), .lowest = 60, .highest = 110,
     .unit = QT_TRANSLATE_NOOP("Settings", "%1°")},
    {.setting = Setting::HeadBob, .key = "view/headBob", .page = View, .kind = Switch,
     .label = QT_TRANSLATE_NOOP("Settings", "Head bob")},
    {.setting = Setting::Brightness, .key = "view/brightness", .page = View, .kind = Number,
     .label = QT_TRANSLATE_NOOP("Settings", "Brightness"),
     .defaultValue = 100, .lowest = 60, .highest = 160, .unit = QT_TRANSLATE_NOOP("Settings", "%1%")},
    {.setting = Setting::Renderer, .key = "view/renderer", .page = View, .kind = Choice,
     .label = QT_TRANSLATE_NOOP("Settings", "Renderer"),
     .options = rendererOptions,
     .note = QT_TRANSLATE_NOOP("Settings", "Takes effect at the next start.")},
    {.setting = Setting::Filtering, .key = "view/filtering", .page = View, .kind = Switch,
     .label = QT_TRANSLATE_NOOP("Settings", "Smooth picture"), .defaultValue = 1,
     .note = QT_TRANSLATE_NOOP("Settings",
         "Filters textures and the edges of walls. Only the OpenGL renderer can.")},
    {.setting = Setting::FrameCap, .key = "view/frameCap", .page = View, .kind = Choice,
     .label = QT_TRANSLATE_NOOP("Settings", "Frame cap"),
     .options = frameCapOptions},
    {.setting = Setting::TriedExits, .key = "view/triedExits", .page = View, .kind = Switch,
     .label = QT_TRANSLATE_NOOP("Settings", "Show exits tried"), .defaultValue = 1,
     .note = QT_TRANSLATE_NOOP("Settings", "Uncanny's map marks the exits that you have taken or been refused.")},
    {.setting = Setting::TurnSpeed, .key = "controls/turnSpeed", .page = Controls, .kind = Number,
     .label = QT_TRANSLATE_NOOP("Settings", "Turn speed"),
     .defaultValue = 150, .lowest = 60, .highest = 300, .unit = QT_TRANSLATE_NOOP("Settings", "%1°/s"),
     .note = QT_TRANSLATE_NOOP("Settings", "How fast the keys and the stick turn the view.")},
    {.setting = Setting::MouseSensitivity, .key = "controls/mouseSensitivity", .page = Controls, .kind = Number,
     .label = QT_TRANSLATE_NOOP("Settings", "Mouse sensitivity"),
     .defaultValue = 100, .lowest = 20, .highest = 400, .unit = QT_TRANSLATE_NOOP("Settings", "%1%"),
     .note = QT_TRANSLATE_NOOP("Settings", "At 100%, 1000 pixels turn the view by 90°.")},
    {.setting = Setting::DragSensitivity, .key = "controls/dragSensitivity", .page = Controls, .kind = Number,
     .label = QT_TRANSLATE_NOOP("Settings", "Drag sensitivity"),
     .defaultValue = 100, .lowest = 20, .highest = 400, .unit = QT_TRANSLATE_NOOP("Settings", "%1%"),
     .note = QT_TRANSLATE_NOOP("Settings",
         "How far a finger turns the view.")},
    {.setting = Setting::MouseLook, .key = "controls/mouseLook", .page = Controls, .kind = Switch,
     .label = QT_TRANSLATE_NOOP("Settings", "Mouse look"), .defaultValue = 1,
     .note = QT_TRANSLATE_NOOP("Settings", "When it is off, moving the mouse does not turn you. Its buttons still work.")},
    {.setting = Setting::CaptureMouse, .key = "controls/captureMouse", .page = Controls,
     .kind = Switch, .label = QT_TRANSLATE_NOOP("Settings", "Capture the mouse"),
     .defaultValue = 1,
     .note = QT_TRANSLATE_NOOP("Settings",
         "When it is not captured, hold the pointer at the left or right edge to keep turning.")},
    {.setting = Setting::FireMode, .key = "controls/fireMode", .page = Controls, .kind = Choice,
     .label = QT_TRANSLATE_NOOP("Settings", "Firing"),
     .options = fireModeOptions},
    {.setting = Setting::SwapSticks, .key = "controls/swapSticks", .page = Controls, .kind = Switch,
     .label = QT_TRANSLATE_NOOP("Settings", "Swap the sticks"),
     .note = QT_TRANSLATE_NOOP("Settings", "The right stick walks and works the menus, and the left one turns.")},
    {.setting = Setting::InvertWalkingStick, .key = "controls/invertWalkingStick", .page = Controls, .kind = Choice,
     .label = QT_TRANSLATE_NOOP("Settings", "Invert the walking stick"),
     .options = inversionOptions},
    {.setting = Setting::InvertTurningStick, .key = "controls/invertTurningStick", .page = Controls, .kind = Choice,
     .label = QT_TRANSLATE_NOOP("Settings", "Invert the turning stick"),
     .options = inversionOptions},
    {.setting = Setting::Scanning, .key = "controls/scanning", .page = Controls, .kind = Choice,
     .label = QT_TRANSLATE_NOOP("Settings", "Scanning"), .options = scanningOptions,
     .note = QT_TRANSLATE_NOOP("Settings", "Offers each control and action in turn. It also switches on Move by steps and Robots wait for you.")},
    {.setting = Setting::ScanPace, .key = "controls/scanPace", .page = Controls, .kind = Number,
     .label = QT_TRANSLATE_NOOP("Settings", "Pace of scanning"),
     .defaultValue = 45, .lowest = 10, .highest = 150, .unit = QT_TRANSLATE_NOOP("Settings", "%1/min")},
    {.setting = Setting::ReducedMotion, .key = "comfort/reducedMotion", .page = Comfort,
     .kind = Choice, .label = QT_TRANSLATE_NOOP("Settings", "Reduced motion"),
     .options = reducedMotionOptions,
     .note = QT_TRANSLATE_NOOP("Settings",
         "Stops head bob, swirling, floating, sliding doors and the menu's moving backdrop.")},
    {.setting = Setting::FromAbove, .key = "comfort/fromAbove", .page = Comfort, .kind = Switch,
     .label = QT_TRANSLATE_NOOP("Settings", "Play from above"),
     .note = QT_TRANSLATE_NOOP("Settings", "Explore and Robots are played on a map with north at the top, which shows what you have seen.")},
    {.setting = Setting::StepMovement, .key = "comfort/stepMovement", .page = Comfort, .kind = Switch,
     .label = QT_TRANSLATE_NOOP("Settings", "Move by steps"),
     .note = QT_TRANSLATE_NOOP("Settings", "A key moves you one square or turns you a quarter, with no glide. A screen reader says what lies around you.")},
    {.setting = Setting::Vignette, .key = "comfort/vignette", .page = Comfort, .kind = Switch,
     .label = QT_TRANSLATE_NOOP("Settings", "Vignette"),
     .note = QT_TRANSLATE_NOOP("Settings", "Darkens the edges of the 3D view while it moves.")},
    {.setting = Setting::WideFieldOfView, .key = "comfort/wideFieldOfView", .page = Comfort,
     .kind = Switch, .label = QT_TRANSLATE_NOOP("Settings", "Wide field of view"),
     .note = QT_TRANSLATE_NOOP("Settings",
         "Lets the field of view reach 110°.")},
    {.setting = Setting::SnapTurning, .key = "comfort/snapTurning", .page = Comfort,
     .kind = Switch, .label = QT_TRANSLATE_NOOP("Settings", "Snap turning"),
     .note = QT_TRANSLATE_NOOP("Settings",
         "Keys and stick turn in jumps. Mouse and finger still turn freely.")},
    {.setting = Setting::SnapAngle, .key = "comfort/snapAngle", .page = Comfort, .kind = Choice,
     .label = QT_TRANSLATE_NOOP("Settings", "Angle of a snap"), .defaultValue = 1,
     .options = snapAngleOptions},
    {.setting = Setting::CentreDot, .key = "comfort/centreDot", .page = Comfort,
     .kind = Switch, .label = QT_TRANSLATE_NOOP("Settings", "Centre dot")},
    {.setting = Setting::GameSpeed, .key = "comfort/gameSpeed", .page = Comfort, .kind = Number,
     .label = QT_TRANSLATE_NOOP("Settings", "Game speed"),
     .defaultValue = 100, .lowest = 25, .highest = 100, .unit = QT_TRANSLATE_NOOP("Settings", "%1%"),
     .note = QT_TRANSLATE_NOOP("Settings",
         "A slowed run opens the next level too. Its record is kept apart, as assisted.")},
    {.setting = Setting::AimAssist, .key = "comfort/aimAssist", .page = Comfort,
     .kind = Switch, .label = QT_TRANSLATE_NOOP("Settings", "Aim assist"),
     .note = QT_TRANSLATE_NOOP("Settings",
         "From the next attempt on, near misses hit. Such a run counts as assisted.")},
    {.setting = Setting::RobotsWait, .key = "comfort/robotsWait", .page = Comfort, .kind = Switch,
     .label = QT_TRANSLATE_NOOP("Settings", "Robots wait for you"),
     .note = QT_TRANSLATE_NOOP("Settings", "Time passes only while you walk, turn or fire. Such a run counts as assisted.")},
    {.setting = Setting::FireOnTarget, .key = "comfort/fireOnTarget", .page = Comfort, .kind = Switch,
     .label = QT_TRANSLATE_NOOP("Settings", "Fire when on target"),
     .note = QT_TRANSLATE_NOOP("Settings", "The gun fires by itself whenever it would do damage. Such a run counts as assisted.")},
    {.setting = Setting::NoDamage, .key = "comfort/noDamage", .page = Comfort, .kind = Switch,
     .label = QT_TRANSLATE_NOOP("Settings", "No damage"),
     .note = QT_TRANSLATE_NOOP("Settings", "From the next attempt on, hits cost no shield. Such a run counts as assisted.")},
    {.setting = Setting::ShowClock, .key = "comfort/showClock", .page = Comfort, .kind = Switch,
     .label = QT_TRANSLATE_NOOP("Settings", "Show the clock"), .defaultValue = 1},
    {.setting = Setting::HitGlow, .key = "comfort/hitGlow", .page = Comfort, .kind = Switch,
     .label = QT_TRANSLATE_NOOP("Settings", "Red glow when hit"), .defaultValue = 1},
    {.setting = Setting::TextSize, .key = "comfort/textSize", .page = Comfort, .kind = Number,
     .label = QT_TRANSLATE_NOOP("Settings", "HUD and text size"),
     .defaultValue = 100, .lowest = 100, .highest = 200, .unit = QT_TRANSLATE_NOOP("Settings", "%1%"),
     .note = QT_TRANSLATE_NOOP("Settings", "On top of the system's own text size. A small window shows the largest that fits it.")},
    {.setting = Setting::ColourTheme, .key = "comfort/theme", .page = Comfort, .kind = Choice,
     .label = QT_TRANSLATE_NOOP("Settings", "Theme"),
     .options = colourThemeOptions},
    {.setting = Setting::HighContrast, .key = "comfort/highContrast", .page = Comfort,
     .kind = Switch, .label = QT_TRANSLATE_NOOP("Settings", "High contrast")},
    {.setting = Setting::Captions, .key = "comfort/captions", .page = Comfort,
     .kind = Switch, .label = QT_TRANSLATE_NOOP("Settings", "Captions"),
     .note = QT_TRANSLATE_NOOP("Settings",
         "Name the important sounds, and where they come from.")},
    // PictureChoice shows these two as one choice.
    {.setting = Setting::BlurImageThreshold, .key = "pictures/blurImageThreshold", .page = Pictures,
     .kind = Number, .defaultValue = PicturePolicy().blurThreshold, .lowest = -1, .highest = 11},
    {.setting = Setting::NumbersOnly, .key = "pictures/numbersOnly", .page = Pictures, .kind = Switch},

    {.setting = Setting::Volume, .key = "sound/volume", .page = Sound, .kind = Number,
     .label = QT_TRANSLATE_NOOP("Settings", "Volume"),
     .defaultValue = 80, .lowest = 0, .highest = 100, .unit = QT_TRANSLATE_NOOP("Settings", "%1%")},
    {.setting = Setting::MusicVolume, .key = "sound/music", .page = Sound, .kind = Number,
     .label = QT_TRANSLATE_NOOP("Settings", "Music"),
     .defaultValue = 70, .lowest = 0, .highest = 100, .unit = QT_TRANSLATE_NOOP("Settings", "%1%")},
    {.setting = Setting::AmbienceVolume, .key = "sound/ambience", .page = Sound, .kind = Number,
     .label = QT_TRANSLATE_NOOP("Settings", "Ambience"),
     .defaultValue = 70, .lowest = 0, .highest = 100, .unit = QT_TRANSLATE_NOOP("Settings", "%1%")},
    {.setting = Setting::EffectsVolume, .key = "sound/effects", .page = Sound, .kind = Number,
     .label = QT_TRANSLATE_NOOP("Settings", "Effects"),
     .defaultValue = 100, .lowest = 0, .highest = 100, .unit = QT_TRANSLATE_NOOP("Settings", "%1%")},
    {.setting = Setting::CuesVolume, .key = "sound/cues", .page = Sound, .kind = Number,
     .label = QT_TRANSLATE_NOOP("Settings", "Cues"),
     .defaultValue = 100, .lowest = 0, .highest = 100, .unit = QT_TRANSLATE_NOOP("Settings", "%1%"),
     .note = QT_TRANSLATE_NOOP("Settings", "Warnings, and the sounds that show the way.")},
    {.setting = Setting::Mute, .key = "sound/mute", .page = Sound,
     .kind = Switch, .label = QT_TRANSLATE_NOOP("Settings", "Mute")},
    {.setting = Setting::Mono, .key = "sound/mono", .page = Sound, .kind = Switch,
     .label = QT_TRANSLATE_NOOP("Settings", "Mono")},
    {.setting = Setting::AimTone, .key = "sound/aimTone", .page = Sound, .kind = Switch,
     .label = QT_TRANSLATE_NOOP("Settings", "Aiming tone"),
     .note = QT_TRANSLATE_NOOP("Settings", "It rises as your aim nears a robot, and trills on target.")},
    {.setting = Setting::Speech, .key = "sound/speech", .page = pageOfSpeech, .kind = Switch,
     .label = QT_TRANSLATE_NOOP("Settings", "Speak aloud"),
     .note = QT_TRANSLATE_NOOP("Settings", "Raymaze reads its menus and games out, unless a screen reader does.")},
    {.setting = Setting::SpeechRate, .key = "sound/speechRate", .page = pageOfSpeech, .kind = Number,
     .label = QT_TRANSLATE_NOOP("Settings", "Rate of speech"),
     .defaultValue = 100, .lowest = 50, .highest = 200, .unit = QT_TRANSLATE_NOOP("Settings", "%1%")},
    {.setting = Setting::Language, .key = "text/language", .page = Sound, .kind = Choice,
     .label = QT_TRANSLATE_NOOP("Settings", "Language"),
     .options = languageOptions},
    {.setting = Setting::Difficulty, .key = "robots/difficulty", .page = None, .kind = Choice,
     .defaultValue = 1, .options = difficultyOptions},
    {.setting = Setting::Ghost, .key = "explore/ghost", .page = None, .kind = Switch, .defaultValue = 1},
    {.setting = Setting::BoardLength, .key = "uncanny/length", .page = None, .kind = Choice,
     .options = boardLengthOptions},
});
// clang-format on
static_assert(hasRowsInOrder(table, &SettingSpec::setting),
              "The table needs one row for each Setting, in the order of the enum.");

} // namespace setting_rows
} // namespace

std::span<const SettingSpec> settingTable()
{
    return setting_rows::table;
}

const SettingSpec& specOf(Setting setting)
{
    return settingTable()[int(setting)];
}

QString settingText(const char* text)
{
    return QCoreApplication::translate("Settings", text);
}

} // namespace raymaze
