#include "sim/systems/outcome.h"

#include "sim/systems/participation.h"
#include "sim/systems/states.h"

#include <algorithm>

namespace riposte::sim {
namespace {

template <class Test> bool any_player(const Context& c, Test test) {
    return std::ranges::any_of(c.scratch.players,
                               [&](const Fighter* player) { return test(*player); });
}

bool objective_met(const Context& c, const Objective& objective) {
    switch (objective.kind) {
    case ObjectiveKind::survive:
    case ObjectiveKind::protect:
        return objective.duration.value > 0 && c.now >= objective.duration;
    case ObjectiveKind::reach:
        return any_player(c, [&](const Fighter& player) {
            return can_be_hurt(player) && player.room == objective.room;
        });
    case ObjectiveKind::perform:
        return c.world.progress.feats >= objective.count;
    case ObjectiveKind::defeat_all:
        break;
    }
    return false;
}

bool is_field_won(const Context& c, const Objective& objective) {
    const bool any_standing = std::ranges::any_of(
        c.scratch.present, [](const auto& sides) { return sides[index_of(Side::enemies)] > 0; });
    // With no foes to begin with, only the objective can win it.
    return !any_standing && enemies_left(c.world) == 0 &&
           (objective.kind == ObjectiveKind::defeat_all || !c.world.casualties.empty());
}

// Every player has run from a fight, and nobody has come after them for a while.
bool has_got_away(Context& c) {
    const bool in_it = any_player(c, [&](const Fighter& player) {
        const bool resting = player.terrain.has(Terrain::safe) && player.hp < player.max_hp;
        return can_be_hurt(player) &&
               (!player.traits.has(Trait::ran) || resting || faces_foes(c, player));
    });
    if (in_it || !any_player(c, can_be_hurt) ||
        std::ranges::any_of(c.world.fighters, [](const Fighter& foe) {
            return is_fighting(foe) && foe.mind.quarry;
        })) {
        c.world.progress.clear_since = c.now;
    }
    return c.now - c.world.progress.clear_since >= c.tuning.escape_ticks;
}

Outcome verdict(Context& c) {
    const Objective& objective = encounter_of(c.rules, c.world).objective;
    const Fighter* ward = find_fighter(c.world, c.world.progress.ward);
    if (ward != nullptr && ward->presence == Presence::down) {
        return Outcome::defeat;
    }
    // A watcher may still join in, unless it has dropped out.
    if (!any_player(c, [](const Fighter& player) {
            return is_fighting(player) && (can_be_hurt(player) || is_played(player));
        })) {
        const bool got_out =
            any_player(c, [](const Fighter& player) { return player.presence == Presence::gone; });
        return got_out || c.scratch.players.empty() ? Outcome::escaped : Outcome::defeat;
    }
    if ((any_player(c, can_be_hurt) && objective_met(c, objective)) || is_field_won(c, objective)) {
        return Outcome::victory;
    }
    return objective.kind == ObjectiveKind::defeat_all && has_got_away(c) ? Outcome::escaped
                                                                          : Outcome::unfinished;
}

void lower_weapons(Context& c) {
    for (Fighter& fighter : c.world.fighters) {
        fighter.controls = {.move = is_played(fighter) ? fighter.controls.move : Heading{}};
        fighter.next_step = {};
        stop_autoattack(c, fighter);
        if (fighter.doing.activity == Activity::windup) {
            stand_idle(c, fighter);
        }
    }
    for (Zone& zone : c.world.zones) {
        zone.blow = {};
    }
    c.world.projectiles.clear();
    c.world.bursts.clear();
}

} // namespace

int enemies_left(const World& world) {
    int left = 0;
    for (const Fighter& fighter : world.fighters) {
        left += fighter.side == Side::enemies && is_fighting(fighter) ? 1 : 0;
    }
    for (const Arrival& wave : world.arrivals) {
        left += wave.side == Side::enemies ? wave.count : 0;
    }
    return left;
}

void judge_outcome(Context& c) {
    c.world.progress.outcome = verdict(c);
    if (is_over(c.world)) {
        lower_weapons(c);
        emit(c, cue::FightEnded{c.world.progress.outcome}, nullptr, nullptr);
    }
}

} // namespace riposte::sim
