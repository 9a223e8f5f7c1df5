// The settings as a file, which other processes and an editor may be changing too.
// docs/settings.md describes it.
#pragma once

#include "ui/settings.h"

#include <optional>
#include <string>

namespace riposte::game {

struct SettingsFile {
    std::string path;                // empty when the settings are not to be stored
    std::string notice;              // what the player should be told, if anything
    std::optional<std::string> seen; // the file, as last read or written
    ui::Settings stored;             // where the settings differ from these, a change is unwritten
};

std::string settings_path();

// Never throws or writes. A value that cannot be used takes its default, or a safer one.
SettingsFile read_settings(const std::string& path, ui::Settings& settings);

// Loads what has changed in the file, but for unwritten changes. True if the settings changed.
// It never throws, and is cheap enough for every frame.
bool refresh_settings(SettingsFile& file, ui::Settings& settings);

// Refreshes, and writes only the changes, as one step. Throws BadInput when it cannot, unless
// `notice` has already said why.
void write_settings(SettingsFile& file, ui::Settings& settings);

} // namespace riposte::game
