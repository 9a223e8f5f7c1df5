// Where the game's own files and the player's files are. No path ends in a slash.
#pragma once

#include <string>

namespace riposte {

std::string executable_path();

// The folder that holds assets/ and packs/: $RIPOSTE_DATA, an install's ../share/riposte, or the
// checkout above the executable. The working folder plays no part. Throws BadInput if none is.
std::string data_root();
std::string assets_folder(); // in it

// Neither is created: call make_folders before writing.
std::string config_folder();                         // $XDG_CONFIG_HOME/riposte: settings
std::string data_folder();                           // $XDG_DATA_HOME/riposte: saves and recordings
bool is_in_players_folders(const std::string& path); // one of those two, or below it

} // namespace riposte
