#include "game/lab/gates/variants.h"

#include "game/content/cast.h"
#include "support/error.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

// The least change to a standing that meets a consequence's conditions.
sim::Standing meeting(const sim::Consequence& consequence, const sim::Encounter& encounter,
                      sim::Standing standing) {
    if (consequence.faction) {
        auto& [reputation, alert] = standing.factions[consequence.faction.index()];
        alert = std::max(alert, consequence.alert_at_least.value_or(alert));
        reputation = std::max(reputation, consequence.reputation_at_least.value_or(reputation));
        reputation = std::min(reputation, consequence.reputation_at_most.value_or(reputation));
    }
    if (encounter.district) {
        int& safety = standing.safety[encounter.district.index()];
        safety = std::min(safety, consequence.safety_at_most.value_or(safety));
    }
    return standing;
}

// The standings that lift a consequence by a change of reputation, which can move either way.
std::vector<sim::Standing> lifting(const sim::Consequence& consequence, const sim::Standing& from) {
    std::vector<sim::Standing> standings;
    for (const auto& [bound, step] :
         {std::pair{consequence.reputation_at_least, -1}, {consequence.reputation_at_most, 1}}) {
        if (bound && std::abs(*bound + step) <= 100) {
            standings.emplace_back(from).factions[consequence.faction.index()].reputation =
                *bound + step;
        }
    }
    return standings;
}

void add_if_new(std::vector<CampaignVariant>& variants, const sim::Encounter& encounter,
                const sim::Standing& standing) {
    CampaignVariant variant{.standing = standing};
    std::vector<std::string> numbers;
    for (std::size_t index = 0; index < encounter.consequences.size(); ++index) {
        if (applies(encounter.consequences[index], encounter, standing)) {
            variant.consequences.set(index);
            numbers.push_back(std::to_string(index + 1));
        }
    }
    if (!variants.empty()) {
        variant.name = "consequences-" + (numbers.empty() ? "none" : joined(numbers, "+"));
    }
    if (variants.size() < most_consequence_sets &&
        !contains(variants, variant.consequences, &CampaignVariant::consequences)) {
        variants.push_back(std::move(variant));
    }
}

// Deals the next `count` of the ids into a kit, and names them in its summary.
template <class Id, class Row>
std::vector<Id> deal(std::vector<Id>& ids, std::size_t count, const std::vector<Row>& table,
                     CampaignVariant& kit) {
    const auto end = ids.begin() + static_cast<std::ptrdiff_t>(std::min(count, ids.size()));
    std::vector<Id> dealt(ids.begin(), end);
    ids.erase(ids.begin(), end);
    for (const Id id : dealt) {
        kit.summary += (kit.summary.empty() ? "" : ", ") + table[id.index()].id;
    }
    return dealt;
}

void add_kits(std::vector<CampaignVariant>& variants, const Pack& pack, const Chapter& chapter) {
    const sim::Rules& rules = pack.rules;
    Cast cast = cast_of(pack, chapter.encounter);
    const sim::EntityId hero = cast.members.front().entity;
    for (std::size_t number = 1; number <= most_kits; ++number) {
        CampaignVariant kit = variants.front();
        kit.name = fmt::format("kit-{}", number);
        sim::Loadout own{hero};
        for (const sim::WeaponId weapon : deal(cast.gear.weapons, 1, rules.weapons, kit)) {
            own.weapon = weapon;
        }
        for (const sim::ArmorId armor : deal(cast.gear.armor, 1, rules.armor, kit)) {
            own.armor = armor;
        }
        if (!cast.gear.maneuvers.empty()) {
            own.maneuvers = deal(cast.gear.maneuvers, sim::maneuver_slots, rules.maneuvers, kit);
        }
        kit.party = {own};
        const auto places = static_cast<std::size_t>(chapter.companions);
        for (const sim::EntityId companion : deal(cast.recruits, places, rules.entities, kit)) {
            kit.party.push_back({companion});
        }
        if (!kit.summary.empty()) {
            variants.push_back(std::move(kit));
        }
    }
}

} // namespace

std::vector<CampaignVariant> consequence_variants(const Pack& pack, sim::EncounterId id) {
    const sim::Encounter& encounter = pack.rules.encounters[id.index()];
    const sim::Standing untouched = untouched_standing(pack.rules);
    std::vector<CampaignVariant> variants;
    add_if_new(variants, encounter, untouched);
    sim::Standing together = untouched;
    for (const sim::Consequence& consequence : encounter.consequences) {
        add_if_new(variants, encounter, meeting(consequence, encounter, untouched));
        together = meeting(consequence, encounter, std::move(together));
    }
    add_if_new(variants, encounter, together);
    for (std::size_t next = 0; next < variants.size(); ++next) {
        const sim::Standing from = variants[next].standing;
        for (const sim::Consequence& consequence : encounter.consequences) {
            add_if_new(variants, encounter, meeting(consequence, encounter, from));
            for (const sim::Standing& lifted : lifting(consequence, from)) {
                add_if_new(variants, encounter, lifted);
            }
        }
    }
    return variants;
}

std::vector<CampaignVariant> variants_of(const Pack& pack, sim::EncounterId encounter) {
    std::vector<CampaignVariant> variants = consequence_variants(pack, encounter);
    if (const std::optional<std::size_t> chapter = equipped_chapter(pack.story, encounter)) {
        add_kits(variants, pack, pack.story.chapters[*chapter]);
    }
    return variants;
}

CampaignVariant variant_named(const Pack& pack, sim::EncounterId encounter, std::string_view name) {
    const std::vector<CampaignVariant> variants = variants_of(pack, encounter);
    const auto found = std::ranges::find(variants, name, &CampaignVariant::name);
    if (found == variants.end()) {
        const std::string names =
            joined(std::span(variants).subspan(1), ", ", &CampaignVariant::name);
        throw BadInput("{} has no variant {}; it has {}",
                       pack.rules.encounters[encounter.index()].id, in_quotes(name),
                       names.empty() ? "none" : names);
    }
    return *found;
}

sim::Setup setup_of(const CampaignVariant& variant, sim::EncounterId encounter,
                    std::uint64_t seed) {
    return {encounter, seed, variant.party, variant.standing};
}

} // namespace riposte::game
