// The settings as a file: versioned JSON. docs/settings.md describes it.
#pragma once

#include "ui/settings.h"

namespace riposte::game {

struct SettingsFile {
    std::string path;   // empty when the settings are not to be stored
    std::string text;   // as read, so that keys this version does not know are written back
    std::string notice; // what the player should be told, if anything
};

std::string settings_path();

// Never throws. What cannot be used keeps its default, and a damaged file is set aside.
SettingsFile read_settings(const std::string& path, ui::Settings& settings);

// Atomic. Throws BadInput when it cannot.
void write_settings(const SettingsFile& file, const ui::Settings& settings);

} // namespace riposte::game
