#include "support/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

namespace riposte {
namespace {

constexpr char32_t broken_letter = 0xFFFF'FFFF;

struct Letter {
    char32_t code = broken_letter;
    std::string_view bytes;
};

// Removes one UTF-8 character, or one byte that starts none.
Letter take_letter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const std::size_t length = lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    bool whole = length <= text.size() && (lead < 0x80 || (lead >= 0xC0 && lead < 0xF8));
    char32_t code = length == 1 ? lead : lead & (0x7FU >> length);
    for (std::size_t at = 1; whole && at < length; ++at) {
        const auto next = static_cast<unsigned char>(text[at]);
        whole = (next & 0xC0U) == 0x80;
        code = (code << 6U) | (next & 0x3FU);
    }
    constexpr std::array<char32_t, 5> least_by_length{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    whole = whole && code >= least_by_length[length] && code <= 0x10FFFF && !surrogate;
    const Letter letter{whole ? code : broken_letter, text.substr(0, whole ? length : 1)};
    text.remove_prefix(letter.bytes.size());
    return letter;
}

bool steers_a_terminal(char32_t code) {
    const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    const bool direction = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return control || direction;
}

std::string escaped_except(std::string_view text, std::string_view kept) {
    std::string safe;
    while (!text.empty()) {
        const Letter letter = take_letter(text);
        if (letter.bytes == kept ||
            (letter.code != broken_letter && !steers_a_terminal(letter.code))) {
            safe += letter.bytes;
            continue;
        }
        for (const char byte : letter.bytes) {
            safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
        }
    }
    return safe;
}

} // namespace

std::string printable(std::string_view text) {
    return escaped_except(text, "");
}

std::string printable_lines(std::string_view text) {
    return escaped_except(text, "\n");
}

std::string json_string(std::string_view text) {
    std::string json = "\"";
    while (!text.empty()) {
        const Letter letter = take_letter(text);
        if (letter.code == broken_letter) {
            json += "\\ufffd";
        } else if (steers_a_terminal(letter.code)) {
            json += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(letter.code));
        } else {
            json += letter.code == '"' || letter.code == '\\' ? "\\" : "";
            json += letter.bytes;
        }
    }
    return json + '"';
}

std::string shell_word(std::string_view text) {
    const auto is_plain = [](unsigned char byte) {
        return std::isalnum(byte) != 0 || byte >= 0x80 ||
               std::string_view("%+,-./:=@_").find(static_cast<char>(byte)) != std::string::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, is_plain)) {
        return std::string(text);
    }
    std::string quoted = "'";
    for (const char letter : text) {
        quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
    }
    return quoted + '\'';
}

int letters_in(std::string_view utf8) {
    return static_cast<int>(
        std::ranges::count_if(utf8, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; }));
}

std::string hash_text(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

} // namespace riposte
