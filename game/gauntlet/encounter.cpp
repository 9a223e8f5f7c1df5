// A plan as an ordinary encounter, both as a pack's text and as the row that it compiles to.
#include "game/content/hash.h"
#include "game/gauntlet/fight.h"
#include "game/gauntlet/lookup.h"
#include "game/gauntlet/plan.h"
#include "support/error.h"
#include "support/json.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <fmt/format.h>

namespace riposte::game::gauntlet {
namespace {

const Plan& plan_in_hand(const Run& run) {
    if (!run.fight) {
        throw BadInput("this run has not come to a fight");
    }
    return *run.fight;
}

std::string encounter_id_for(const Pack& pack, const Run& run) {
    std::string id = fmt::format("fight_{}", run.fights.size() + 1);
    while (position_of_id(mapped(pack.rules.encounters, &sim::Encounter::id), id)) {
        id += 'x';
    }
    return id;
}

sim::EncounterKind encounter_kind(const Plan& plan) {
    return plan.kind == NodeKind::boss ? sim::EncounterKind::boss : sim::EncounterKind::fight;
}

std::vector<sim::StatusId> status_rows(const Pack& pack, const Ids& ids) {
    return mapped(ids, [&](const std::string& id) { return status_id(pack, id); });
}

sim::Spawn spawn_row(const Pack& pack, const Wave& wave) {
    sim::Spawn spawn{.entity = entity_id(pack, wave.entity),
                     .count = wave.count,
                     .room = room_id(pack, wave.room),
                     .position = wave.at,
                     .delay = {wave.delay_ticks}};
    std::ranges::copy(status_rows(pack, wave.statuses), spawn.statuses.begin());
    return spawn;
}

sim::Encounter encounter_row(const Pack& pack, const Plan& plan, const std::string& id) {
    const auto as_spawn = [&](const Wave& wave) { return spawn_row(pack, wave); };
    const bool protects = plan.objective == sim::ObjectiveKind::protect;
    return {.id = id,
            .kind = encounter_kind(plan),
            .rooms =
                mapped(plan.rooms, [&](const std::string& room) { return room_id(pack, room); }),
            .party = mapped(plan.party, as_spawn),
            .enemies = mapped(plan.foes, as_spawn),
            .objective = {.kind = plan.objective,
                          .duration = {plan.duration_ticks},
                          .ward = protects ? entity_id(pack, plan.objective_id) : sim::EntityId{},
                          .room = protects ? sim::RoomId{} : room_id(pack, plan.objective_id),
                          .feat = plan.feat,
                          .count = plan.feats},
            .statuses = status_rows(pack, plan.statuses),
            .party_statuses = status_rows(pack, plan.party_statuses),
            .enemy_statuses = status_rows(pack, plan.foe_statuses)};
}

Json spawn_keys(const Wave& wave) {
    Json keys{{"entity", wave.entity},
              {"count", wave.count},
              {"delay_ticks", wave.delay_ticks},
              {"statuses", wave.statuses}};
    if (!wave.room.empty()) {
        keys["room"] = wave.room;
    }
    if (wave.at) {
        keys["at"] = Ids{decimal_text(wave.at->x.value, 3), decimal_text(wave.at->y.value, 3)};
    }
    return keys;
}

Json objective_keys(const Plan& plan) {
    using enum sim::ObjectiveKind;
    Json keys{{"kind", sim::name_of(plan.objective)}};
    if (plan.objective == survive || plan.objective == protect) {
        keys["duration_ticks"] = plan.duration_ticks;
    }
    if (plan.objective == protect || plan.objective == reach) {
        keys[plan.objective == protect ? "ward" : "room"] = plan.objective_id;
    }
    if (plan.objective == perform) {
        keys["feat"] = sim::name_of(plan.feat);
        keys["count"] = plan.feats;
    }
    return keys;
}

Fight fight_in(Pack pack, const Run& run) {
    const Plan& plan = plan_in_hand(run);
    sim::Setup setup{.encounter = sim::EncounterId::at(pack.rules.encounters.size()),
                     .seed = plan.seed};
    sim::Encounter row = encounter_row(pack, plan, encounter_id_for(pack, run));
    // On Turns a choice shows its exact result first, which takes metered rolls.
    if (run.start.turns) {
        row.metered = true;
    }
    pack.stage.encounters.push_back({.id = row.id,
                                     .name = plan.name,
                                     .goal = plan.goal,
                                     .music = plan.music,
                                     .kind = row.kind,
                                     .rooms = row.rooms});
    pack.rules.encounters.push_back(std::move(row));
    for (std::size_t player = 0; player < run.party.size(); ++player) {
        if (!run.party[player].away) {
            setup.party.push_back(loadout_of(pack, run, run.party[player]));
            setup.party.back().player = player == 0 ? sim::PlayerId{} : sim::PlayerId::at(player);
        }
    }
    return {std::make_shared<const Pack>(std::move(pack)), std::move(setup)};
}

} // namespace

// JSON is YAML too.
std::string encounter_entry(const Plan& plan, const std::string& id, bool metered) {
    Json keys{{"id", id},
              {"name", plan.name},
              {"kind", sim::name_of(encounter_kind(plan))},
              {"goal", plan.goal},
              {"rooms", plan.rooms},
              {"party", json_list(plan.party, spawn_keys)},
              {"enemies", json_list(plan.foes, spawn_keys)},
              {"objective", objective_keys(plan)},
              {"statuses", plan.statuses},
              {"party_statuses", plan.party_statuses},
              {"enemy_statuses", plan.foe_statuses}};
    if (!plan.music.empty()) {
        keys["music"] = plan.music;
    }
    if (metered) {
        keys["rolls"] = "metered";
    }
    return "  - " + json_line(keys) + '\n';
}

Fight fight_of(const Pack& pack, const Run& run) {
    const std::string text =
        "encounters:\n" +
        encounter_entry(plan_in_hand(run), encounter_id_for(pack, run), run.start.turns);
    Pack copy = pack;
    copy.source.added.push_back(text);
    copy.hash = content::hash_bytes(std::to_string(pack.hash) + text);
    return fight_in(std::move(copy), run);
}

Fight quick_fight_of(const Pack& pack, const Run& run) {
    return fight_in({.rules = pack.rules,
                     .stage = pack.stage,
                     .story = pack.story,
                     .gauntlet = pack.gauntlet,
                     .status_paths = pack.status_paths,
                     .maneuver_paths = pack.maneuver_paths},
                    run);
}

} // namespace riposte::game::gauntlet
