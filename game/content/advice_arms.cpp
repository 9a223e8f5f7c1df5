// Warnings of weapons and maneuvers that can never be used.
#include "game/content/adviser.h"
#include "game/content/cast.h"
#include "game/content/describe_words.h"
#include "sim/rules/lookup.h"
#include "sim/systems/maneuvers.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <fmt/format.h>

namespace riposte::game::content {
namespace {

// Reach is measured from the middle of one body to the edge of another, and bodies never overlap.
// A round area must hold the other's middle.
void advise_on_range(sim::Length range, bool is_round, const std::string& path,
                     const sim::Entity& user, const sim::Entity& foe, Adviser& adviser) {
    if (const sim::Length apart = user.radius + (is_round ? foe.radius : sim::Length{});
        range < apart) {
        adviser.warn(path, "with {}, {} can never touch {}: it needs at least {}", in_metres(range),
                     in_quotes(user.id), in_quotes(foe.id), in_metres(apart));
    }
}

void advise_on_step_range(sim::ManeuverId id, const sim::Entity& user, const sim::Entity& foe,
                          Adviser& adviser) {
    const sim::Maneuver& step = adviser.pack.rules.maneuvers[id.index()];
    const std::string& path = adviser.pack.maneuver_paths[id.index()];
    if (step.aim != sim::Aim::enemy || step.swings || is_stance(step) ||
        step.motion == sim::Motion::outflank) {
        return;
    }
    if (needs_target(step)) {
        advise_on_range(step.range, false, path + ".range", user, foe, adviser);
    } else {
        const sim::Length width = step.shape == sim::Shape::ring ? step.width : sim::Length{};
        advise_on_range(step.radius + width, true, path + ".radius", user, foe, adviser);
    }
}

void advise_on_weapon_range(sim::WeaponId id, const sim::Entity& user, const sim::Entity& foe,
                            Adviser& adviser) {
    const sim::Rules& rules = adviser.pack.rules;
    const sim::Weapon& weapon = rules.weapons[id.index()];
    const char* rule = weapon.ranged ? "rules.near_range" : "rules.melee_reach";
    advise_on_range(reach_of(rules.tuning, weapon), false,
                    weapon.reach ? "weapons." + weapon.id + ".reach" : rule, user, foe, adviser);
}

// By ManeuverId: whether someone who holds it can have a status that lowers this cost.
std::vector<bool> discounted(const Adviser& adviser, sim::Measure cost) {
    const sim::Rules& rules = adviser.pack.rules;
    const auto lowers = [cost](const sim::Modifier& modifier) {
        return modifier.of == cost && (modifier.add < 0 || modifier.percent < 100);
    };
    std::vector<bool> cheaper(rules.maneuvers.size());
    for (std::size_t row = 0; row < rules.statuses.size(); ++row) {
        const Bearers& bearers = adviser.possible.bearers[row];
        if (std::ranges::none_of(rules.statuses[row].modifiers, lowers)) {
            continue;
        }
        if (bearers.anyone) {
            return std::vector<bool>(cheaper.size(), true);
        }
        for (const sim::EntityId bearer : bearers.entities) {
            for (const sim::ManeuverId id : all_maneuvers(rules.entities[bearer.index()])) {
                cheaper[id.index()] = true;
            }
        }
    }
    return cheaper;
}

void advise_on_stamina(int cost, const std::string& path, Adviser& adviser) {
    if (const int most = adviser.pack.rules.tuning.stamina_max; cost > most) {
        adviser.warn(path, "{} stamina can never be paid: stamina_max is {}", cost, most);
    }
}

void advise_on_resource_cost(const sim::Maneuver& maneuver, Adviser& adviser) {
    const sim::Rules& rules = adviser.pack.rules;
    const std::string path = "maneuvers." + maneuver.id;
    if (maneuver.resource &&
        maneuver.resource_cost > adviser.possible.most_held[maneuver.resource.index()]) {
        const sim::Resource& resource = rules.resources[maneuver.resource.index()];
        adviser.warn(path + ".resource_cost", "{} can never be paid: {} {}", maneuver.resource_cost,
                     in_quotes(resource.id),
                     maneuver.resource_cost > resource.max
                         ? fmt::format("has a max of {}", resource.max)
                         : fmt::format("starts at {}, and nothing raises it", resource.start));
    }
}

void advise_on_holder(sim::EntityId holder, sim::ManeuverId id, const std::string& path,
                      Adviser& adviser) {
    const sim::Rules& rules = adviser.pack.rules;
    const sim::Entity& entity = rules.entities[holder.index()];
    const sim::Maneuver& maneuver = rules.maneuvers[id.index()];
    if (maneuver.resource_cost > 0 && !contains(entity.resources, maneuver.resource)) {
        adviser.warn(path, "{} can never pay for {}: it lacks the resource {}",
                     in_quotes(entity.id), in_quotes(maneuver.id),
                     in_quotes(rules.resources[maneuver.resource.index()].id));
    }
}

void advise_on_holdings(sim::EntityId holder, const std::vector<sim::ManeuverId>& maneuvers,
                        const std::string& owner, Adviser& adviser) {
    for (const sim::ManeuverId id : maneuvers) {
        const std::string path =
            owner + ".maneuvers." + adviser.pack.rules.maneuvers[id.index()].id;
        advise_on_holder(holder, id, path, adviser);
    }
}

void advise_on_loot(const std::vector<sim::Loot>& loot, const std::string& owner,
                    Adviser& adviser) {
    for (const auto& [drop, path] : with_paths(loot, owner + ".loot")) {
        if (drop.maneuver) {
            advise_on_holder(adviser.pack.story.hero, drop.maneuver, path + ".maneuver", adviser);
        }
    }
}

void advise_on_campaign_maneuvers(Adviser& adviser) {
    const sim::Rules& rules = adviser.pack.rules;
    const Story& story = adviser.pack.story;
    advise_on_holdings(story.hero, story.gear.maneuvers, "campaign.gear", adviser);
    for (const auto& [chapter, path] : with_paths(story.chapters, "campaign.chapters")) {
        const sim::Encounter& encounter = rules.encounters[chapter.encounter.index()];
        advise_on_holdings(story.hero, chapter.rewards.maneuvers, path + ".rewards", adviser);
        advise_on_loot(encounter.loot, "encounters." + encounter.id, adviser);
        for (const sim::Spawn& spawn : all_enemy_spawns(encounter)) {
            const sim::Entity& foe = rules.entities[spawn.entity.index()];
            advise_on_loot(foe.loot, "entities." + foe.id, adviser);
        }
    }
}

} // namespace

void advise_on_ranges(const Cast& cast, Adviser& adviser) {
    const sim::Rules& rules = adviser.pack.rules;
    std::array<const sim::Entity*, sim::count_of<sim::Side>> widest{};
    for (const CastMember& member : cast.members) {
        const sim::Entity& entity = rules.entities[member.entity.index()];
        const sim::Entity*& known = widest[index_of(member.side)];
        known = known == nullptr || entity.radius > known->radius ? &entity : known;
    }
    for (const CastMember& member : cast.members) {
        const sim::Entity& user = rules.entities[member.entity.index()];
        const sim::Entity* foe = widest[index_of(opposite(member.side))];
        const bool is_player = &member == &cast.members.front();
        if (foe == nullptr || !(is_player || can_attack(user))) {
            continue;
        }
        std::vector<sim::WeaponId> weapons = is_player ? cast.gear.weapons : Gear{}.weapons;
        weapons.push_back(user.weapon);
        for (const sim::WeaponId weapon : weapons) {
            advise_on_weapon_range(weapon, user, *foe, adviser);
        }
        for (const sim::ManeuverId id : steps_of(rules, member.maneuvers)) {
            advise_on_step_range(id, user, *foe, adviser);
        }
    }
}

void advise_on_costs(Adviser& adviser) {
    using sim::Action;
    const sim::Rules& rules = adviser.pack.rules;
    for (const Action action :
         {Action::guard, Action::brace, Action::reposition, Action::disengage}) {
        const std::string path = fmt::format("rules.{}_stamina", name_of(action));
        advise_on_stamina(stamina_cost(rules.tuning, action),
                          place_of(adviser.pack, path) ? path : "rules.stamina_max", adviser);
    }
    const std::vector<bool> less_stamina = discounted(adviser, sim::Measure::stamina_cost);
    const std::vector<bool> less_resource = discounted(adviser, sim::Measure::resource_cost);
    for (std::size_t row = 0; row < rules.maneuvers.size(); ++row) {
        const sim::Maneuver& maneuver = rules.maneuvers[row];
        if (!less_stamina[row]) {
            advise_on_stamina(maneuver.stamina, "maneuvers." + maneuver.id + ".stamina", adviser);
        }
        if (!less_resource[row]) {
            advise_on_resource_cost(maneuver, adviser);
        }
    }
    // The loader refuses an entity's own maneuver whose resource it lacks.
    for (std::size_t row = 0; row < rules.entities.size(); ++row) {
        const sim::Entity& entity = rules.entities[row];
        for (const auto& [phase, path] :
             with_paths(entity.phases, "entities." + entity.id + ".phases")) {
            advise_on_holdings(sim::EntityId::at(row), phase.maneuvers, path, adviser);
        }
    }
    if (adviser.pack.story.hero) {
        advise_on_campaign_maneuvers(adviser);
    }
}

} // namespace riposte::game::content
