// What lasts as long as the window, and every mode may use. It holds nothing of what is being
// played.
#pragma once

#include "game/app/session/session.h"
#include "game/app/settings_file.h"
#include "ui/menus/menus.h"

namespace riposte::game {

struct AppOptions {
    WindowOptions window;
    render::AudioOutput audio = render::AudioOutput::device;
    std::string settings_path; // empty: the defaults, which are not stored
    // With nobody at it, the game opens no menu and records nothing by itself.
    bool attended = true;
    // Frames are told the wall's time, so a host's clock may run on between them.
    bool real_time = false;
};

struct Services {
    explicit Services(const AppOptions& options);

    ui::Settings settings;
    SettingsFile settings_file;
    View view;
    Controls controls;
    ui::MenuData menu_data;
    ui::Menus menus{settings, menu_data};
    std::vector<SharedPack> worlds; // beside menu_data.worlds
    SharedPack gauntlet;            // the shipped one, which is not among the worlds
    bool has_loaded_worlds = false;
    Probes probes;
    double seconds = 0; // since the first frame
    bool attended = true;
    bool real_time = false;
};

// Stores the settings as they now stand, and applies them.
void commit_settings(Services& services);

} // namespace riposte::game
