#include "game/lab/sweep/syntax.h"

#include "support/error.h"
#include "support/lists.h"
#include "support/numbers.h"
#include "support/text.h"

#include <algorithm>

namespace riposte::game {
namespace {

constexpr std::size_t max_places = 3;

std::size_t places_in(std::string_view number) {
    const std::size_t point = number.find('.');
    return point == std::string_view::npos ? 0 : number.size() - point - 1;
}

// Decimals are stepped as whole numbers of their last place, so 0.1 ten times is exactly 1.0.
std::int64_t in_last_places(std::string_view number, std::size_t places) {
    std::string digits(number);
    digits.append(places - places_in(number), '0');
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
        digits.erase(point, 1);
    }
    const std::optional<int> value = whole_number(digits);
    if (!value || places > max_places || number.find_first_of("0123456789") == std::string::npos) {
        throw BadInput("--vary: '{}' is not a number with at most {} decimal places; "
                       "write a range such as 6..9 or 0.7..1.4:0.1",
                       number, max_places);
    }
    return *value;
}

void add_value(std::vector<std::string>& values, std::string value) {
    if (value.empty() || contains(values, value)) {
        throw BadInput(value.empty() ? "--vary: a value is empty; write a list such as 30,45,60"
                                     : "--vary: the value " + value + " is given twice");
    }
    if (values.size() == max_varied_values) {
        throw BadInput("--vary compares at most {} values; give a step, as in "
                       "20..200:20",
                       max_varied_values);
    }
    values.push_back(std::move(value));
}

std::vector<std::string> range_values(std::string_view range) {
    const std::size_t dots = range.find("..");
    const std::size_t colon = std::min(range.find(':', dots), range.size());
    const std::string_view from = range.substr(0, dots);
    const std::string_view to = range.substr(dots + 2, colon - dots - 2);
    const bool has_step = colon < range.size();
    const std::string_view by = has_step ? range.substr(colon + 1) : "";
    const std::size_t places = std::max({places_in(from), places_in(to), places_in(by)});
    const std::int64_t first = in_last_places(from, places);
    const std::int64_t last = in_last_places(to, places);
    const std::int64_t step = has_step ? in_last_places(by, places) : 1;
    if (first > last || step <= 0) {
        throw BadInput(
            "--vary: the range {} must run upward, by a step above 0, as in 6..9 or 20..60:10",
            range);
    }
    std::vector<std::string> values;
    for (std::int64_t value = first; value <= last; value += step) {
        add_value(values, decimal_text(value, places));
    }
    return values;
}

Override split_at_equals(std::string_view text, std::string_view usage) {
    const std::size_t equals = text.find('=');
    if (equals == 0 || equals == std::string_view::npos || equals + 1 == text.size()) {
        throw BadInput("{}, not '{}'", usage, text);
    }
    return {std::string(text.substr(0, equals)), std::string(text.substr(equals + 1))};
}

} // namespace

Shard parse_shard(std::string_view text) {
    const std::size_t slash = text.find('/');
    const std::optional<int> index = whole_number(text.substr(0, slash));
    const std::optional<int> count =
        slash == std::string_view::npos ? std::nullopt : whole_number(text.substr(slash + 1));
    if (!index || !count || *index < 1 || *index > *count) {
        throw BadInput("--shard takes I/N with I from 1 to N, such as 2/8, not '{}'", text);
    }
    return {*index, *count};
}

Override parse_setting(std::string_view text) {
    return split_at_equals(text, "--set takes PATH=VALUE, such as entities.ogre.hp=60");
}

Variation parse_variation(std::string_view text) {
    const Override whole =
        split_at_equals(text, "--vary takes PATH=A..B, such as entities.ogre.stats.vigor=6..9");
    if (whole.value.find("..") != std::string::npos) {
        return {whole.path, range_values(whole.value)};
    }
    Variation variation{whole.path, {}};
    for (std::size_t begin = 0; begin <= whole.value.size();) {
        const std::size_t comma = std::min(whole.value.find(',', begin), whole.value.size());
        add_value(variation.values, whole.value.substr(begin, comma - begin));
        begin = comma + 1;
    }
    return variation;
}

} // namespace riposte::game
