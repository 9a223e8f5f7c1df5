#include "support/json_reader.h"

#include "support/error.h"
#include "support/json.h"
#include "support/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace riposte {
namespace {

constexpr int deepest_nesting = 16; // copying and writing a value take stack for each level
constexpr int most_outlined = 10'000;
constexpr std::size_t longest_outlined_key = 256;

void require_shallow(const JsonInput& json, int depth = 0) {
    if (depth > deepest_nesting) {
        throw BadInput("it is nested too deeply");
    }
    for (auto part = json.begin(); json.is_structured() && part != json.end(); ++part) {
        require_shallow(*part, depth + 1);
    }
}

std::string fault_in(std::string_view text, const JsonInput::exception& error) {
    constexpr std::size_t longest_cause = 100;
    constexpr std::string_view blanks = " \t\r\n";
    if (text.find_first_not_of(blanks) == std::string_view::npos) {
        return "it is empty";
    }
    const std::string said = cause_of(error);
    const auto* syntax = dynamic_cast<const JsonInput::parse_error*>(&error);
    if (syntax == nullptr) {
        return said.substr(0, longest_cause);
    }
    const std::size_t at = std::min(syntax->byte, text.size()) - 1;
    const std::size_t before = text.substr(0, at).find_last_not_of(blanks);
    if ((text[at] == '}' || text[at] == ']') && before < at && text[before] == ',') {
        return fmt::format("line {}: no comma may come before the '{}' on line {}",
                           line_at(text, before), text[at], line_at(text, at));
    }
    return fmt::format("line {}: {}", line_at(text, at),
                       valid_utf8(text) != text ? "it is not saved as UTF-8"
                                                : said.substr(said.find(" - ") + 3, longest_cause));
}

} // namespace

JsonInput parse_json(std::string_view text) {
    try {
        JsonInput json = JsonInput::parse(text);
        require_shallow(json);
        return json;
    } catch (const JsonInput::exception& error) {
        throw BadInput(fault_in(text, error));
    }
}

std::string cause_of(const JsonInput::exception& error) {
    const std::string said = error.what();
    return said.substr(said.find("] ") + 2);
}

JsonOutline outline_json(const std::string& text) {
    using Event = JsonInput::parse_event_t;
    JsonOutline outline;
    std::istringstream stream(text);
    JsonPath path;
    int events = 0;
    const auto note = [&](int depth, Event event, JsonInput& value) {
        const auto at = static_cast<std::size_t>(stream.tellg());
        if (depth > deepest_nesting || ++events > most_outlined) {
            throw BadInput("line {}: too many values, or nested too deeply", line_at(text, at));
        }
        path.resize(static_cast<std::size_t>(depth));
        if (event == Event::key) {
            path.back() = value.get<std::string>().substr(0, longest_outlined_key);
            outline.members[path] = {.after_key = at};
        } else if (event == Event::object_start) {
            outline.members[path].after_brace = at;
        } else if (event != Event::array_start) {
            outline.members[path].value = value;
            // The parser sees that a number has ended only by reading past it.
            outline.members[path].end = value.is_number() ? at - 1 : at;
        }
        return true;
    };
    try {
        std::ignore = JsonInput::parse(stream, note, true, true);
    } catch (const JsonInput::exception& error) {
        outline.fault = fault_in(text, error);
    } catch (const BadInput& error) {
        outline.fault = error.what();
    }
    std::erase_if(outline.members, [](const auto& member) { return member.second.end == 0; });
    return outline;
}

int line_at(std::string_view text, std::size_t offset) {
    return static_cast<int>(std::ranges::count(text.substr(0, offset), '\n')) + 1;
}

void set_member(std::string& text, const JsonPath& path, const JsonInput& value) {
    const std::map<JsonPath, JsonMember> members = outline_json(text).members;
    const std::string written = ": " + json_line(Json(value));
    const JsonPath above(path.begin(), path.end() - 1);
    const auto parent = members.find(above);
    if (const auto old = members.find(path); old != members.end()) {
        text.replace(old->second.after_key, old->second.end - old->second.after_key, written);
    } else if (parent != members.end() && parent->second.value.is_object()) {
        text.insert(parent->second.after_brace,
                    fmt::format("{}{}{}{}{}", text.find('\r') == std::string::npos ? "\n" : "\r\n",
                                std::string(2 * path.size(), ' '), json_quoted(path.back()),
                                written, parent->second.value.empty() ? "" : ","));
    } else {
        set_member(text, above, JsonInput::object({{path.back(), value}}));
    }
}

} // namespace riposte
