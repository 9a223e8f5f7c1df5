// Every field of the selected fighter, through the same lists that save and diff it.
#include "sim/rules/rules.h"
#include "sim/state/world.h"
#include "ui/inspector/panels.h"

namespace riposte::ui::inspector {
namespace {

struct FieldLine {
    std::string path;
    std::string value;
};

// A `value_text` for a type makes it one line; any other record or array is taken apart.
std::string value_text(const Desk& /*desk*/, sim::Ticks ticks) {
    if (ticks == sim::long_ago || ticks == sim::forever) {
        return ticks == sim::forever ? "forever" : "never";
    }
    return std::to_string(ticks.value);
}
std::string value_text(const Desk& /*desk*/, sim::Length length) {
    return metres_text(length) + " m";
}
std::string value_text(const Desk& /*desk*/, sim::Vec2 place) {
    return place_text(place);
}
std::string value_text(const Desk& /*desk*/, sim::Heading heading) {
    return fmt::format("{}, {}", heading.x, heading.y);
}
std::string value_text(const Desk& desk, sim::FighterId fighter) {
    return tag_of(desk, fighter);
}
std::string value_text(const Desk& /*desk*/, sim::BlowId blow) {
    return std::to_string(blow.value);
}
template <class Enum> std::string value_text(const Desk& /*desk*/, sim::Flags<Enum> flags) {
    return words_of(flags);
}
template <class Value>
    requires std::is_integral_v<Value> || std::is_enum_v<Value>
std::string value_text(const Desk& /*desk*/, Value value) {
    if constexpr (std::is_same_v<Value, bool>) {
        return value ? "true" : "false";
    } else if constexpr (sim::NamedEnum<Value>) {
        return std::string(sim::name_of(value));
    } else {
        return std::to_string(static_cast<std::int64_t>(value));
    }
}

template <class RowId, class Table> std::string row_text(RowId id, const Table& table) {
    return id.index() < table.size() ? table[id.index()].id : std::to_string(id.value);
}
template <class Table> std::string value_text(const Desk& desk, sim::Id<Table> id) {
    using RowId = sim::Id<Table>;
    const sim::Rules* const rules = desk.view.rules;
    if (!id) {
        return "none";
    }
    if constexpr (std::is_same_v<RowId, sim::EntityId>) {
        return row_text(id, desk.stage.actors);
    } else if constexpr (std::is_same_v<RowId, sim::ManeuverId>) {
        return row_text(id, desk.stage.maneuvers);
    } else if constexpr (std::is_same_v<RowId, sim::RoomId>) {
        return row_text(id, desk.stage.rooms);
    } else if constexpr (std::is_same_v<RowId, sim::WeaponId>) {
        return rules != nullptr ? row_text(id, rules->weapons) : std::to_string(id.value);
    } else if constexpr (std::is_same_v<RowId, sim::ArmorId>) {
        return rules != nullptr ? row_text(id, rules->armor) : std::to_string(id.value);
    } else {
        return std::to_string(id.value);
    }
}

template <class Value>
void list_fields(const Desk& desk, const std::string& path, const Value& value,
                 std::vector<FieldLine>& lines) {
    if constexpr (requires { value_text(desk, value); }) {
        if (mentions(path, desk.picks.field_filter)) {
            lines.push_back({path, value_text(desk, value)});
        }
    } else if constexpr (sim::Record<Value>) {
        sim::for_each_field(value, [&](std::string_view name, const auto& field) {
            list_fields(desk, (path.empty() ? "" : path + ".") + std::string(name), field, lines);
        });
    } else {
        for (std::size_t index = 0; index < value.size(); ++index) {
            list_fields(desk, fmt::format("{}[{}]", path, index), value[index], lines);
        }
    }
}

} // namespace

void draw_fields(Desk& desk) {
    const Row title = desk.pen.row(19);
    title.text(0, tag_of(desk, desk.picks.fighter), {.face = Face::bold, .room = 160});
    title.part(168, title.width - 168).field("field filter", "filter…", desk.picks.field_filter);
    std::vector<FieldLine> lines;
    if (const sim::Fighter* const fighter = fighter_of(desk, desk.picks.fighter)) {
        list_fields(desk, "", *fighter, lines);
    } else if (const sim::Figure* const figure = sim::find_figure(desk.now, desk.picks.fighter)) {
        list_fields(desk, "", *figure, lines);
    }
    desk.pen.scrolling("fields", desk.pen.height_left(), [&] {
        desk.pen.rows(lines.size(), 15, [&](std::size_t index) {
            const Row row = desk.pen.striped_row(index, 15);
            row.text(0, lines[index].path, {.colour = tint::quiet, .room = 168});
            row.text(172, lines[index].value);
        });
    });
}

} // namespace riposte::ui::inspector
