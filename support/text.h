// Users' text stays text, wherever it is written. Strings are UTF-8, and any may be broken.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace riposte {

inline constexpr std::string_view byte_order_mark = "\uFEFF";

// One code point. A byte that starts none is a letter too, with the code U+FFFD.
struct Letter {
    char32_t code = U'\uFFFD';
    std::string_view bytes;
    bool broken = true;
};

Letter pop_letter(std::string_view& text); // from the front of a text that is not empty
std::string utf8_of(char32_t code);
std::string valid_utf8(std::string_view text); // each broken byte and NUL becomes U+FFFD

int letters_in(std::string_view text);
int columns_in(std::string_view text); // on a terminal: two for a wide letter, none for an accent

// Equal for texts that differ only in case, or in how their accents are composed.
std::string folded(std::string_view text);

bool steers_a_terminal(char32_t code); // a control character or a direction override

// For a terminal: what could steer it, and broken UTF-8, become \xNN.
std::string printable(std::string_view text);
std::string printable_lines(std::string_view text); // the same, but line ends are kept

// One word of a command that can be pasted into a shell, in quotes only where it needs them.
std::string shell_word(std::string_view text);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

std::string decimal_text(std::int64_t value, std::size_t places);  // -5 with 2 places is -0.05
std::string short_decimal(std::int64_t value, std::size_t places); // 1500 with 3 places is 1.5
std::string hash_text(std::uint64_t hash);                         // 16 hex digits

} // namespace riposte
