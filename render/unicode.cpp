#include "render/unicode.h"

#include "render/raster/owned.h"
#include "support/text.h"

#include <fribidi.h>
#include <pango/pango.h>

namespace riposte::render {

Direction direction_of(std::string_view text) {
    bool right_to_left = false;
    for (char32_t before = U' '; !text.empty();) {
        const char32_t code = pop_letter(text).code;
        const FriBidiCharType type = fribidi_get_bidi_type(code);
        const bool starts_latin_word = before == U' ' && code >= U'a' && code <= U'z';
        if (right_to_left ? starts_latin_word : type == FRIBIDI_TYPE_LTR) {
            return Direction::left_to_right;
        }
        right_to_left = right_to_left || type == FRIBIDI_TYPE_RTL || type == FRIBIDI_TYPE_AL;
        before = code;
    }
    return right_to_left ? Direction::right_to_left : Direction::neutral;
}

bool has_joined_letters(std::string_view text) {
    while (!text.empty()) {
        switch (g_unichar_get_script(pop_letter(text).code)) {
        case G_UNICODE_SCRIPT_COMMON:
        case G_UNICODE_SCRIPT_INHERITED:
        case G_UNICODE_SCRIPT_LATIN:
        case G_UNICODE_SCRIPT_GREEK:
        case G_UNICODE_SCRIPT_CYRILLIC:
        case G_UNICODE_SCRIPT_HAN:
        case G_UNICODE_SCRIPT_HIRAGANA:
        case G_UNICODE_SCRIPT_KATAKANA:
            break;
        default:
            return true;
        }
    }
    return false;
}

std::vector<std::string_view> graphemes_of(std::string_view text) {
    std::vector<std::string_view> graphemes;
    if (text.empty()) {
        return graphemes;
    }
    std::vector<PangoLogAttr> places(static_cast<std::size_t>(letters_in(text)) + 1);
    pango_get_log_attrs(text.data(), static_cast<int>(text.size()), -1, nullptr, places.data(),
                        static_cast<int>(places.size()));
    const char* start = text.data();
    for (std::size_t next = 1; !text.empty(); ++next) {
        pop_letter(text);
        if (places[next].is_cursor_position != 0) {
            graphemes.emplace_back(start, text.data());
            start = text.data();
        }
    }
    return graphemes;
}

char32_t plain_form_of(char32_t code) {
    if (const int digit = g_unichar_digit_value(code); digit >= 0) {
        return U'0' + static_cast<char32_t>(digit);
    }
    if (code == U'。') { // the full stop of a Japanese or Chinese keyboard
        return U'.';
    }
    gunichar plain = 0;
    return g_unichar_fully_decompose(code, TRUE, &plain, 1) == 1 && plain < 0x80 ? plain : code;
}

std::string upper_case(std::string_view text) {
    return Owned<char, g_free>(g_utf8_strup(valid_utf8(text).c_str(), -1)).get();
}

} // namespace riposte::render
