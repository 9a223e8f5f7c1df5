// Warnings of what the gates of `verify` would fail, as far as the rules alone show it.
#include "game/content/adviser.h"
#include "game/content/fairness.h"
#include "game/content/threats.h"

#include <fmt/format.h>

namespace riposte::game::content {
namespace {

// Of threats times armors, over the whole pack. It keeps loading to about a second.
constexpr std::size_t most_matchups = 1'000'000;

void advise_on_weapon(const sim::Weapon& weapon, Adviser& adviser) {
    const std::string path = "weapons." + weapon.id;
    if (spreads_too_wide(weapon)) {
        adviser.warn(path + ".damage_max",
                     "{} to {} is a spread of {}% either way; beyond {}% luck starts "
                     "to outweigh play",
                     weapon.damage_min, weapon.damage_max, spread_percent(weapon),
                     widest_spread_percent);
    }
    if (has_wild_criticals(adviser.pack.rules.tuning, weapon)) {
        adviser.warn(path + ".crit_chance",
                     "a chance over 0.2 and a critical_percent over 150 should not go together");
    }
}

void advise_on_feedback(const sim::Feedback& row, sim::Impact impact, Adviser& adviser) {
    const std::string path = fmt::format("feedback.{}", name_of(impact));
    if (int{asks_for_sight(row)} + int{!row.sound.empty()} + int{asks_for_touch(row)} <
        senses_needed) {
        adviser.warn(path, "this reaches fewer than two of sight, sound and touch");
    }
    if (row.hit_stop < shortest_hit_stop || row.hit_stop > longest_usual_hit_stop) {
        adviser.warn(path + ".hit_stop_ticks", "hit-stop feels right from 3 to 8 ticks");
    }
}

void advise_on_threat(const Threat& threat, Adviser& adviser) {
    const sim::Rules& rules = adviser.pack.rules;
    if (const sim::Ticks needed = needed_tell(rules, threat); threat.tell < needed) {
        const std::string why = why_heavy(rules, threat);
        adviser.warn(threat.row + ".windup_ticks",
                     "a tell of {} ticks is too short; {}a player needs at least {}",
                     threat.tell.value, why.empty() ? "" : why + ", so ", needed.value);
    }
    if (threat.harm.total() > 0 && touches_survived(threat) < least_touches_survived) {
        adviser.warn(threat.row, "{} is too deadly: {}, and a player must survive {} hits",
                     threat.name, harm_text(rules, threat), least_touches_survived);
    }
}

// Returns how much work it was.
std::size_t advise_on_cast(WorstCase& worst, const Cast& cast, Adviser& adviser) {
    const std::vector<Threat> threats = threats_in(worst, cast);
    for (const Threat& threat : threats) {
        advise_on_threat(threat, adviser);
    }
    advise_on_ranges(cast, adviser);
    std::size_t matchups = threats.size() * (1 + cast.gear.armor.size());
    for (const CastMember& member : cast.members) {
        matchups += member.statuses.size();
    }
    return matchups;
}

} // namespace

void advise_on_fairness(Adviser& adviser) {
    const Pack& pack = adviser.pack;
    for (const sim::Weapon& weapon : pack.rules.weapons) {
        advise_on_weapon(weapon, adviser);
    }
    for (const sim::Impact impact : sim::values_of<sim::Impact>) {
        advise_on_feedback(pack.stage.feedback[index_of(impact)], impact, adviser);
    }
    WorstCase worst(pack, adviser.possible);
    std::size_t matchups = 0;
    for (std::size_t row = 0; row < pack.rules.encounters.size(); ++row) {
        if (matchups > most_matchups) {
            return adviser.warn("encounters." + pack.rules.encounters[row].id,
                                "the pack is too large to check this and later fights for "
                                "fairness; 'riposte verify' checks them");
        }
        matchups += advise_on_cast(worst, cast_of(pack, sim::EncounterId::at(row)), adviser);
    }
}

} // namespace riposte::game::content

namespace riposte::game {

std::vector<Diagnostic> advice_on_encounter(const Pack& pack, sim::EncounterId encounter,
                                            std::span<const sim::Loadout> party) {
    content::Adviser adviser{pack};
    WorstCase worst(pack, adviser.possible);
    advise_on_floors(encounter, adviser);
    content::advise_on_cast(worst, cast_of(pack, encounter, party), adviser);
    return std::move(adviser.warnings);
}

} // namespace riposte::game
