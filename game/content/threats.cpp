#include "game/content/threats.h"

#include "sim/rules/formulas.h"
#include "sim/systems/effects.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::game {
namespace {

using sim::Capability;
using sim::Event;
using sim::Payoff;
using sim::Side;

// What holds for all of an encounter's threats.
struct Setting {
    WorstCase& worst;
    const sim::Rules& rules;
    const Cast& cast;
    Ground ground;
    std::vector<Contender> players; // one in each armor
    std::vector<Threat> threats;

    Contender contender(const CastMember& member, const Guise& guise) {
        Contender result = worst.contender(cast, member, guise);
        result.fighter.terrain = ground.terrain;
        return result;
    }
};

Whom player_to(const Entrant& entrant) {
    if (entrant.is_player) {
        return Whom::self;
    }
    return entrant.side == Side::party ? Whom::allies : Whom::foes;
}

// An area is no part of a touch: a trigger's is told by itself, and any other spares players.
void add_triggers(Toll& toll, const Contender& bearer, Whom whom, sim::Flags<Event> events) {
    for (const sim::Dose& dose : bearer.statuses) {
        for (const sim::Trigger& trigger : toll.rules.statuses[dose.status.index()].triggers) {
            for (const sim::Effect& effect : trigger.effects) {
                if (events.has(trigger.when) && reached_by(effect, trigger).has(whom) &&
                    !is_an_area(effect) && !contains(toll.given, dose.status)) {
                    toll.add_effect(effect, &Harm::triggered, {dose, toll.harm.blow});
                }
            }
        }
    }
}

// Keeps the greatest harm, and the armor in which it is met. `touch` adds to a Toll.
template <class Touch>
void weigh(const Setting& setting, Threat& threat, const sim::Fighter& source, const Touch& touch) {
    for (const Contender& player : setting.players) {
        Toll toll{setting.rules, source, player.fighter};
        touch(toll, player);
        Harm harm = toll.with_ground(setting.ground);
        if (harm.total() > 0) {
            Toll own{setting.rules, player.fighter, player.fighter};
            for (const sim::Phase& phase : entity_of(setting.rules, player.fighter).phases) {
                std::ranges::for_each(phase.effects, [&](const auto& effect) {
                    own.add_effect(effect, &Harm::blow);
                });
            }
            harm.own_phases = own.harm.total();
        }
        if (!threat.player ||
            harm.total() * threat.player_hp > threat.harm.total() * player.fighter.max_hp) {
            threat.harm = harm;
            threat.player = player.fighter.entity;
            threat.player_hp = player.fighter.max_hp;
            threat.armor =
                &player == &setting.players.front() ? sim::ArmorId{} : player.fighter.armor;
        }
    }
}

void add_blow(const Setting& setting, const Threat& threat, const Contender& attacker,
              const Contender& player, Toll& toll) {
    const sim::Maneuver* step = step_row(setting.rules, threat.step);
    const bool outflanks = threat.kind == ThreatKind::outflank ||
                           (step != nullptr && step->motion == sim::Motion::outflank);
    const bool is_hostile = threat.source.side == Side::enemies;
    if (is_hostile) {
        const auto blow = [&](Payoff payoff) {
            return setting.worst.worst_blow(attacker.fighter, player.fighter, threat.step, payoff,
                                            threat.kind == ThreatKind::gathered);
        };
        toll.harm.blow = outflanks ? blow(Payoff::outflank)
                                   : std::max(blow(Payoff::none),
                                              step != nullptr ? 0 : blow(Payoff::strike_brace));
    }
    const bool shoves = step != nullptr && step->answer == sim::Answer::brace && !outflanks;
    for (const sim::Effect& effect :
         step != nullptr ? std::span(step->effects) : std::span<const sim::Effect>{}) {
        if (reached_by(effect, *step).has(player_to(threat.source)) && !is_an_area(effect) &&
            !(is_hostile && is_part_of_blow(effect))) {
            toll.add_effect(effect, is_hostile ? &Harm::triggered : &Harm::blow);
        }
    }
    if (is_hostile) {
        const sim::Tuning& tuning = setting.rules.tuning;
        if (shoves && toll.pushed.value == 0) {
            toll.add_push(tuning.shove_distance);
        }
        toll.knocked = tuning.knockback;
        auto dealt = sim::Flags<Event>::of(Event::hit_landed, Event::critical);
        dealt.set(Event::outflank, outflanks);
        dealt.set(Event::slam, toll.pushed >= tuning.slam_distance);
        dealt.set(Event::status_applied, !toll.given.empty());
        add_triggers(toll, attacker, Whom::foes, dealt);
        add_triggers(toll, player, Whom::self,
                     sim::Flags<Event>::of(Event::wounded, Event::damaged, Event::struck));
    }
}

// With no step, it is the plain swing.
Threat named_blow(const Pack& pack, const Entrant& source, sim::ManeuverId id, ThreatKind kind) {
    const sim::Rules& rules = pack.rules;
    const std::string& owner = rules.entities[source.entity.index()].id;
    Threat threat{kind == ThreatKind::outflank ? "outflank" : "swing", "entities." + owner, kind,
                  source};
    if (const sim::Maneuver* step = step_row(rules, id)) {
        const bool of_string = step->step > 0 || step->next || step->weapon;
        threat.name = step->weapon ? "swing" : step->id;
        threat.row = pack.maneuver_paths[id.index()];
        threat.name += of_string ? fmt::format(" (step {})", step->step + 1) : "";
    }
    threat.name = fmt::format("{}'s {}{}", owner, kind == ThreatKind::gathered ? "gathered " : "",
                              threat.name);
    threat.step = id;
    return threat;
}

// A guise can change between a tell and its blow, so each guise's tell has the harm of any.
void add_blow_threats(Setting& setting, const Entrant& source, const std::vector<Contender>& guises,
                      sim::ManeuverId step, ThreatKind kind) {
    Threat threat = named_blow(setting.worst.pack(), source, step, kind);
    threat.phase = guises.front().fighter.phase;
    for (const Contender& attacker : guises) {
        weigh(setting, threat, attacker.fighter, [&](Toll& toll, const Contender& player) {
            add_blow(setting, threat, attacker, player, toll);
        });
    }
    if (source.side == Side::party && threat.harm.blow + threat.harm.over_time == 0) {
        return; // a companion's maneuver counts only if it hurts
    }
    std::vector<bool> listed;
    for (const Contender& guise : guises) {
        sim::Fighter attacker = guise.fighter;
        attacker.traits.set(sim::Trait::gathered, kind == ThreatKind::gathered);
        const bool outflanks = kind == ThreatKind::outflank;
        threat.tell = outflanks ? outflank_tell_length(setting.rules, attacker)
                                : windup_length(setting.rules, attacker, step);
        threat.unguardable = outflanks || source.side == Side::party ||
                             is_unguardable(setting.rules, attacker, step);
        if (!contains(listed, threat.unguardable)) {
            listed.push_back(threat.unguardable);
            setting.threats.push_back(threat);
        }
    }
}

void add_move_threats(Setting& setting, const CastMember& member,
                      const std::vector<Contender>& guises, std::vector<sim::ManeuverId> moves) {
    const sim::Rules& rules = setting.rules;
    const sim::Entity& entity = rules.entities[member.entity.index()];
    const bool is_hostile = member.side == Side::enemies && can_attack(entity);
    append(moves, mapped(guises, [&](const Contender& guise) {
               return weapon_of(rules, guise.fighter).steps;
           }));
    std::vector<sim::ManeuverId> steps = steps_of(rules, moves);
    if (is_hostile) { // a reaction is a plain swing, even with a weapon that has steps
        steps.insert(steps.begin(), sim::ManeuverId{});
    }
    for (const sim::ManeuverId id : steps) {
        const sim::Maneuver* step = step_row(rules, id);
        if (step != nullptr &&
            (step->feint || is_stance(*step) || (step->aim == sim::Aim::enemy) != is_hostile)) {
            continue;
        }
        add_blow_threats(setting, member, guises, id, ThreatKind::blow);
        if (is_hostile && !entity.puppet &&
            (step == nullptr || step->motion != sim::Motion::outflank)) {
            add_blow_threats(setting, member, guises, id, ThreatKind::gathered);
        }
    }
    if (is_hostile && entity.puppet != sim::Action::attack) {
        add_blow_threats(setting, member, guises, {}, ThreatKind::outflank);
    }
}

// One firing of each trigger, whatever sets it off. What a maneuver leaves on the player is part of
// that maneuver's touch.
void add_trigger_threats(Setting& setting, const Entrant& source, const Contender& bearer,
                         sim::Dose dose) {
    const sim::Status& status = setting.rules.statuses[dose.status.index()];
    for (const sim::Trigger& trigger : status.triggers) {
        auto effects = trigger.effects;
        std::erase_if(effects, [&](const sim::Effect& effect) {
            return !reached_by(effect, trigger).has(player_to(source));
        });
        if (effects.empty() ||
            (source.is_player && (status.maneuver || trigger.when == Event::defeated))) {
            continue;
        }
        const bool bursts = std::ranges::any_of(effects, sim::is_an_area);
        Threat threat{.name = entity_of(setting.rules, bearer.fighter).id + "'s " + status.id,
                      .row = setting.worst.pack().status_paths[dose.status.index()],
                      .kind = bursts ? ThreatKind::burst : ThreatKind::trigger,
                      .source = source,
                      .phase = bearer.fighter.phase,
                      .status = dose.status,
                      .unguardable = true,
                      .tell = setting.rules.tuning.heavy_tell_min_ticks};
        weigh(setting, threat, bearer.fighter, [&](Toll& toll, const Contender& player) {
            const int amount = std::max(
                setting.worst.worst_blow(bearer.fighter, player.fighter, {}, Payoff::none, false),
                setting.worst.worst_blow(player.fighter, bearer.fighter, {}, Payoff::finisher,
                                         false));
            std::ranges::for_each(effects, [&](const auto& effect) {
                toll.add_effect(effect, &Harm::blow, {dose, amount});
            });
        });
        if (threat.harm.total() > 0) {
            setting.threats.push_back(std::move(threat));
        }
    }
}

void add_member_threats(Setting& setting, const CastMember& member) {
    const sim::Entity& entity = setting.rules.entities[member.entity.index()];
    std::vector<sim::ManeuverId> moves = entity.maneuvers;
    for (int phase = 0; phase <= std::ssize(entity.phases); ++phase) {
        setting.worst.keep_contenders(setting.players.size());
        std::vector<Contender> guises{setting.contender(member, {phase})};
        sim::Flags<Capability> flags;
        for (const sim::Dose& dose : guises.front().statuses) {
            flags = flags | setting.rules.statuses[dose.status.index()].flags;
            add_trigger_threats(setting, member, guises.front(), dose);
        }
        for (const Capability flag : {Capability::unarmed, Capability::unguardable}) {
            if (flags.has(flag)) {
                const auto weapon = flag == Capability::unarmed ? sim::unarmed : sim::WeaponId{};
                guises.push_back(setting.contender(
                    member, {phase, weapon, {}, sim::Flags<Capability>::of(flag)}));
            }
        }
        if (const sim::Phase* now = phase_of(setting.rules, guises.front().fighter)) {
            moves = now->maneuvers.empty() ? moves : now->maneuvers;
        }
        append(moves, entity.deck);
        moves.resize(entity.puppet || member.is_player ? 0 : moves.size());
        add_move_threats(setting, member, guises, moves);
    }
}

void add_hazard_threats(Setting& setting, const HazardStack& stack) {
    for (const sim::HazardId id : stack) {
        const sim::Hazard& hazard = setting.rules.hazards[id.index()];
        Threat threat{.name = "the hazard " + hazard.id,
                      .row = "hazards." + hazard.id,
                      .kind = ThreatKind::hazard,
                      .unguardable = true,
                      .tell = hazard.windup};
        weigh(setting, threat, setting.players.front().fighter,
              [&](Toll& toll, const Contender& player) {
                  toll.harm.blow = toll.pulse_damage(id);
                  for (const sim::HazardId each : stack) {
                      toll.harm.hazards += toll.pulse_damage(each);
                  }
                  toll.harm.hazards -= toll.harm.blow;
                  std::ranges::for_each(hazard.statuses,
                                        [&](sim::StatusId status) { toll.add_status(status); });
                  add_triggers(
                      toll, player, Whom::self,
                      sim::Flags<Event>::of(Event::hazard, Event::wounded, Event::damaged));
              });
        if (hazard.damage > 0 || !hazard.statuses.empty()) {
            setting.threats.push_back(std::move(threat));
        }
    }
}

bool takes_a_third(const Threat& threat) {
    return threat.harm.total() * 3 >= threat.player_hp;
}

} // namespace

