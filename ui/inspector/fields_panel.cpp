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
std::string value_text(const Context& /*context*/, sim::Ticks ticks) {
    if (ticks == sim::long_ago || ticks == sim::forever) {
        return ticks == sim::forever ? "forever" : "never";
    }
    return std::to_string(ticks.value);
}
std::string value_text(const Context& /*context*/, sim::Length length) {
    return metres_text(length) + " m";
}
std::string value_text(const Context& /*context*/, sim::Vec2 place) {
    return place_text(place);
}
std::string value_text(const Context& /*context*/, sim::Heading heading) {
    return fmt::format("{}, {}", heading.x, heading.y);
}
std::string value_text(const Context& context, sim::FighterId fighter) {
    return tag_of(context, fighter);
}
std::string value_text(const Context& /*context*/, sim::BlowId blow) {
    return std::to_string(blow.value);
}
template <class Enum> std::string value_text(const Context& /*context*/, sim::Flags<Enum> flags) {
    return words_of(flags);
}
template <class Value>
    requires std::is_integral_v<Value> || std::is_enum_v<Value>
std::string value_text(const Context& /*context*/, Value value) {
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
template <class Table> std::string value_text(const Context& context, sim::Id<Table> id) {
    using RowId = sim::Id<Table>;
    const sim::Rules* const rules = context.view.rules;
    if (!id) {
        return "none";
    }
    if constexpr (std::is_same_v<RowId, sim::EntityId>) {
        return row_text(id, context.stage.actors);
    } else if constexpr (std::is_same_v<RowId, sim::ManeuverId>) {
        return row_text(id, context.stage.maneuvers);
    } else if constexpr (std::is_same_v<RowId, sim::RoomId>) {
        return row_text(id, context.stage.rooms);
    } else if constexpr (std::is_same_v<RowId, sim::WeaponId>) {
        return rules != nullptr ? row_text(id, rules->weapons) : std::to_string(id.value);
    } else if constexpr (std::is_same_v<RowId, sim::ArmorId>) {
        return rules != nullptr ? row_text(id, rules->armor) : std::to_string(id.value);
    } else {
        return std::to_string(id.value);
    }
}

template <class Value>
void list_fields(const Context& context, const std::string& path, const Value& value,
                 std::vector<FieldLine>& lines) {
    if constexpr (requires { value_text(context, value); }) {
        if (mentions(path, context.picks.field_filter)) {
            lines.push_back({path, value_text(context, value)});
        }
    } else if constexpr (sim::Record<Value>) {
        sim::for_each_field(value, [&](std::string_view name, const auto& field) {
            list_fields(context, (path.empty() ? "" : path + ".") + std::string(name), field,
                        lines);
        });
    } else {
        for (std::size_t index = 0; index < value.size(); ++index) {
            list_fields(context, fmt::format("{}[{}]", path, index), value[index], lines);
        }
    }
}

} // namespace

void draw_fields(Context& context) {
    const Row title = context.pen.row(19);
    title.text(0, tag_of(context, context.picks.fighter), {.face = Face::bold, .room = 160});
    title.part(168, title.width - 168).field("field filter", "filter…", context.picks.field_filter);
    std::vector<FieldLine> lines;
    if (const sim::Fighter* const fighter = fighter_of(context, context.picks.fighter)) {
        list_fields(context, "", *fighter, lines);
    } else if (const sim::Figure* const figure =
                   sim::find_figure(context.now, context.picks.fighter)) {
        list_fields(context, "", *figure, lines);
    }
    context.pen.scrolling("fields", context.pen.height_left(), [&] {
        context.pen.rows(lines.size(), 15, [&](std::size_t index) {
            const Row row = context.pen.striped_row(index, 15);
            row.text(0, lines[index].path, {.colour = tint::quiet, .room = 168});
            row.text(172, lines[index].value);
        });
    });
}

} // namespace riposte::ui::inspector
