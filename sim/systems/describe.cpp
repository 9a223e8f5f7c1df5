#include "sim/systems/describe.h"

#include "sim/rules/formulas.h"
#include "sim/step.h"
#include "sim/systems/ground.h"
#include "sim/systems/interact.h"
#include "sim/systems/maneuvers.h"
#include "sim/systems/outcome.h"
#include "sim/systems/tells.h"
#include "sim/systems/upkeep.h"

#include <algorithm>

namespace riposte::sim {
namespace {

Ticks time_left(Ticks until, Ticks now) {
    return std::max(Ticks{}, until - now);
}

Figure figure_of(const Rules& rules, const Fighter& fighter, Ticks now) {
    const Doing& doing = fighter.doing;
    const bool in_stance = doing.activity == Activity::guard || doing.activity == Activity::brace;
    return {.id = fighter.id,
            .target = fighter.target,
            .position = fighter.position,
            .facing = fighter.facing,
            .moving = fighter.traits.has(Trait::walking) ? fighter.controls.move : Heading{},
            .radius = fighter.radius,
            .activity_elapsed = now - doing.since,
            .activity_length =
                in_stance || doing.activity == Activity::idle ? Ticks{} : doing.until - doing.since,
            .hp = fighter.hp,
            .max_hp = fighter.max_hp,
            .entity = fighter.entity,
            .room = fighter.room,
            .player = fighter.player,
            .weapon = wielded(fighter),
            .maneuver = doing.maneuver,
            .states = fighter.states,
            .engagement = fighter.engagement,
            .morale = static_cast<std::uint8_t>(fighter.morale),
            .phase = fighter.phase,
            .side = fighter.side,
            .status = fighter.status,
            .activity = doing.activity,
            .action = doing.action,
            .intent = fighter.mind.intent,
            .participation = fighter.participation,
            .hit_style = hit_style(fighter.stats),
            .buffered = fighter.controls.pressed,
            .invulnerable = now < fighter.timers.iframes_until,
            .braced = is_braced(fighter),
            .readable = in_stance && now + Ticks{1} - doing.since < rules.tuning.stance_read_ticks,
            .disarmed = is_disarmed(fighter)};
}

Telegraph telegraph_of(const Rules& rules, const World& world, const Fighter& fighter) {
    const Doing& doing = fighter.doing;
    const Ticks now = world.progress.tick;
    const TellKind kind = tell_kind(rules, fighter);
    const Fighter* target = find_fighter(world, doing.target);
    // A shot is read as it arrives, so its flight counts too.
    const bool flies = kind == TellKind::shot && target != nullptr;
    const Ticks flight{flies ? distance(doing.area.origin, target->position).value *
                                   ticks_per_second / rules.tuning.missile_speed.value
                             : 0};
    const Ticks window =
        target != nullptr ? read_window(rules.tuning, *target) : rules.tuning.read_ticks;
    return {.blow = doing.blow,
            .source = fighter.id,
            .target = doing.target,
            .area = doing.area,
            .landing = doing.landing,
            .elapsed = now - doing.since,
            .length = doing.until - doing.since,
            .room = fighter.room,
            .maneuver = doing.maneuver,
            .kind = kind,
            .side = fighter.side,
            .locked = is_locked(rules.tuning, fighter, now + Ticks{1}),
            .readable = kind != TellKind::unguardable && kind != TellKind::support &&
                        doing.until + flight - (now + Ticks{1}) < window};
}

Telegraph telegraph_of(const Rules& rules, const Zone& zone, Ticks now) {
    const Hazard& hazard = rules.hazards[zone.hazard.index()];
    return {.blow = zone.blow,
            .area = zone.area,
            .elapsed = hazard_phase(hazard, zone, now),
            .length = hazard.windup,
            .room = zone.room,
            .kind = TellKind::hazard,
            .side = zone.spares ? zone.spared : Side::enemies,
            .locked = true};
}

ManeuverSlot slot_of(const Rules& rules, const World& world, const Fighter& fighter,
                     std::size_t slot) {
    const ManeuverId id = fighter.maneuvers[slot];
    if (!id) {
        return {.refusal = Refusal::no_maneuver};
    }
    const Maneuver& maneuver = rules.maneuvers[id.index()];
    Refusal refusal = own_refusal(rules, fighter, slot, world.progress.tick + Ticks{1});
    const Fighter* target = find_fighter(world, fighter.target);
    if (refusal == Refusal::none && maneuver.aim == Aim::enemy && target != nullptr &&
        can_target(fighter, *target)) {
        refusal = target_refusal(rules, maneuver, fighter, target);
    }
    return {id, refusal, time_left(fighter.timers.maneuver_at[slot], world.progress.tick),
            maneuver.cooldown};
}

PlayerPanel panel_of(const Rules& rules, const World& world, const Fighter& fighter) {
    const Ticks now = world.progress.tick;
    PlayerPanel panel{.player = fighter.player,
                      .fighter = fighter.id,
                      .stamina = stamina_points(fighter),
                      .max_stamina = rules.tuning.stamina_max,
                      .combo = fighter.combo,
                      .swing_in = time_left(fighter.timers.swing_at, now),
                      .swing_interval = attack_interval(rules, fighter),
                      .flee_window_left = time_left(fighter.timers.flee_window_until, now),
                      .autoattack = fighter.autoattack,
                      .prompt = is_fighting(fighter) && !is_over(world)
                                    ? interaction_for(rules, world, fighter).prompt
                                    : Prompt::none,
                      .granted = fighter.granted,
                      .has_reaction = fighter.traits.has(Trait::has_reaction),
                      .readied = fighter.traits.has(Trait::readied),
                      .away = fighter.traits.has(Trait::away),
                      .meters = fighter.meters};
    for (std::size_t slot = 0; slot < maneuver_slots; ++slot) {
        panel.maneuvers[slot] = slot_of(rules, world, fighter, slot);
    }
    const std::vector<ResourceId>& held = entity_of(rules, fighter).resources;
    for (std::size_t slot = 0; slot < held.size(); ++slot) {
        panel.resources[slot] = {held[slot], fighter.resources[slot]};
    }
    return panel;
}

ObjectiveView objective_of(const Rules& rules, const World& world) {
    const Objective& objective = encounter_of(rules, world).objective;
    const bool performs = objective.kind == ObjectiveKind::perform;
    const int goal = performs ? objective.count : objective.duration.value;
    return {objective.kind,
            std::min(goal, performs ? world.progress.feats : world.progress.tick.value), goal,
            objective.room, world.progress.ward};
}

} // namespace

void describe_into(const Rules& rules, const World& world, Choreography& out) {
    const Progress& progress = world.progress;
    out.tick = progress.tick;
    out.round = progress.tick.value / round_length(rules.tuning).value + 1;
    out.enemies_left = enemies_left(world);
    out.encounter = progress.encounter;
    out.outcome = progress.outcome;
    out.metered = progress.metered;
    out.objective = objective_of(rules, world);
    out.rooms = world.rooms;
    out.figures.resize(world.fighters.size());
    out.telegraphs.clear();
    out.missiles.clear();
    out.zones.clear();
    out.players.clear();
    Figure* figure = out.figures.data();
    for (const Fighter& fighter : world.fighters) {
        *figure++ = figure_of(rules, fighter, progress.tick);
        if (fighter.doing.activity == Activity::windup) {
            out.telegraphs.push_back(telegraph_of(rules, world, fighter));
        }
        if (fighter.player) {
            out.players.push_back(panel_of(rules, world, fighter));
        }
    }
    for (const Projectile& shot : world.projectiles) {
        out.missiles.push_back(shot.missile);
    }
    for (const Zone& zone : world.zones) {
        if (zone.blow) {
            out.telegraphs.push_back(telegraph_of(rules, zone, progress.tick));
        }
        if (zone.until != forever) {
            out.zones.push_back(zone);
        }
    }
}

Choreography describe(const Rules& rules, const World& world) {
    Choreography out;
    describe_into(rules, world, out);
    return out;
}

} // namespace riposte::sim
