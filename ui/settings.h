// What the player can change. The menus edit it; the application applies and stores it.
// A new setting is a field here, a row in settings.cpp and a line in docs/settings.md. Those for
// eye and ear take effect in game/app/view.cpp; the rest are read where they are used, on every
// tick.
#pragma once

#include "ui/bindings.h"

#include <span>

namespace riposte::ui {

RIPOSTE_ENUM(Clock, realtime, turns)
RIPOSTE_ENUM(StanceMode, hold, toggle)          // how guard and brace are kept up
RIPOSTE_ENUM(HostReach, this_computer, network) // who can call a fight hosted from the menu

inline constexpr std::size_t longest_player_name = 32; // in bytes

struct Settings {
    int text_percent = 100;
    bool colour_blind = false;
    bool hud_details = false;
    int shake_percent = 100;
    int flash_percent = 100;
    int camera_percent = 100;
    bool fullscreen = false;

    int master_percent = 80;
    int effects_percent = 100;
    int music_percent = 60;
    int ambience_percent = 70;

    bool fight_talk = true;
    Clock clock = Clock::realtime;
    int speed_percent = 100;
    int wider_reads_ticks = 0;   // sim::Assist::wider_reads
    int less_damage_percent = 0; // sim::Assist::less_damage
    StanceMode stances = StanceMode::hold;
    int rumble_percent = 100;

    HostReach host_reach = HostReach::network;
    std::string player_name; // given to a host on joining

    Bindings bindings = default_bindings();

    friend bool operator==(const Settings&, const Settings&) = default;
};

// Each is a tab of the settings screen, but for `hosting`, which is on the host's form.
RIPOSTE_ENUM(SettingGroup, display, sound, play, hosting)

enum class SettingUnit : std::uint8_t { percent, ticks };

// One row drives both the settings screen and the settings file.
struct SettingRow {
    std::string_view key; // the field's name
    std::string_view label;
    std::string_view help;
    SettingGroup group = SettingGroup::display;
    int least = 0;
    int most = 1;
    int step = 1;
    SettingUnit unit = SettingUnit::percent; // of a number
    std::string_view choices; // "Off, On": when there are any, the value is a place in this list
    int (*get)(const Settings&) = nullptr;
    void (*set)(Settings&, int) = nullptr; // the caller keeps the value within least..most
};

// Every setting but the player's name and the bindings.
std::span<const SettingRow> setting_rows();

} // namespace riposte::ui
