// Users' text stays text, wherever it is written.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace riposte {

// For a terminal: control characters, direction overrides and broken UTF-8 become \xNN.
std::string printable(std::string_view text);
std::string printable_lines(std::string_view text); // the same, but line ends are kept

// In quotes, and valid JSON whatever the bytes.
std::string json_string(std::string_view text);

// One word of a command that can be pasted into a shell, in quotes only where it needs them.
std::string shell_word(std::string_view text);

int letters_in(std::string_view utf8);

std::string hash_text(std::uint64_t hash); // 16 hex digits

} // namespace riposte
