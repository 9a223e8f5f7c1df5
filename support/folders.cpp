#include "support/folders.h"

#include "support/error.h"
#include "support/files.h"

#include <glib.h>

#include <cstdlib>
#include <filesystem>

namespace riposte {
namespace {

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool holds_game_data(const std::string& folder) {
    return is_folder(folder + "/assets/figures");
}

// The XDG specification asks for a relative path to be ignored, which GLib does not do.
std::string xdg_folder(const char* variable, const char* below_home) {
    const std::string given = environment(variable);
    return (given.starts_with('/') ? given : std::string(g_get_home_dir()) + below_home) +
           "/riposte";
}

} // namespace

std::string executable_path() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

std::string data_root() {
    if (std::string given = environment("RIPOSTE_DATA"); !given.empty()) {
        if (!holds_game_data(given)) {
            throw BadInput("RIPOSTE_DATA is '{}', which does not hold the game's assets/", given);
        }
        return given;
    }
    const std::filesystem::path beside = std::filesystem::path(executable_path()).parent_path();
    if (std::string installed = beside.parent_path() / "share/riposte";
        holds_game_data(installed)) {
        return installed;
    }
    for (auto folder = beside; folder.has_relative_path(); folder = folder.parent_path()) {
        if (holds_game_data(folder)) {
            return folder;
        }
    }
    throw BadInput("cannot find the game's assets/ and packs/ from '{}': set "
                   "RIPOSTE_DATA to the folder that holds them",
                   beside.string());
}

std::string assets_folder() {
    return data_root() + "/assets";
}

std::string config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", "/.config");
}

std::string data_folder() {
    return xdg_folder("XDG_DATA_HOME", "/.local/share");
}

bool is_in_players_folders(const std::string& path) {
    return (path + '/').starts_with(config_folder() + '/') ||
           (path + '/').starts_with(data_folder() + '/');
}

} // namespace riposte
