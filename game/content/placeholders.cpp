// A description's placeholders, such as {amount}, which take their numbers from its own row.
#include "game/content/compile.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <algorithm>
#include <cctype>
#include <fmt/format.h>

namespace riposte::game::content {
namespace {

struct RowNumber {
    std::string path; // within the row, such as triggers.1.chance
    const Value* value = nullptr;
    const Value* record = nullptr; // that it is a key of
};

void gather_row_numbers(const Value& parent, const std::string& path,
                        std::vector<RowNumber>& found) {
    for (std::size_t index = 0; index < parent.items.size(); ++index) {
        const Value& item = parent.items[index];
        std::string here = item.name.empty() ? path_to(path, index) : path_to(path, item.name);
        gather_row_numbers(item, here, found);
        if (item.type != nullptr && item.type->kind == Kind::number) {
            found.push_back({std::move(here), &item, &parent});
        }
    }
}

Growth growth_of(const RowNumber& number) {
    const std::string& key = number.value->name;
    const std::vector<Value>& keys = number.record->items;
    if (contains(keys, "of", &Value::name)) { // a modifier
        return key == "add" ? Growth::adds : Growth::compounds;
    }
    const auto kind = std::ranges::find(keys, "kind", &Value::name);
    const bool scales = (key == "amount" || key == "percent_of_event") &&
                        has_trait(kind == keys.end() ? sim::EffectKind::damage
                                                     : static_cast<sim::EffectKind>(kind->number),
                                  sim::EffectTrait::scales);
    return scales ? Growth::adds : Growth::none;
}

bool is_placeholder(std::string_view inside) {
    inside.remove_prefix(inside.starts_with('+') ? 1 : 0);
    return !inside.empty() && std::ranges::all_of(inside, [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_' || letter == '-' || letter == '.';
    });
}

// The one whose whole path this is, or else all whose paths end with it.
std::vector<RowNumber> numbers_called(const std::string& name,
                                      const std::vector<RowNumber>& numbers) {
    const std::string ending = '.' + name;
    std::vector<RowNumber> fits;
    for (const RowNumber& number : numbers) {
        if (number.path == name) {
            return {number};
        }
        if (number.path.ends_with(ending)) {
            fits.push_back(number);
        }
    }
    return fits;
}

// Fills in `number`, or says what is wrong with the placeholder.
std::string read_placeholder(std::string_view inside, const std::vector<RowNumber>& numbers,
                             DescribedNumber& number) {
    number.as_change = inside.starts_with('+');
    const std::string name = canonical_id(inside.substr(number.as_change ? 1 : 0));
    const std::vector<RowNumber> fits = numbers_called(name, numbers);
    if (fits.empty()) {
        return "is none of the numbers written in this row; " +
               (numbers.empty() ? "it has none"
                                : suggestion(name, mapped(numbers, &RowNumber::path)));
    }
    if (fits.size() > 1) {
        return fmt::format("could be {} or {}; write more of its path", fits[0].path, fits[1].path);
    }
    const Value& value = *fits.front().value;
    if (number.as_change && value.type->unit != Unit::percent) {
        return "is not a percent, so it takes no +";
    }
    number.value = value.number;
    number.decimals = notation_of(value.type->unit).decimals;
    number.is_ticks = value.type->unit == Unit::ticks;
    number.growth = growth_of(fits.front());
    return "";
}

// Stops at a placeholder that is wrong, which stays as text, and says why.
Description read_description(std::string_view text, const Value& row, std::string& complaint) {
    std::vector<RowNumber> numbers;
    Description description;
    for (std::size_t open = text.find('{'); open != std::string_view::npos;) {
        const std::size_t close = text.find('}', open);
        const std::string_view inside = text.substr(open + 1, close - open - 1);
        if (close == std::string_view::npos || !is_placeholder(inside)) {
            open = text.find('{', open + 1);
            continue;
        }
        if (numbers.empty()) {
            gather_row_numbers(row, "", numbers);
        }
        DescribedNumber number{std::string(text.substr(0, open))};
        if (const std::string wrong = read_placeholder(inside, numbers, number); !wrong.empty()) {
            complaint = fmt::format("{{{}}} {}", inside, wrong);
            break;
        }
        description.numbers.push_back(std::move(number));
        text.remove_prefix(close + 1);
        open = text.find('{');
    }
    description.text_after = text;
    return description;
}

} // namespace

void fill_descriptions(const Value& pack, Draft& draft, Report& report) {
    for (const Value& table : pack.items) {
        for (const Value& row : table.items) {
            std::string complaint;
            if (table.name == "statuses") {
                StatusDraft& status = draft.statuses[static_cast<std::size_t>(row.slot)];
                status.description = read_description(status.look.description, row, complaint);
                if (!complaint.empty()) {
                    report.fault("statuses." + status.id + ".description", complaint);
                }
            } else if (table.name == "maneuvers") {
                ManeuverDraft& move = draft.maneuvers[static_cast<std::size_t>(row.slot)];
                move.look.description =
                    text_of(read_description(move.look.description, row, complaint));
                // A pack of format 1 may have any text in braces here, and must load.
                if (!complaint.empty()) {
                    warn_at(report, "maneuvers." + move.id + ".description", complaint);
                }
            }
        }
    }
}

} // namespace riposte::game::content
