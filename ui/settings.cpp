#include "ui/settings.h"

#include <algorithm>
#include <type_traits>

namespace riposte::ui {
namespace {

template <auto Field> constexpr SettingRow row_for(SettingRow row) {
    row.get = [](const Settings& settings) { return static_cast<int>(settings.*Field); };
    row.set = [](Settings& settings, int value) {
        settings.*Field = static_cast<std::remove_reference_t<decltype(settings.*Field)>>(value);
    };
    return row;
}

template <auto Field>
constexpr SettingRow percent_row(SettingGroup group, std::string_view key, std::string_view label,
                                 std::string_view help, int least = 0, int most = 100) {
    return row_for<Field>({key, label, help, group, least, most, 10});
}

template <auto Field>
constexpr SettingRow choice_row(SettingGroup group, std::string_view key, std::string_view label,
                                std::string_view help, std::string_view choices = "Off, On") {
    const auto last = static_cast<int>(std::ranges::count(choices, ','));
    return row_for<Field>({key, label, help, group, 0, last, 1, {}, choices});
}

using enum SettingGroup;

constexpr std::array all_setting_rows{
    percent_row<&Settings::text_percent>(display, "text_percent", "Text size",
                                         "The size of the text in the menus and over the fight.",
                                         100, 150),
    choice_row<&Settings::colour_blind>(
        display, "colour_blind", "Colour-blind signals",
        "Colours that stay apart without red and green. Every signal also has its own shape."),
    choice_row<&Settings::hud_details>(
        display, "hud_details", "Details in a fight",
        "The log, the round summary and what makes up the odds. Hold the Details key to see them.",
        "While held, Always"),
    percent_row<&Settings::shake_percent>(display, "shake_percent", "Screen shake",
                                          "How hard a blow shakes the view. At 0 it never shakes."),
    percent_row<&Settings::flash_percent>(display, "flash_percent", "Flashes",
                                          "How bright a blow flashes. At 0 nothing flashes."),
    percent_row<&Settings::camera_percent>(
        display, "camera_percent", "Camera motion",
        "How far the view closes in on a fight. At 0 it stays wide and still."),
    choice_row<&Settings::fullscreen>(display, "fullscreen", "Fullscreen",
                                      "Fills the display. A window can be resized freely."),
    percent_row<&Settings::master_percent>(sound, "master_percent", "Overall volume",
                                           "Scales every sound."),
    percent_row<&Settings::effects_percent>(sound, "effects_percent", "Effects",
                                            "Blows, tells and menus."),
    percent_row<&Settings::music_percent>(sound, "music_percent", "Music",
                                          "The music, which follows the fight."),
    percent_row<&Settings::ambience_percent>(sound, "ambience_percent", "Ambience",
                                             "Wind, water and flames."),
    choice_row<&Settings::clock>(
        play, "clock", "Clock",
        "In turns, time stops whenever you have a choice to make. Co-op is always in real time.",
        "Real time, Turns"),
    percent_row<&Settings::speed_percent>(
        play, "speed_percent", "Game speed",
        "Slows or quickens any fight but one over the network. The rules stay the same.", 50, 150),
    row_for<&Settings::wider_reads_ticks>({"wider_reads_ticks", "Assist: wider reads",
                                           "Extra time in which your answer to a tell is certain.",
                                           play, 0, 18, 3, SettingUnit::ticks}),
    percent_row<&Settings::less_damage_percent>(play, "less_damage_percent", "Assist: less damage",
                                                "You take this much less from every blow.", 0, 80),
    choice_row<&Settings::fight_talk>(
        play, "fight_talk", "Talk in fights",
        "Bosses and companions speak. The fight never waits for them."),
    choice_row<&Settings::stances>(play, "stances", "Guard and brace",
                                   "Hold the button to keep a stance up, or press once to raise it "
                                   "and again to drop it. In turns they always toggle.",
                                   "Hold, Toggle"),
    percent_row<&Settings::rumble_percent>(play, "rumble_percent", "Rumble",
                                           "How hard a gamepad shakes. At 0 it is still."),
    choice_row<&Settings::host_reach>(
        hosting, "host_reach", "Open to",
        "Other computers can join only a fight that is open to the network.",
        "This computer only, The network"),
};

} // namespace

std::span<const SettingRow> setting_rows() {
    return all_setting_rows;
}

} // namespace riposte::ui
