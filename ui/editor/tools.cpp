#include "ui/editor/tools.h"

#include "support/lists.h"
#include "support/spelling.h"
#include "ui/editor/values.h"

#include <array>
#include <fmt/format.h>

namespace riposte::ui::editor {
namespace {

constexpr sim::EnumTable<Tool, ToolFacts> tool_facts{
    ToolFacts{"Select", "V", "", Form::spot, "Drag a thing to move it, or its grips to resize it"},
    ToolFacts{"Wall", "1", "obstacles", Form::rectangle,
              "Drag out a wall, which stops walkers, blows and shots"},
    ToolFacts{"Water", "2", "obstacles", Form::rectangle,
              "Drag out water, which fighters can be pushed into"},
    ToolFacts{"Pit", "3", "obstacles", Form::rectangle,
              "Drag out a pit, which fighters can be pushed into"},
    ToolFacts{"Zone", "4", "zones", Form::rectangle, "Drag out a patch of special ground"},
    ToolFacts{"Circle", "5", "zones", Form::circle, "Drag out a round zone from its middle"},
    ToolFacts{"Door", "6", "doors", Form::door, "Click near an edge of the room"},
    ToolFacts{"Prop", "7", "props", Form::spot, "Click to stand the chosen prop there"},
    ToolFacts{"Lever", "8", "fixtures", Form::spot,
              "Click to place a lever, which unlocks the room's doors"},
    ToolFacts{"Brazier", "9", "fixtures", Form::spot,
              "Click to place a brazier, which tips over into a hazard"},
    ToolFacts{"Ally", "A", "party", Form::spot,
              "Click to add to the party; its first is the player"},
    ToolFacts{"Foe", "F", "enemies", Form::spot, "Click to add a foe"}};

const yaml::Type& entity_type(const Desk& desk) {
    return *type_at(desk, KeyPath{"encounters", "1", "party", "1", "entity"});
}

// The id of a new row, for a thing that must name one in a pack that has none.
std::string stand_in(Desk& desk, const std::string& table, const std::string& id) {
    add_row(desk, table, {keyed("id", yaml::word_data(id))});
    return id;
}

// A room that has no fight gets one.
KeyPath add_spawn(Desk& desk, Tool tool, Data at) {
    std::string entity = entity_for(desk, tool);
    entity = entity.empty() ? stand_in(desk, "entities", "fighter") : entity;
    Data spawn = yaml::map_data({{"entity", yaml::word_data(entity)}, {"at", std::move(at)}});
    const std::string& room = desk.picks.sight.room;
    KeyPath encounter = encounter_on_show(desk);
    if (encounter.empty()) {
        const std::string id = unused_id(child_of(desk.view.pack, "encounters"), room);
        encounter =
            add_row(desk, "encounters",
                    {keyed("id", yaml::word_data(id)), keyed("room", yaml::word_data(room))});
    } else if (const std::vector<std::string> rooms = rooms_of(value_at(desk, encounter));
               !rooms.empty() && folded_id(rooms.front()) != folded_id(room)) {
        spawn.items.push_back(keyed("room", yaml::word_data(room)));
    }
    return add_last(desk, yaml::path_below(encounter, facts_of(tool).list), std::move(spawn));
}

// The prop or the entity that the tool places.
float draw_tool_choice(Desk& desk, const Row& line) {
    EditorPicks& picks = desk.picks;
    const bool of_props = picks.tool == Tool::prop;
    if (!of_props && !places_spawns(picks.tool)) {
        return 0;
    }
    const std::vector<std::string> names = of_props ? choices_for(desk, {yaml::Kind::id}, "prop")
                                                    : choices_for(desk, entity_type(desk), "");
    std::string& chosen = of_props ? picks.prop : picks.tool == Tool::ally ? picks.ally : picks.foe;
    if (const auto picked =
            line.part(0, 130).choice("placing", of_props ? chosen : entity_for(desk, picks.tool),
                                     names, {}, &picks.option_filter)) {
        chosen = names[*picked];
    }
    return 136;
}

// The other fights in this room, and the other rooms of this fight.
void draw_sight_choice(Desk& desk, const Row& cell) {
    EditorPicks& picks = desk.picks;
    const std::vector<Data>& encounters = child_of(desk.view.pack, "encounters").items;
    std::vector<std::string> labels;
    std::vector<EditorSight> sights;
    std::string shown = "no fight here yet";
    for (std::size_t next = 0; next < encounters.size(); ++next) {
        const std::vector<std::string> rooms = rooms_of(encounters[next]);
        for (const std::string& room : rooms.empty() ? std::vector<std::string>{""} : rooms) {
            const bool is_here = folded_id(room) == folded_id(picks.sight.room);
            if (next == picks.sight.encounter || (is_here && !room.empty())) {
                labels.push_back(child_of(encounters[next], "id").text +
                                 (rooms.size() > 1 ? " · " + room : ""));
                sights.push_back({room, next});
                shown = next == picks.sight.encounter && is_here ? labels.back() : shown;
            }
        }
    }
    if (const auto picked = cell.choice("fight", shown, labels, {}, &picks.option_filter)) {
        picks.sight = sights[*picked];
        select_path(picks, encounter_on_show(desk));
    }
    cell.tip("The fight whose fighters are shown, and that Play and Sweep take");
}

} // namespace

const ToolFacts& facts_of(Tool tool) {
    return tool_facts[tool];
}

bool places_spawns(Tool tool) {
    return tool == Tool::ally || tool == Tool::foe;
}

bool can_use(const Desk& desk, Tool tool) {
    return tool == Tool::select || !room_on_show(desk).empty() ||
           (places_spawns(tool) && desk.picks.sight.encounter);
}

std::string entity_for(const Desk& desk, Tool tool) {
    const std::string& chosen = tool == Tool::ally ? desk.picks.ally : desk.picks.foe;
    const std::vector<std::string> known = choices_for(desk, entity_type(desk), "");
    const std::vector<Data>& own = child_of(desk.view.pack, "entities").items;
    if (contains(known, chosen) || known.empty()) {
        return known.empty() ? "" : chosen;
    }
    return own.empty() ? known.front()
                       : child_of(tool == Tool::ally ? own.front() : own.back(), "id").text;
}

KeyPath add_thing(Desk& desk, Tool tool, const Thing& thing) {
    Data place = place_data(thing.form, thing.box);
    if (places_spawns(tool)) {
        return add_spawn(desk, tool, std::move(place));
    }
    const KeyPath list = yaml::path_below(room_on_show(desk), facts_of(tool).list);
    Data written = yaml::map_data();
    if (tool == Tool::prop) {
        written.items.push_back(keyed("prop", yaml::word_data(desk.picks.prop)));
    } else if (list.back() == "obstacles" || list.back() == "fixtures") {
        written.items.push_back(keyed("kind", yaml::word_data(std::string(sim::name_of(tool)))));
    }
    written.items.push_back(keyed(thing.key, std::move(place)));
    if (list.back() == "zones") {
        written.items.push_back(keyed("tags", yaml::list_data({yaml::word_data("slick")})));
    } else if (tool == Tool::brazier) {
        const std::vector<std::string> hazards =
            choices_for(desk, *type_at(desk, KeyPath{"rooms", "1", "fixtures", "1", "hazard"}), "");
        written.items.push_back(
            keyed("hazard", yaml::word_data(hazards.empty() ? stand_in(desk, "hazards", "coals")
                                                            : hazards.front())));
    }
    return add_last(desk, list, std::move(written));
}

void pick_tool_by_key(Desk& desk, char key) {
    for (const Tool tool : sim::values_of<Tool>) {
        if (facts_of(tool).key[0] == key && can_use(desk, tool)) {
            desk.picks.tool = tool;
        }
    }
}

void draw_tools(Desk& desk) {
    EditorPicks& picks = desk.picks;
    desk.pen.grid<Tool>(sim::count_of<Tool>, 22, [&](const Row& cell, Tool tool) {
        const ToolFacts& facts = facts_of(tool);
        const Row face = cell.part(0, cell.width - 2);
        if (face.button(facts.label,
                        can_use(desk, tool) ? lit_if(tool == picks.tool) : Lit::disabled)) {
            picks.tool = tool;
        }
        face.tip(can_use(desk, tool)
                     ? fmt::format("{} (key {})", facts.help, facts.key)
                     : "This needs a room of this pack's own. The + beside rooms makes one");
    });
    const Row line = desk.pen.row(21);
    const float x = draw_tool_choice(desk, line);
    line.text(x + 2, facts_of(picks.tool).help,
              {.colour = tint::quiet, .room = line.width - x - 276});
    draw_sight_choice(desk, line.part(line.width - 270, 168));

    constexpr std::array snaps{0, 100, 250, 500, 1000};
    const auto words_for = [](int step) {
        return step == 0 ? std::string("no snap") : fmt::format("snap {} m", step / 1000.0);
    };
    if (const auto picked =
            line.part(line.width - 99, 97)
                .choice("snap", words_for(picks.snap.value), mapped(snaps, words_for))) {
        picks.snap = {snaps.at(*picked)};
    }
}

} // namespace riposte::ui::editor
