#include "sim/narration/wording.h"

#include <algorithm>

namespace riposte::sim {
namespace {

// clang-format off
constexpr WordingLine default_lines[] = {
#define LINE(name, priority, tone, glyph, placeholders, text) \
    {name, text, placeholders, glyph, Priority::priority, Tone::tone},
#include "sim/narration/lines.inc"
#undef LINE
};
// clang-format on

bool lists(std::string_view names, std::string_view name) {
    while (!names.empty()) {
        const std::string_view first = names.substr(0, names.find(' '));
        if (first == name) {
            return true;
        }
        names.remove_prefix(std::min(names.size(), first.size() + 1));
    }
    return false;
}

std::string placeholder_fault(const WordingLine& line, std::string_view inside) {
    const auto forms = std::count(inside.begin(), inside.end(), '|') + 1;
    if (forms > 2) {
        return "{" + std::string(inside) + "} has too many forms; write two, as in {cut|cuts}";
    }
    std::string_view name = inside;
    if (name == "source's" || name == "target's") {
        name.remove_suffix(2);
    }
    if (forms == 2 || lists(line.placeholders, name)) {
        return {};
    }
    std::string fault =
        "{" + std::string(inside) + "} is not a placeholder of " + std::string(line.name);
    if (line.placeholders.empty()) {
        return fault + ", which has none";
    }
    fault += "; it has {";
    for (const char letter : line.placeholders) {
        fault += letter == ' ' ? std::string("}, {") : std::string(1, letter);
    }
    return fault + "}";
}

} // namespace

std::span<const WordingLine> wording_lines() {
    return default_lines;
}

const WordingLine* find_wording_line(std::string_view name) {
    for (const WordingLine& line : default_lines) {
        if (line.name == name) {
            return &line;
        }
    }
    return nullptr;
}

std::string wording_fault(const WordingLine& line, std::string_view text) {
    if (std::count(text.begin(), text.end(), '*') % 2 != 0) {
        return "an asterisk has no partner; put one on each side of the words to colour";
    }
    for (std::size_t open = text.find_first_of("{}"); open != std::string_view::npos;
         open = text.find_first_of("{}")) {
        if (text[open] == '}') {
            return "a } has no { before it";
        }
        const std::size_t close = text.find_first_of("{}", open + 1);
        if (close == std::string_view::npos || text[close] == '{') {
            return "a { is never closed; end the placeholder with }";
        }
        std::string fault = placeholder_fault(line, text.substr(open + 1, close - open - 1));
        if (!fault.empty()) {
            return fault;
        }
        text.remove_prefix(close + 1);
    }
    return {};
}

} // namespace riposte::sim
