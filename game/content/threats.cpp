#include "game/content/threats.h"

#include "game/content/harm.h"
#include "sim/forecast.h"
#include "sim/rules/formulas.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <fmt/core.h>

namespace riposte::game {
namespace {

using sim::Aim;
using sim::EffectKind;
using sim::Recipient;
using sim::Side;

// What holds for all of an encounter's threats.
struct Setting {
    const sim::Rules& rules;
    std::vector<sim::Fighter> players; // one in each armor
    std::vector<HazardStack> hazards;
    sim::Flags<sim::Terrain> terrain; // that a foe can stand on
    bool foes_can_be_disarmed = false;
    std::int64_t attack_lent = 0; // to any foe, by others
    std::int64_t own_phases = 0;
};

std::vector<sim::Effect> effects_on(Recipient recipient, const sim::Maneuver& maneuver) {
    std::vector<sim::Effect> effects = maneuver.effects;
    std::erase_if(effects, [&](const sim::Effect& effect) {
        return effect.recipient != recipient && effect.kind != EffectKind::tag_zone;
    });
    return effects;
}

bool touches_allies(const sim::Maneuver& maneuver) {
    return maneuver.aim == Aim::ally ||
           (maneuver.aim == Aim::self && maneuver.shape != sim::Shape::none);
}

std::int64_t attack_gained(Effects effects) {
    std::int64_t gain = 0;
    for (const sim::Effect& effect : effects) {
        if (effect.kind == EffectKind::modify && effect.attribute == sim::Attribute::attack) {
            gain += std::int64_t{std::max(0, effect.amount)} *
                    (effect.stacking == sim::Stacking::stack ? effect.max_stacks : 1);
        }
    }
    return gain;
}

// One maneuver's gain does not add to itself, whoever uses it.
std::int64_t attack_lent_to_foes(const sim::Rules& rules, const Cast& cast) {
    std::vector<sim::ManeuverId> lenders;
    for (const CastMember& member : cast.members) {
        std::ranges::copy_if(member.maneuvers, std::back_inserter(lenders), [&](auto id) {
            const sim::Maneuver& maneuver = rules.maneuvers[id.index()];
            return member.side == Side::party ? maneuver.aim == Aim::enemy
                                              : touches_allies(maneuver);
        });
    }
    make_distinct(lenders);
    std::int64_t gain = 0;
    for (const sim::ManeuverId id : lenders) {
        gain += attack_gained(effects_on(Recipient::target, rules.maneuvers[id.index()]));
    }
    return gain;
}

Setting setting_of(const sim::Rules& rules, const sim::Encounter& encounter, const Cast& cast) {
    const sim::EntityId player = cast.members.front().entity;
    Setting setting{.rules = rules,
                    .players = {fresh_fighter(rules, player)},
                    .hazards = hazard_stacks(rules, encounter, cast),
                    .attack_lent = attack_lent_to_foes(rules, cast)};
    for (const sim::ArmorId armor : cast.gear.armor) {
        setting.players.emplace_back(fresh_fighter(rules, player)).armor = armor;
    }
    for (const sim::Phase& phase : rules.entities[player.index()].phases) {
        setting.own_phases += flat_damage(phase.effects) + damage_over_time(phase.effects);
    }
    setting.terrain.set(sim::Terrain::hazard); // a brazier or a maneuver may make it anywhere
    for (const sim::RoomId id : encounter.rooms) {
        setting.terrain = setting.terrain | rules.rooms[id.index()].tags;
        for (const sim::Zone& zone : rules.rooms[id.index()].zones) {
            setting.terrain = setting.terrain | zone.tags;
        }
    }
    for (const CastMember& member : cast.members) {
        for (const std::vector<sim::Effect>* effects : effect_lists(rules, member)) {
            for (const sim::Effect& effect : *effects) {
                setting.terrain = setting.terrain | effect.tags;
                setting.foes_can_be_disarmed |= effect.kind == EffectKind::disarm;
            }
        }
    }
    return setting;
}

// The amount of a resource at which its holder's blows gain most.
int fiercest_amount(const sim::Rules& rules, sim::ResourceId id) {
    const sim::Resource& resource = rules.resources[id.index()];
    const auto gain_at = [&](int amount) {
        int gain =
            resource.spend_cost > 0 && amount >= resource.spend_cost ? resource.spend_damage : 0;
        for (const sim::ResourceBand& band : resource.bands) {
            gain += amount >= band.at_least && amount <= band.at_most ? band.damage : 0;
        }
        return gain;
    };
    std::vector<int> steps{0, resource.spend_cost}; // the gain changes only at these
    for (const sim::ResourceBand& band : resource.bands) {
        steps.insert(steps.end(), {band.at_least, band.at_most + 1});
    }
    std::erase_if(steps, [most = most_held(rules, id)](int amount) { return amount > most; });
    return std::ranges::max(steps, {}, gain_at);
}

// The attack that a fighter can give itself with maneuvers that reach nobody else.
std::int64_t attack_from_own(const sim::Rules& rules, std::vector<sim::ManeuverId> maneuvers) {
    make_distinct(maneuvers);
    std::int64_t gain = 0;
    for (const sim::ManeuverId id : maneuvers) {
        const sim::Maneuver& maneuver = rules.maneuvers[id.index()];
        const bool all_its_own = maneuver.aim == Aim::self && !touches_allies(maneuver);
        gain +=
            attack_gained(all_its_own ? maneuver.effects : effects_on(Recipient::self, maneuver));
    }
    return gain;
}

// Fills in the harm, and the armor in which it is greatest. `blow_on` gives the blow's part.
template <class BlowOn>
Threat at_its_worst(const Setting& setting, Threat threat, Effects effects, const BlowOn& blow_on) {
    const std::int64_t over_time = damage_over_time(effects);
    for (const sim::Fighter& player : setting.players) {
        Harm harm = blow_on(player);
        harm.over_time = over_time;
        if (threat.source.entity) {
            harm.hazards = forced_hazard_damage(setting.rules, effects, setting.hazards, player);
        }
        harm.own_phases = harm.total() > 0 ? setting.own_phases : 0;
        if (!threat.player || harm.total() > threat.harm.total()) {
            threat.harm = harm;
            threat.player = player.entity;
            threat.armor = &player == &setting.players.front() ? sim::ArmorId{} : player.armor;
        }
    }
    return threat;
}

// A swing, if there is no maneuver.
Threat move_threat(const Setting& setting, const CastMember& source, sim::Fighter attacker,
                   sim::ManeuverId id) {
    const sim::Rules& rules = setting.rules;
    const std::string& owner = entity_of(rules, attacker).id;
    Threat threat{.name = owner + "'s swing",
                  .row = "entities." + owner,
                  .source = source,
                  .phase = attacker.phase,
                  .maneuver = id,
                  .unguardable = is_unguardable(rules, attacker, id),
                  .tell = windup_length(rules, attacker, id)};
    std::vector<sim::Effect> effects;
    if (id) {
        const sim::Maneuver& maneuver = rules.maneuvers[id.index()];
        threat.name = owner + "'s " + maneuver.id;
        threat.row = "maneuvers." + maneuver.id;
        effects = effects_on(Recipient::target, maneuver);
        for (const sim::TerrainBonus& bonus : maneuver.terrain_bonuses) {
            if (bonus.damage > 0 && setting.terrain.has(bonus.terrain)) {
                attacker.terrain.set(bonus.terrain);
            }
        }
    }
    if (source.side == Side::party) { // no guard stops an ally, and its hazards spare the party
        threat.unguardable = true;
        std::erase_if(effects, [](const sim::Effect& effect) { return bool{effect.hazard}; });
        return at_its_worst(setting, threat, effects,
                            [&](const sim::Fighter&) { return Harm{flat_damage(effects)}; });
    }
    // A weapon may be lost or got back between the tell and the blow.
    sim::Fighter changed = attacker;
    changed.timers.disarmed_until = {setting.foes_can_be_disarmed && !is_disarmed(attacker) ? 1
                                                                                            : 0};
    return at_its_worst(setting, threat, effects, [&](const sim::Fighter& player) {
        return Harm{std::max(sim::worst_damage(rules, attacker, player, id),
                             sim::worst_damage(rules, changed, player, id))};
    });
}

void add_foe_threats(const Setting& setting, const CastMember& foe, std::vector<Threat>& threats) {
    const sim::Rules& rules = setting.rules;
    const sim::Entity& entity = rules.entities[foe.entity.index()];
    sim::Fighter attacker = fresh_fighter(rules, foe.entity);
    for (std::size_t slot = 0; slot < entity.resources.size(); ++slot) {
        attacker.resources[slot] = fiercest_amount(rules, entity.resources[slot]);
    }
    std::vector<sim::ManeuverId> held = entity.maneuvers;
    std::vector<sim::ManeuverId> held_so_far;
    std::int64_t attack = entity.stats.attack + setting.attack_lent;
    for (; attacker.phase <= entity.phases.size(); ++attacker.phase) {
        if (const sim::Phase* phase = phase_of(rules, attacker)) {
            held = phase->maneuvers.empty() ? held : phase->maneuvers;
            attack += attack_gained(phase->effects);
        }
        held.resize(entity.puppet ? 0 : held.size());
        append(held_so_far, held);
        attacker.stats.attack = static_cast<int>(
            std::min<std::int64_t>(attack + attack_from_own(rules, held_so_far), sim::max_stat));
        threats.push_back(move_threat(setting, foe, attacker, {}));
        if (setting.foes_can_be_disarmed && threats.back().unguardable) { // which sets its tell
            sim::Fighter disarmed = attacker;
            disarmed.timers.disarmed_until = {1};
            threats.push_back(move_threat(setting, foe, disarmed, {}));
        }
        for (const sim::ManeuverId id : held) {
            if (rules.maneuvers[id.index()].aim == Aim::enemy) {
                threats.push_back(move_threat(setting, foe, attacker, id));
            }
        }
    }
    threats.push_back(
        {.name = entity.id + "'s outflank",
         .row = "entities." + entity.id,
         .source = foe,
         .outflank = true,
         .tell = std::max(rules.tuning.windup_ticks, entity.windup.value_or(sim::Ticks{})),
         .player = setting.players.front().entity});
}

// A companion's maneuver for its allies that hurts them. Holding or moving them is not counted.
void add_friendly_fire(const Setting& setting, const CastMember& ally,
                       std::vector<Threat>& threats) {
    for (const sim::ManeuverId id : ally.maneuvers) {
        if (touches_allies(setting.rules.maneuvers[id.index()])) {
            Threat threat =
                move_threat(setting, ally, fresh_fighter(setting.rules, ally.entity), id);
            if (threat.harm.blow + threat.harm.over_time > 0) {
                threats.push_back(std::move(threat));
            }
        }
    }
}

void add_hazard_threats(const Setting& setting, const HazardStack& stack,
                        std::vector<Threat>& threats) {
    for (const sim::HazardId id : stack) {
        const sim::Hazard& hazard = setting.rules.hazards[id.index()];
        const auto pulses_on = [&](const sim::Fighter& player) {
            Harm harm{.blow = pulse_damage(setting.rules, id, player)};
            for (const sim::HazardId each : stack) {
                harm.hazards += pulse_damage(setting.rules, each, player);
            }
            harm.hazards -= harm.blow;
            return harm;
        };
        if (hazard.damage > 0) {
            threats.push_back(at_its_worst(setting,
                                           {.name = "the hazard " + hazard.id,
                                            .row = "hazards." + hazard.id,
                                            .unguardable = true,
                                            .tell = hazard.windup},
                                           {}, pulses_on));
        }
    }
}

bool takes_a_third(const sim::Rules& rules, const Threat& threat) {
    return threat.harm.total() * 3 >= rules.entities[threat.player.index()].hp;
}

} // namespace

std::vector<Threat> threats_in(const sim::Rules& rules, sim::EncounterId encounter,
                               const Cast& cast) {
    const Setting setting = setting_of(rules, rules.encounters[encounter.index()], cast);
    std::vector<Threat> threats;
    for (const CastMember& member : std::span(cast.members).subspan(1)) {
        if (member.side == Side::party) {
            add_friendly_fire(setting, member, threats);
        } else if (can_attack(rules.entities[member.entity.index()])) {
            add_foe_threats(setting, member, threats);
        }
    }
    for (const HazardStack& stack : setting.hazards) {
        add_hazard_threats(setting, stack, threats);
    }
    return threats;
}

sim::Ticks needed_tell(const sim::Rules& rules, const Threat& threat) {
    return threat.unguardable || takes_a_third(rules, threat) ? rules.tuning.heavy_tell_min_ticks
                                                              : rules.tuning.tell_min_ticks;
}

std::int64_t touches_survived(const sim::Rules& rules, const Threat& threat) {
    return (rules.entities[threat.player.index()].hp - 1) / threat.harm.total();
}

std::string why_heavy(const sim::Rules& rules, const Threat& threat) {
    if (threat.unguardable) {
        return "it cannot be guarded";
    }
    return takes_a_third(rules, threat) ? harm_text(rules, threat) : "";
}

std::string harm_text(const sim::Rules& rules, const Threat& threat) {
    const sim::Entity& player = rules.entities[threat.player.index()];
    const Harm& harm = threat.harm;
    std::string text = fmt::format("it can take {} of the {} hp of {}", harm.total(), player.hp,
                                   in_quotes(player.id));
    if (threat.armor) {
        text += " wearing " + in_quotes(rules.armor[threat.armor.index()].id);
    }
    std::vector<std::string> parts;
    for (const auto& [amount, how] : {std::pair{harm.blow, "at once"},
                                      {harm.over_time, "over time"},
                                      {harm.hazards, "from hazards"},
                                      {harm.own_phases, "from the player's own phases"}}) {
        if (amount > 0) {
            parts.push_back(fmt::format("{} {}", amount, how));
        }
    }
    text += harm.blow < harm.total() ? " (" + joined(parts, ", ") + ")" : "";
    return threat.phase > 0 ? fmt::format("{} in phase {}", text, threat.phase) : text;
}

sim::Fighter fresh_fighter(const sim::Rules& rules, sim::EntityId id) {
    const sim::Entity& entity = rules.entities[id.index()];
    sim::Fighter fighter{.radius = entity.radius,
                         .hp = entity.hp,
                         .max_hp = entity.hp,
                         .stats = entity.stats,
                         .entity = id,
                         .weapon = entity.weapon,
                         .armor = entity.armor};
    for (std::size_t slot = 0; slot < entity.resources.size(); ++slot) {
        fighter.resources[slot] = rules.resources[entity.resources[slot].index()].start;
    }
    return fighter;
}

} // namespace riposte::game
