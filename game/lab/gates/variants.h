// The forms that a campaign can give to one encounter.
#pragma once

#include "game/content/pack.h"
#include "sim/start.h"

#include <bitset>

namespace riposte::game {

struct CampaignVariant {
    std::string name;    // "consequences-1+3" or "kit-2"; empty for the encounter as it is written
    std::string summary; // of a kit: "warhammer, mail, bram"
    std::vector<sim::Loadout> party; // empty unless it is a kit
    sim::Standing standing;
    std::bitset<sim::max_consequences> consequences; // those in force
};

inline constexpr std::size_t most_consequence_sets = 32;
inline constexpr std::size_t most_kits = 8;

// The encounter as written, and then the other sets of consequences that a standing can put in
// force: each alone, all together, and the other combinations, smallest first, up to the bound.
std::vector<CampaignVariant> consequence_variants(const Pack& pack, sim::EncounterId id);

// Those, and then kits, which between them hold each weapon, armor, maneuver and companion of the
// campaign, up to the bound.
std::vector<CampaignVariant> variants_of(const Pack& pack, sim::EncounterId encounter);

// Throws BadInput that lists the encounter's variants.
CampaignVariant variant_named(const Pack& pack, sim::EncounterId encounter, std::string_view name);

sim::Setup setup_of(const CampaignVariant& variant, sim::EncounterId encounter, std::uint64_t seed);

} // namespace riposte::game
