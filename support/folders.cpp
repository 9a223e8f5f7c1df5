#include "support/folders.h"

#include "support/error.h"
#include "support/files.h"

#include <fmt/core.h>
#include <pwd.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

namespace riposte {
namespace {

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::string parent_of(const std::string& path) {
    const std::size_t slash = path.rfind('/');
    return slash == std::string::npos ? "" : path.substr(0, slash);
}

bool holds_game_data(const std::string& folder) {
    return is_folder(folder + "/assets/figures");
}

std::string home_folder() {
    if (std::string home = environment("HOME"); !home.empty()) {
        return home;
    }
    if (const passwd* user = getpwuid(getuid())) {
        return user->pw_dir;
    }
    throw BadInput("there is no home folder for settings and saves: set HOME");
}

// The XDG specification asks for a relative path to be ignored.
std::string xdg_folder(const char* variable, const char* below_home) {
    const std::string given = environment(variable);
    return (given.starts_with('/') ? given : home_folder() + below_home) + "/riposte";
}

} // namespace

std::string executable_path() {
    std::array<char, 4096> path{};
    const ssize_t length = readlink("/proc/self/exe", path.data(), path.size());
    return {path.data(), length > 0 ? static_cast<std::size_t>(length) : 0};
}

std::string data_root() {
    if (std::string given = environment("RIPOSTE_DATA"); !given.empty()) {
        if (!holds_game_data(given)) {
            throw BadInput(
                fmt::format("RIPOSTE_DATA is '{}', which does not hold the game's assets/", given));
        }
        return given;
    }
    const std::string beside = parent_of(executable_path());
    if (std::string installed = parent_of(beside) + "/share/riposte"; holds_game_data(installed)) {
        return installed;
    }
    for (std::string folder = beside; !folder.empty(); folder = parent_of(folder)) {
        if (holds_game_data(folder)) {
            return folder;
        }
    }
    throw BadInput(fmt::format("cannot find the game's assets/ and packs/ from '{}': set "
                               "RIPOSTE_DATA to the folder that holds them",
                               beside));
}

std::string config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", "/.config");
}

std::string data_folder() {
    return xdg_folder("XDG_DATA_HOME", "/.local/share");
}

} // namespace riposte
