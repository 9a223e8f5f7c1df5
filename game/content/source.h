// A pack's files on disk.
#pragma once

#include "game/content/pack.h"

#include <string_view>

namespace riposte::game::content {

// The folder or file that a PACK argument means. Throws BadInput.
std::string locate_pack(std::string_view name);

// Every .yaml and .yml file, by name, but for hidden ones and art. Throws BadInput.
std::vector<PackFile> read_pack_files(const std::string& location);

std::string absolute_path(const std::string& path);

} // namespace riposte::game::content
