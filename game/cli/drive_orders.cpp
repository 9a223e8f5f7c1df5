#include "game/cli/drive_orders.h"

#include "game/replay/replay.h"
#include "support/error.h"
#include "support/json.h"
#include "support/json_reader.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace riposte::game {
namespace {

namespace command = sim::command;

using Buttons = std::vector<std::pair<std::string, command::Any>>;

const Buttons& driver_buttons() {
    static const Buttons buttons = [] {
        using enum sim::Action;
        Buttons all;
        for (const sim::Action action : {attack, guard, brace, reposition, disengage}) {
            all.emplace_back(name_of(action), command::Press{.action = action});
        }
        all.emplace_back("dash", command::Press{.action = reposition});
        for (std::uint8_t slot = 0; slot < sim::maneuver_slots; ++slot) {
            all.emplace_back("maneuver_" + std::to_string(slot + 1),
                             command::Press{.action = maneuver, .maneuver_slot = slot});
        }
        all.emplace_back("interact", command::Interact{});
        all.emplace_back("next_target", command::Select{});
        all.emplace_back("ready", command::Ready{});
        return all;
    }();
    return buttons;
}

// One key of a line.
struct OrderField {
    std::string key;
    JsonInput value;

    explicit operator bool() const { return !value.is_null(); }

    [[noreturn]] void refuse(std::string_view wanted) const {
        throw BadInput("{} takes {}, not {}", key, wanted, in_quotes(json_line(Json(value))));
    }

    [[nodiscard]] std::int64_t whole(std::int64_t least, std::int64_t most) const {
        const double number = value.is_number() ? value.get<double>() : -1;
        if (number < static_cast<double>(least) || number > static_cast<double>(most) ||
            number != std::floor(number)) {
            refuse(fmt::format("a whole number from {} to {}", least, most));
        }
        return static_cast<std::int64_t>(number);
    }

    // Like a stick: one that is longer than 1 is only a direction.
    [[nodiscard]] sim::Heading heading() const {
        if (!value.is_array() || value.size() != 2 || !value[0].is_number() ||
            !value[1].is_number()) {
            refuse("two numbers, such as [1, 0]");
        }
        const auto x = value[0].get<double>();
        const auto y = value[1].get<double>();
        const double half_length = std::max(0.5, std::hypot(x / 2, y / 2)); // which cannot overflow
        const auto part = [&](double of) {
            return static_cast<int>(std::lround(of / 2 / half_length * sim::Heading::unit));
        };
        return sim::Heading::of(part(x), part(y));
    }

    [[nodiscard]] command::Any button() const {
        const Buttons& buttons = driver_buttons();
        const std::string name = value.is_string() ? value.get<std::string>() : "";
        const auto found = std::ranges::find(buttons, name, &Buttons::value_type::first);
        if (found == buttons.end()) {
            refuse(one_of(mapped(buttons, &Buttons::value_type::first)));
        }
        return found->second;
    }
};

JsonInput object_in(std::string_view line) {
    if (line.find_first_not_of(" \t\r") == std::string_view::npos) {
        return JsonInput::object();
    }
    JsonInput json;
    try {
        json = parse_json(line);
    } catch (const BadInput& fault) {
        throw BadInput("it is not JSON: " + replace_all(fault.what(), "line 1: ", ""));
    }
    if (!json.is_object()) {
        throw BadInput(R"(it should be a JSON object, such as {"press": "guard"} or {})");
    }
    static const std::vector<std::string> keys{"move",    "press",  "aim",
                                               "release", "target", "ticks"};
    for (auto member = json.begin(); member != json.end(); ++member) {
        if (!contains(keys, member.key())) {
            throw BadInput("unknown key {}; {}", in_quotes(member.key()),
                           suggestion(member.key(), keys));
        }
    }
    return json;
}

} // namespace

DriverOrders parse_orders(std::string_view line) {
    const JsonInput json = object_in(line);
    const auto field = [&](const std::string& key) {
        return OrderField{key, json.value(key, JsonInput())};
    };
    DriverOrders orders;
    if (const OrderField move = field("move")) {
        orders.commands.emplace_back(command::Move{move.heading()});
    }
    sim::FighterId target;
    if (const OrderField number = field("target")) {
        target = sim::FighterId::of_number(
            static_cast<std::uint32_t>(number.whole(0, std::numeric_limits<std::int32_t>::max())));
    }
    const sim::Heading aim = field("aim") ? field("aim").heading() : sim::Heading{};
    if (target) {
        orders.commands.emplace_back(command::Select{target});
    }
    if (const OrderField press = field("press")) {
        command::Any& pressed = orders.commands.emplace_back(press.button());
        if (auto* action = std::get_if<command::Press>(&pressed)) {
            action->target = target;
            action->aim = aim;
        }
    }
    if (const OrderField release = field("release")) {
        const command::Any button = release.button();
        if (const auto* action = std::get_if<command::Press>(&button)) {
            orders.commands.emplace_back(command::Release{action->action});
        }
    }
    if (const OrderField ticks = field("ticks")) {
        orders.ticks = static_cast<int>(ticks.whole(1, max_replay_ticks));
    }
    return orders;
}

} // namespace riposte::game
