// Reading JSON that anyone may have written, and changing one value of it in place.
#pragma once

#include <nlohmann/json.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace riposte {

using JsonInput = nlohmann::json; // keys are sorted, so a great many stay quick to find

// Throws BadInput that names the line and the cause. Nesting is limited to 16 levels.
JsonInput parse_json(std::string_view text);

std::string cause_of(const JsonInput::exception& error); // without the library's own prefix

using JsonPath = std::vector<std::string>; // keys from the top; none for the whole text

// A value, and the offsets at which it is written.
struct JsonMember { // NOLINT(bugprone-exception-escape): freeing nested JSON may allocate
    JsonInput value;
    std::size_t after_key = 0;
    std::size_t after_brace = 0; // of an object
    std::size_t end = 0;
};

struct JsonOutline {
    std::map<JsonPath, JsonMember> members; // those that end before any fault
    std::string fault;                      // as parse_json would throw it
};

// For a small file that people edit: comments are allowed, and at most 10,000 keys and values.
JsonOutline outline_json(const std::string& text);

int line_at(std::string_view text, std::size_t offset);

// Sets one value in a faultless text. The rest stays byte for byte, comments included.
void set_member(std::string& text, const JsonPath& path, const JsonInput& value);

} // namespace riposte
