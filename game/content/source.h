// A pack's files on disk.
#pragma once

#include "game/content/pack.h"

#include <array>
#include <string_view>

namespace riposte::game::content {

inline constexpr std::size_t max_pack_bytes = std::size_t{8} << 20U;
inline constexpr const char* too_many_bytes = "a pack may have at most 8 MiB of YAML";

// Where a pack keeps art of its own.
inline constexpr std::array<std::string_view, 4> art_folders{"figures", "props", "icons", "sounds"};
// Those, and the folders that have its large pictures. YAML in these two is the pack's own data.
inline constexpr std::array<std::string_view, 6> media_folders{"figures", "props", "icons",
                                                               "sounds",  "maps",  "portraits"};

// Editors, archivers and version control leave such names behind.
bool is_hidden(const std::string& name);

// The folder or file that a PACK argument means. Throws BadInput.
std::string locate_pack(std::string_view name);

// Every .yaml and .yml file, by name, but for hidden ones and art. Throws BadInput.
std::vector<PackFile> read_pack_files(const std::string& location);

// The one folder that has all the files, if it has art of its own, as after unpacking an archive.
std::string wrapped_pack_folder(const std::vector<PackFile>& files);

std::string absolute_path(const std::string& path);
std::string folder_of_pack(const std::string& location); // itself, or the folder of its one file

} // namespace riposte::game::content
