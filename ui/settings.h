// What the player can change. The menus edit it; the application applies and stores it.
#pragma once

#include "ui/bindings.h"

#include <span>

namespace riposte::ui {

RIPOSTE_ENUM(Clock, realtime, turns)
RIPOSTE_ENUM(StanceMode, hold, toggle) // how guard and brace are kept up

struct Settings {
    int text_percent = 100;
    bool colour_blind = false;
    int shake_percent = 100;
    int flash_percent = 100;
    bool fullscreen = false;

    int master_percent = 80;
    int effects_percent = 100;
    int music_percent = 60;
    int ambience_percent = 70;

    Clock clock = Clock::realtime;
    int speed_percent = 100;
    int wider_reads_ticks = 0;   // sim::Assist::wider_reads
    int less_damage_percent = 0; // sim::Assist::less_damage
    StanceMode stances = StanceMode::hold;
    int rumble_percent = 100;

    Bindings bindings = default_bindings();

    friend bool operator==(const Settings&, const Settings&) = default;
};

RIPOSTE_ENUM(SettingGroup, display, sound, play)

// One row drives both the settings screen and the settings file.
struct SettingRow {
    std::string_view key; // the field's name
    std::string_view label;
    std::string_view help;
    SettingGroup group = SettingGroup::display;
    int least = 0;
    int most = 1;
    int step = 1;
    std::string_view unit;    // shown after a number
    std::string_view choices; // "off, on": when there are any, the value is a place in this list
    int (*get)(const Settings&) = nullptr;
    void (*set)(Settings&, int) = nullptr; // the caller keeps the value within least..most
};

// Every setting but the bindings.
std::span<const SettingRow> setting_rows();

} // namespace riposte::ui
