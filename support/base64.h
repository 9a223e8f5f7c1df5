// Bytes as text that JSON can hold.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace riposte {

std::string base64_of(std::span<const std::uint8_t> bytes);
std::vector<std::uint8_t> bytes_of_base64(const std::string& text); // skips what is not base 64

} // namespace riposte
