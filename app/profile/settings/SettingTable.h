#pragma once

#include <QString>

#include <array>
#include <span>
#include <vector>

namespace raymaze {

enum class Setting {
    FieldOfView,
    HeadBob,
    Brightness,
    Renderer,
    Filtering,
    FrameCap,
    TriedExits,
    TurnSpeed,
    MouseSensitivity,
    DragSensitivity,
    MouseLook,
    CaptureMouse,
    FireMode,
    SwapSticks,
    InvertWalkingStick,
    InvertTurningStick,
    Scanning,
    ScanPace,
    ReducedMotion,
    FromAbove,
    StepMovement,
    Vignette,
    WideFieldOfView,
    SnapTurning,
    SnapAngle,
    CentreDot,
    GameSpeed,
    AimAssist,
    RobotsWait,
    FireOnTarget,
    NoDamage,
    ShowClock,
    HitGlow,
    TextSize,
    ColourTheme,
    HighContrast,
    Captions,
    BlurImageThreshold,
    NumbersOnly,
    Volume,
    MusicVolume,
    AmbienceVolume,
    EffectsVolume,
    CuesVolume,
    Mute,
    Mono,
    AimTone,
    Speech,
    SpeechRate,
    Language,
    Difficulty,
    Ghost,
    BoardLength,
    Count, ///< not a setting
};

/// A setting on no page is chosen where it matters, and only remembered here.
enum class SettingsPage { View, Controls, Comfort, Pictures, Sound, None };
enum class FrameCap { Screen, Fps30, Fps60, Fps120, Fps240, Unlimited };
enum class FireMode { Hold, Toggle };
enum class Scanning { Off, OneSwitch, TwoSwitches };
enum class ColourTheme { FollowSystem, Dark, Light };
enum class Inversion { None, UpAndDown, LeftAndRight, Both };
enum class Language { System, English, German, Spanish };
enum class ReducedMotion { FollowSystem, On, Off };

/// The degrees of each option of Setting::SnapAngle.
// With a deduced type, MinGW puts it in two different sections, and the linker refuses that.
inline constexpr std::array<int, 4> snapAngles{15, 30, 45, 90};

/// Everything about one setting: how it is stored, checked and shown. Every value is an int.
struct SettingSpec {
    enum class Kind { Switch, Number, Choice };

    struct Option {
        const char* storedAs;
        const char* label = nullptr;
    };

    Setting setting;
    const char* key;
    SettingsPage page;
    Kind kind;
    const char* label = nullptr;
    int defaultValue = 0;
    int lowest = 0;
    int highest = 1;
    const char* unit = nullptr; ///< with %1 for the number
    std::span<const Option> options;
    const char* note = nullptr;
};

/// Returns a row for each Setting, in the order of the enum.
std::span<const SettingSpec> settingTable();
const SettingSpec& specOf(Setting setting);

/// Translates a text from the table.
QString settingText(const char* text);

} // namespace raymaze