std::vector<Threat> threats_in(WorstCase& worst, const Cast& cast) {
    Setting setting{worst, worst.rules(), cast, ground_of(worst.rules(), cast)};
    worst.keep_contenders(0);
    setting.players.push_back(setting.contender(cast.members.front(), {}));
    for (const sim::ArmorId armor : cast.gear.armor) {
        setting.players.push_back(setting.contender(cast.members.front(), {.armor = armor}));
    }
    for (const CastMember& member : cast.members) {
        add_member_threats(setting, member);
    }
    for (const HazardStack& stack : setting.ground.hazards) {
        add_hazard_threats(setting, stack);
    }
    return std::move(setting.threats);
}

std::vector<Threat> threats_in(const Pack& pack, const Cast& cast) {
    const Possibilities possible = possibilities_of(pack);
    WorstCase worst(pack, possible);
    return threats_in(worst, cast);
}

sim::Ticks needed_tell(const sim::Rules& rules, const Threat& threat) {
    return threat.unguardable || threat.kind == ThreatKind::gathered || takes_a_third(threat)
               ? rules.tuning.heavy_tell_min_ticks
               : rules.tuning.tell_min_ticks;
}

std::int64_t touches_survived(const Threat& threat) {
    return (threat.player_hp - 1) / threat.harm.total();
}

