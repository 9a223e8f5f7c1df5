// A plan that comes from a save or a host may not fit the pack.
#include "game/content/keys/keys.h"
#include "game/gauntlet/lookup.h"
#include "game/gauntlet/plan.h"
#include "support/lists.h"

namespace riposte::game::gauntlet {
namespace {

bool has_statuses(const Pack& pack, const Ids& ids) {
    return std::ranges::all_of(
        ids, [&](const std::string& id) { return static_cast<bool>(status_id(pack, id)); });
}

bool is_within(int value, int least, int most) {
    return value >= least && value <= most;
}

bool can_come(const Pack& pack, const Plan& plan, const Wave& wave) {
    const std::string& room = wave.room.empty() ? plan.rooms.front() : wave.room;
    if (!entity_id(pack, wave.entity) || !contains(plan.rooms, room)) {
        return false;
    }
    const sim::Vec2 size = pack.rules.rooms[room_id(pack, room).index()].size;
    const sim::Vec2 at = wave.at.value_or(sim::Vec2{});
    return wave.count > 0 && is_within(wave.delay_ticks, 0, content::max_ticks) &&
           wave.statuses.size() <= most_spawn_statuses && has_statuses(pack, wave.statuses) &&
           is_within(at.x.value, 0, size.x.value) && is_within(at.y.value, 0, size.y.value);
}

bool has_sound_objective(const Plan& plan) {
    using enum sim::ObjectiveKind;
    return is_within(plan.duration_ticks, plan.objective == survive ? 1 : 0, content::max_ticks) &&
           is_within(plan.feats, 1, 1000) && (plan.objective != defeat_all || !plan.foes.empty()) &&
           (plan.objective != protect || contains(plan.party, plan.objective_id, &Wave::entity)) &&
           (plan.objective != reach || contains(plan.rooms, plan.objective_id));
}

} // namespace

bool can_be_fought(const Pack& pack, const Plan& plan) {
    const auto is_room = [&](const std::string& id) {
        return static_cast<bool>(room_id(pack, id));
    };
    if (plan.rooms.empty() || plan.party.empty() || !std::ranges::all_of(plan.rooms, is_room)) {
        return false;
    }
    std::int64_t heads = 0;
    for (const std::vector<Wave>* side : {&plan.party, &plan.foes}) {
        for (const Wave& wave : *side) {
            heads += wave.count;
            if (!can_come(pack, plan, wave)) {
                return false;
            }
        }
    }
    return heads <= static_cast<std::int64_t>(sim::max_encounter_fighters) &&
           plan.party.front().delay_ticks == 0 && has_sound_objective(plan) &&
           has_statuses(pack, plan.statuses) && has_statuses(pack, plan.party_statuses) &&
           has_statuses(pack, plan.foe_statuses);
}

} // namespace riposte::game::gauntlet
