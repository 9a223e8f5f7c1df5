#include "support/text.h"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>

namespace riposte {
namespace {

std::string adopted(gchar* made) {
    std::string text = made;
    g_free(made);
    return text;
}

std::string escaped_except(std::string_view text, std::string_view kept) {
    std::string safe;
    while (!text.empty()) {
        const Letter letter = pop_letter(text);
        if (letter.bytes == kept || (!letter.broken && !steers_a_terminal(letter.code))) {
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

Letter pop_letter(std::string_view& text) {
    const auto first = static_cast<unsigned char>(text[0]);
    // GLib takes NUL for the end of the text.
    const gunichar code =
        first < 0x80 ? first
                     : g_utf8_get_char_validated(text.data(), static_cast<gssize>(text.size()));
    Letter letter{.bytes = text.substr(0, 1)};
    if (first < 0x80 || g_unichar_validate(code) != 0) {
        letter = {code, text.substr(0, static_cast<std::size_t>(g_utf8_skip[first])), false};
    }
    text.remove_prefix(letter.bytes.size());
    return letter;
}

std::string utf8_of(char32_t code) {
    std::array<char, 6> bytes{};
    return {bytes.data(), static_cast<std::size_t>(g_unichar_to_utf8(code, bytes.data()))};
}

std::string valid_utf8(std::string_view text) {
    return text.empty() ? ""
                        : adopted(g_utf8_make_valid(text.data(), static_cast<gssize>(text.size())));
}

int letters_in(std::string_view text) {
    int letters = 0;
    for (; !text.empty(); pop_letter(text)) {
        ++letters;
    }
    return letters;
}

int columns_in(std::string_view text) {
    int columns = 0;
    while (!text.empty()) {
        const char32_t code = pop_letter(text).code;
        if (g_unichar_iszerowidth(code) == 0) {
            columns += g_unichar_iswide(code) != 0 ? 2 : 1;
        }
    }
    return columns;
}

std::string folded(std::string_view text) {
    const std::string apart =
        adopted(g_utf8_normalize(valid_utf8(text).c_str(), -1, G_NORMALIZE_NFD));
    return adopted(
        g_utf8_normalize(adopted(g_utf8_casefold(apart.c_str(), -1)).c_str(), -1, G_NORMALIZE_NFC));
}

bool steers_a_terminal(char32_t code) {
    const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    const bool direction = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return control || direction;
}

std::string printable(std::string_view text) {
    return escaped_except(text, "");
}

std::string printable_lines(std::string_view text) {
    return escaped_except(text, "\n");
}

std::string shell_word(std::string_view text) {
    const auto is_plain = [](unsigned char byte) {
        return std::isalnum(byte) != 0 || byte >= 0x80 ||
               std::string_view("%+,-./:=@_").find(static_cast<char>(byte)) != std::string::npos;
    };
    const bool plain = !text.empty() && std::ranges::all_of(text, is_plain);
    return plain ? std::string(text) : "'" + replace_all(text, "'", "'\\''") + "'";
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string decimal_text(std::int64_t value, std::size_t places) {
    std::string digits = fmt::format("{:0{}}", std::abs(value), places + 1);
    digits.insert(digits.size() - places, places > 0 ? "." : "");
    return (value < 0 ? "-" : "") + digits;
}

std::string short_decimal(std::int64_t value, std::size_t places) {
    for (; places > 0 && value % 10 == 0; --places) {
        value /= 10;
    }
    return decimal_text(value, places);
}

std::string hash_text(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

} // namespace riposte
