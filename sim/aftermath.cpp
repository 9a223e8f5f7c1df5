#include "sim/aftermath.h"

#include "sim/math/random.h"
#include "sim/systems/context.h"

#include <algorithm>

namespace riposte::sim {
namespace {

Opinion opinion_of(const Standing& standing, FactionId faction) {
    return faction && faction.index() < standing.factions.size()
               ? standing.factions[faction.index()]
               : Opinion{};
}

void change_opinion(Aftermath& after, const OpinionChange& change) {
    Opinion& opinion = after.standing.factions[change.faction.index()];
    const Opinion before = opinion;
    opinion.reputation = std::clamp(opinion.reputation + change.change.reputation, -100, 100);
    opinion.alert = std::clamp(opinion.alert + change.change.alert, 0, 100);
    after.changes.push_back(
        {change.faction,
         change.heard_from,
         {opinion.reputation - before.reputation, opinion.alert - before.alert}});
}

// Experience is for foes beaten, whether killed or driven off, and is shared by participation.
void share_experience(const Rules& rules, const World& world, Aftermath& after) {
    std::int64_t pool = 0;
    for (const Casualties& lost : world.casualties) {
        pool += std::int64_t{rules.entities[lost.entity.index()].experience} *
                (lost.killed + lost.driven_off);
    }
    const auto shares = [](const Fighter& fighter) {
        return fighter.side == Side::party && !fighter.traits.has(Trait::summoned);
    };
    std::int64_t credit = 0;
    for (const Fighter& fighter : world.fighters) {
        credit += shares(fighter) ? fighter.credit : 0;
    }
    for (const Fighter& fighter : world.fighters) {
        if (shares(fighter)) {
            after.shares.push_back(
                {fighter.entity, fighter.player,
                 credit == 0 ? 0 : static_cast<int>(pool * fighter.credit / credit)});
        }
    }
}

void roll_loot(const Rules& rules, const World& world, Aftermath& after) {
    std::uint32_t rolls = 0;
    const auto try_for = [&](const std::vector<Loot>& table) {
        for (const Loot& loot : table) {
            const DrawKey key{.purpose = static_cast<std::uint8_t>(Purpose::loot),
                              .blow = {++rolls}};
            const bool is_new = std::ranges::none_of(after.loot, [&](const Loot& held) {
                return held.weapon == loot.weapon && held.armor == loot.armor &&
                       held.maneuver == loot.maneuver;
            });
            if (is_new && draw(world.progress.seed, key, 1, 100) <= loot.chance) {
                after.loot.push_back(loot);
            }
        }
    };
    try_for(encounter_of(rules, world).loot);
    for (const Casualties& lost : world.casualties) {
        for (int kill = 0; kill < lost.killed; ++kill) {
            try_for(rules.entities[lost.entity.index()].loot);
        }
    }
}

void spread_rumors(const Rules& rules, const std::vector<Rumor>& rumors, Aftermath& after) {
    const int share = rules.tuning.rumor_percent;
    for (const Rumor& rumor : rumors) {
        if (!rumor.about || rumor.about.index() >= rules.factions.size()) {
            continue;
        }
        for (const FactionId neighbour : rules.factions[rumor.about.index()].neighbours) {
            change_opinion(after, {neighbour,
                                   rumor.about,
                                   {percent_of(rumor.change.reputation, share),
                                    percent_of(rumor.change.alert, share)}});
        }
    }
}

void count_the_dead(const Rules& rules, const World& world, Aftermath& after) {
    const Tuning& tuning = rules.tuning;
    std::vector<Opinion> grief(rules.factions.size());
    int kills = 0;
    for (const Casualties& lost : world.casualties) {
        const Entity& entity = rules.entities[lost.entity.index()];
        const bool boss = entity.role == Role::boss;
        kills += lost.killed;
        if (entity.faction) {
            grief[entity.faction.index()].reputation +=
                lost.killed * (boss ? tuning.boss_reputation : tuning.kill_reputation);
            grief[entity.faction.index()].alert +=
                lost.killed * (boss ? tuning.boss_alert : tuning.kill_alert);
        }
    }
    for (std::size_t faction = 0; faction < grief.size(); ++faction) {
        const Opinion change{std::clamp(grief[faction].reputation, -100, 100),
                             std::clamp(grief[faction].alert, -100, 100)};
        if (change.reputation != 0 || change.alert != 0) {
            change_opinion(after, {FactionId::at(faction), {}, change});
            after.standing.rumors.push_back({FactionId::at(faction), change});
        }
    }
    if (const DistrictId district = encounter_of(rules, world).district) {
        int& safety = after.standing.safety[district.index()];
        after.safety_change =
            std::clamp(safety + kills * tuning.kill_safety, 0, full_safety) - safety;
        safety += after.safety_change;
    }
}

} // namespace

Aftermath aftermath_of(const Rules& rules, const World& world, const Standing& before) {
    Aftermath after{.standing = {before.factions, before.safety, {}}};
    after.standing.factions.resize(rules.factions.size());
    after.standing.safety.resize(rules.districts.size(), full_safety);
    share_experience(rules, world, after);
    if (world.progress.outcome == Outcome::victory) {
        roll_loot(rules, world, after);
    }
    spread_rumors(rules, before.rumors, after);
    count_the_dead(rules, world, after);
    return after;
}

bool applies(const Consequence& consequence, const Encounter& encounter, const Standing& standing) {
    const Opinion opinion = opinion_of(standing, consequence.faction);
    const bool tracked = encounter.district && encounter.district.index() < standing.safety.size();
    const int safety = tracked ? standing.safety[encounter.district.index()] : full_safety;
    return opinion.alert >= consequence.alert_at_least.value_or(opinion.alert) &&
           opinion.reputation <= consequence.reputation_at_most.value_or(opinion.reputation) &&
           opinion.reputation >= consequence.reputation_at_least.value_or(opinion.reputation) &&
           safety <= consequence.safety_at_most.value_or(safety);
}

int level_at(const Tuning& tuning, int experience) {
    int level = 1;
    while (level < max_level && experience >= experience_for(tuning, level + 1)) {
        ++level;
    }
    return level;
}

int experience_for(const Tuning& tuning, int level) {
    const int steps = std::clamp(level, 1, max_level + 1) - 1;
    return tuning.level_experience * (steps * (steps + 1) / 2);
}

} // namespace riposte::sim
