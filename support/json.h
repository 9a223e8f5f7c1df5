// The one way that JSON is written. The text is valid whatever bytes the strings hold, and safe to
// print: what could steer a terminal is escaped. Do not call Json::dump.
#pragma once

#include "support/json_fwd.h"

#include <nlohmann/json.hpp>

#include <functional>
#include <string>

namespace riposte {

std::string json_line(const Json& value);     // {"a": 1, "b": [2, 3]}, with no line end
std::string json_indented(const Json& value); // for a file that people edit; ends its last line

// An array, even of no items or of one.
template <class Items, class Convert = std::identity>
Json json_list(const Items& items, Convert to_json = {}) {
    Json list = Json::array();
    for (const auto& item : items) {
        list.push_back(Json(std::invoke(to_json, item)));
    }
    return list;
}

} // namespace riposte