std::string why_heavy(const sim::Rules& rules, const Threat& threat) {
    if (threat.unguardable) {
        return "it cannot be guarded";
    }
    if (takes_a_third(threat)) {
        return harm_text(rules, threat);
    }
    return threat.kind == ThreatKind::gathered ? "a brace has made it heavier" : "";
}

std::string harm_text(const sim::Rules& rules, const Threat& threat) {
    const Harm& harm = threat.harm;
    std::string text =
        fmt::format("it can take {} of the {} hp of {}", harm.total(), threat.player_hp,
                    in_quotes(rules.entities[threat.player.index()].id));
    if (threat.armor) {
        text += " wearing " + in_quotes(rules.armor[threat.armor.index()].id);
    }
    std::vector<std::string> parts;
    for (const auto& [amount, how] : {std::pair{harm.blow, "at once"},
                                      {harm.triggered, "that it sets off"},
                                      {harm.over_time, "over time"},
                                      {harm.slam, "from a slam or a fall"},
                                      {harm.hazards, "from hazards"},
                                      {harm.own_phases, "from the player's own phases"}}) {
        if (amount > 0) {
            parts.push_back(fmt::format("{} {}", amount, how));
        }
    }
    text += harm.blow < harm.total() ? " (" + joined(parts, ", ") + ")" : "";
    return threat.phase > 0 ? fmt::format("{} in phase {}", text, threat.phase) : text;
}

} // namespace riposte::game
