#include "support/json.h"

#include "support/text.h"

#include <fmt/format.h>

#include <cstdint>

namespace riposte {
namespace {

// The library escapes only what JSON demands. The other controls can stand only inside strings.
std::string dumped(const Json& value, int indent) {
    const std::string text = value.dump(indent, ' ', false, Json::error_handler_t::replace);
    std::string safe;
    safe.reserve(text.size());
    for (std::string_view rest = text; !rest.empty();) {
        const Letter letter = pop_letter(rest);
        if (letter.code != '\n' && steers_a_terminal(letter.code)) {
            safe += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(letter.code));
        } else {
            safe += letter.bytes;
        }
    }
    return safe;
}

} // namespace

// Only the library's indented form has a space after each colon, so its lines are joined.
std::string json_line(const Json& value) {
    return replace_all(replace_all(dumped(value, 0), ",\n", ", "), "\n", "");
}

std::string json_quoted(std::string_view text) {
    return dumped(Json(text), 0);
}

std::string json_indented(const Json& value) {
    return dumped(value, 2) + '\n';
}

} // namespace riposte
