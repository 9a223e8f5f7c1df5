// What Unicode says about a text, whatever font it is drawn in.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace riposte::render {

enum class Direction : std::uint8_t { neutral, left_to_right, right_to_left };

// That of the first letter, or neutral without one. A text with a lower-case Latin word runs left
// to right, because the game's own sentences may start and end with a pack's Arabic names.
Direction direction_of(std::string_view text);

// Whether it has a script such as Arabic or Devanagari, whose letters must not be spaced apart.
bool has_joined_letters(std::string_view text);

// Splits valid UTF-8 into what a reader takes for characters: a letter and its accents are one.
std::vector<std::string_view> graphemes_of(std::string_view text);

// The ASCII that a keyboard's own digit, full-width letter or space stands for; else the same code.
char32_t plain_form_of(char32_t code);

std::string upper_case(std::string_view text);

} // namespace riposte::render
