#include "sim/systems/describe.h"

#include "sim/rules/formulas.h"
#include "sim/step.h"
#include "sim/systems/aiming.h"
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

std::uint8_t gathered_percent(const Tuning& tuning, const Fighter& fighter, Ticks now) {
    if (fighter.traits.has(Trait::gathered)) {
        return 100;
    }
    const bool gathers = fighter.doing.activity == Activity::brace && !fighter.player;
    return static_cast<std::uint8_t>(
        gathers ? std::min(now - fighter.doing.since, tuning.gather_ticks).value * 99 /
                      tuning.gather_ticks.value
                : 0);
}

Figure figure_of(const Rules& rules, const Fighter& fighter, Ticks now) {
    const Doing& doing = fighter.doing;
    const WeaponId weapon = wielded(rules, fighter);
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
            .shield = fighter.shield,
            .entity = fighter.entity,
            .room = fighter.room,
            .player = fighter.player,
            .weapon = weapon,
            .armor = fighter.armor,
            .maneuver = doing.maneuver,
            .states = fighter.states,
            .engagement = fighter.engagement,
            .morale = static_cast<std::uint8_t>(fighter.morale),
            .morale_threshold = fighter.morale_threshold,
            .gathered_percent = gathered_percent(rules.tuning, fighter, now),
            .phase = fighter.phase,
            .side = fighter.side,
            .presence = fighter.presence,
            .activity = doing.activity,
            .action = doing.action,
            .intent = fighter.mind.intent,
            .participation = fighter.participation,
            .hit_style = hit_style(fighter.stats),
            .buffered = fighter.controls.pressed,
            .invulnerable = now < fighter.timers.iframes_until,
            .braced = is_braced(fighter),
            .readable = in_stance && now + Ticks{1} - doing.since < rules.tuning.stance_read_ticks,
            .disarmed = weapon != fighter.weapon,
            .broken = is_broken(fighter),
            .finishable = is_finishable(fighter),
            .airborne = doing.airborne};
}

// With `figures` known to overlap nothing, each field is written where it belongs, with no copy.
[[gnu::noinline, gnu::flatten]] void describe_figures(const Rules& rules, const World& world,
                                                      Figure* __restrict figures) {
    for (const Fighter& fighter : world.fighters) {
        ::new (figures++) Figure(figure_of(rules, fighter, world.progress.tick));
    }
}

Telegraph telegraph_of(const Rules& rules, const World& world, const Fighter& fighter) {
    const Doing& doing = fighter.doing;
    const Ticks now = world.progress.tick;
    const TellKind kind = tell_kind(rules, fighter);
    const Fighter* target = find_fighter(world, doing.target);
    // A shot is read as it arrives, so its flight counts too.
    const bool flies = kind == TellKind::shot && target != nullptr;
    const Ticks flight =
        flies ? flight_time(rules.tuning, doing.area.origin, target->position) : Ticks{};
    const Ticks window = target != nullptr ? read_window(rules, *target) : rules.tuning.read_ticks;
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
                        doing.until + flight - (now + Ticks{1}) < window,
            .gathered = doing.gathered,
            .hits_own_side =
                hits_own_side(fighter) && kind != TellKind::support && !is_shot(rules, fighter)};
}

[[gnu::flatten]] void add_telegraphs(const Rules& rules, const World& world, const Fighter& fighter,
                                     Choreography& out) {
    out.telegraphs.push_back(telegraph_of(rules, world, fighter));
    const int shots = fighter.doing.maneuver ? shots_of(rules, fighter, fighter.doing.maneuver) : 1;
    for (int shot = 0; shot < shots && shots > 1; ++shot) {
        if (shot > 0) {
            out.telegraphs.push_back(out.telegraphs.back());
        }
        out.telegraphs.back().area = path_of_shot(rules, fighter, shot, shots);
    }
}

void add_badges(const Rules& rules, const Fighter& fighter, Choreography& out) {
    for (const HeldStatus& held : statuses_of(fighter)) {
        if (!status_row(rules, held.status).hidden) {
            out.badges.push_back({fighter.id, held.since, held.until, held.status, held.stacks});
        }
    }
}

Telegraph telegraph_of(const Burst& burst, Ticks now) {
    return {.blow = burst.blow,
            .area = burst.area,
            .elapsed = now - burst.since,
            .length = burst.until - burst.since,
            .room = burst.room,
            .kind = TellKind::hazard,
            .locked = true};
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
            cooldown_of(rules, fighter, maneuver)};
}

PlayerPanel panel_of(const Rules& rules, const World& world, const Fighter& fighter) {
    const Ticks now = world.progress.tick;
    PlayerPanel panel{.player = fighter.player,
                      .fighter = fighter.id,
                      .stamina = stamina_points(fighter),
                      .max_stamina = rules.tuning.stamina_max,
                      .combo = fighter.combo,
                      .chain = fighter.chain,
                      .swing_in = time_left(fighter.timers.swing_at, now),
                      .swing_interval = attack_interval(rules, fighter),
                      .flee_window_left = time_left(fighter.timers.flee_window_until, now),
                      .autoattack = fighter.autoattack,
                      .prompt = is_fighting(fighter) && !is_over(world)
                                    ? interaction_for(rules, world, fighter).prompt
                                    : Prompt::none,
                      .last_read = fighter.last_read,
                      .has_deck = fighter.traits.has(Trait::has_deck),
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
    for (const Card& card : world.cards) {
        (card.discarded ? panel.cards_discarded : panel.cards_to_draw) +=
            card.owner == fighter.id ? 1 : 0;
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
    out.badges.clear();
    out.telegraphs.clear();
    out.missiles.clear();
    out.zones.clear();
    out.players.clear();
    describe_figures(rules, world, out.figures.data());
    for (const Fighter& fighter : world.fighters) {
        if (fighter.doing.activity == Activity::windup) {
            add_telegraphs(rules, world, fighter, out);
        }
        if (fighter.status_count > 0 && is_fighting(fighter)) {
            add_badges(rules, fighter, out);
        }
        if (fighter.player) {
            out.players.push_back(panel_of(rules, world, fighter));
        }
    }
    for (const Projectile& shot : world.projectiles) {
        out.missiles.push_back(shot.missile);
    }
    for (const Burst& burst : world.bursts) {
        out.telegraphs.push_back(telegraph_of(burst, progress.tick));
    }
    for (const Zone& zone : world.zones) {
        if (zone.blow) {
            out.telegraphs.push_back(telegraph_of(rules, zone, progress.tick));
        }
        if (zone.until != forever || grows(zone)) {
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
