#include "sim/systems/threat.h"

#include <algorithm>

namespace riposte::sim {
namespace {

// A fighter remembers only its few worst grudges.
void add_threat(Fighter& fighter, FighterId against, int amount) {
    auto& grudges = fighter.mind.grudges;
    auto* grudge = std::ranges::find(grudges, against, &Grudge::against);
    if (grudge == grudges.end()) {
        grudge = std::ranges::min_element(grudges, {}, &Grudge::threat);
        if (grudge->threat >= amount) {
            return;
        }
        *grudge = {against, 0};
    }
    raise_score(grudge->threat, amount);
}

} // namespace

void raise_score(int& score, int amount) {
    constexpr int ceiling = 1'000'000;
    score = std::clamp(score + std::min(amount, ceiling), 0, ceiling);
}

void credit_damage(Context& c, Fighter& source, Fighter& victim, int damage) {
    if (source.side == victim.side) {
        return;
    }
    raise_score(source.credit, damage);
    add_threat(victim, source.id, percent_of(damage, role_of(c.rules, victim).damage_threat));
    if (source.player) {
        raise_score(c.world.progress.dealt[source.player.index()], damage);
    }
}

void credit_miss(Context& c, const Fighter& source, Fighter& victim) {
    add_threat(victim, source.id, c.tuning.threat_miss);
}

void credit_control(Context& c, Fighter& source, Fighter& victim) {
    raise_score(source.credit, c.tuning.control_credit);
    add_threat(victim, source.id,
               percent_of(c.tuning.control_credit, role_of(c.rules, victim).control_threat));
}

void credit_healing(Context& c, Fighter& healer, int healed) {
    raise_score(healer.credit, healed);
    for_each_near(c, healer.room, opposite(healer.side), healer.position, c.tuning.near_range * 2,
                  [&](Fighter& foe) {
                      add_threat(foe, healer.id,
                                 percent_of(healed, role_of(c.rules, foe).healing_threat));
                  });
}

int threat_of(const Fighter& fighter, FighterId other) {
    for (const Grudge& grudge : fighter.mind.grudges) {
        if (grudge.against == other) {
            return grudge.threat;
        }
    }
    return 0;
}

void fade_threat(const Tuning& tuning, Fighter& fighter) {
    for (Grudge& grudge : fighter.mind.grudges) {
        grudge.threat = percent_of(grudge.threat, 100 - tuning.threat_fade_percent);
    }
}

} // namespace riposte::sim
