// What is done to text before and after the parser. The parser itself decodes UTF-8 and UTF-16.
#pragma once

#include "support/yaml/report.h"

#include <optional>

namespace riposte::yaml {

// The bytes to give the parser. Nothing, with an error, for what it would pass on unchecked:
// another encoding, or a control character.
std::optional<std::string> parser_input(std::string_view file, std::string_view bytes,
                                        Report& report);

// A value or key from the parser, as valid UTF-8 in the form that the pack hash is taken of.
std::string scalar_text(std::string_view parsed);

// Whether a quote opens at this offset and closes only after a line that looks like a later key.
// YAML forbids that, but the parser lets it pass.
bool quote_swallows_keys(std::string_view input, std::size_t offset);

Position position_in(std::string_view file, std::string_view text, std::size_t offset);

} // namespace riposte::yaml
