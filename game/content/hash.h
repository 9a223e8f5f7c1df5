#pragma once

#include <cstdint>
#include <string_view>

namespace riposte::game::content {

std::uint64_t hash_bytes(std::string_view bytes); // XXH3, 64 bits

} // namespace riposte::game::content
