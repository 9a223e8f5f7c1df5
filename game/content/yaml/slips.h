// The everyday slips behind YAML's least helpful errors.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace riposte::game::content {

struct Slip {
    std::size_t offset = 0;
    std::string message;
};

// Whether the quote at this offset never closes, or closes only by swallowing later keys.
std::optional<Slip> unclosed_quote(std::string_view text, std::size_t offset);

// Why the parser stopped at `offset`, in a designer's terms.
Slip explain_syntax(std::string_view text, std::size_t offset, std::string_view parser_says);

} // namespace riposte::game::content
