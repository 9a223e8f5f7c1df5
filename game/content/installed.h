// The user's own packs, which the menus list and every command knows by id.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riposte::game {

inline constexpr std::size_t max_installed_packs = 200;

// It is not created: call make_folders before writing.
std::string user_packs_folder();

// A folder or a YAML file in user_packs_folder(). `install` names it after the pack's id.
struct InstalledPack {
    std::string id; // its name there, without .yaml
    std::string location;
};

// By id, whether or not they load. Those past the limit are left out.
std::vector<InstalledPack> installed_packs();
std::optional<InstalledPack> find_installed(std::string_view id);

} // namespace riposte::game
