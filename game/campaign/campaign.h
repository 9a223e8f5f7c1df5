// A player's way through a pack's campaign. The chapters themselves are Pack::story.
#pragma once

#include "game/content/pack.h"
#include "sim/start.h"

namespace riposte::game {

// What the player has chosen to take into the next fight.
struct Kit {
    sim::WeaponId weapon;
    sim::ArmorId armor;                     // none is no armor, if the hero has none of its own
    std::vector<sim::ManeuverId> maneuvers; // at most sim::maneuver_slots
    std::vector<sim::EntityId> companions;  // in order of preference: see companions_taken
};

struct Veteran {
    sim::EntityId entity;
    int experience = 0;
};

// `gentle` and `harsh` are built-in statuses, which the whole party bears.
RIPOSTE_ENUM(Difficulty, gentle, normal, harsh)

sim::StatusId status_of(Difficulty difficulty); // none for `normal`

// It holds row numbers, so it belongs to one loaded pack. The save file holds ids.
struct Campaign {
    std::vector<sim::EncounterId> finished;
    std::vector<Veteran> veterans;
    // What each of the hero's levels from the second went on: a talent's id, or empty for health.
    std::vector<std::string> levels;
    Gear owned;
    std::vector<sim::EntityId> recruited;
    Kit kit;
    sim::Standing standing;
    int fights = 0;
    Difficulty difficulty = Difficulty::normal;
    std::string unknown; // what the save holds that this pack does not know; it is written back
};

inline constexpr int max_experience = 10'000'000;
inline constexpr int max_fights = 1'000'000'000;
inline constexpr int strongest_opinion = 100; // of alert, and of reputation either way

Campaign new_campaign(const Pack& pack);

// The starting gear and companions, and the rewards of finished chapters. A pack may have gained
// some since the save was made.
void grant_what_is_due(const Pack& pack, Campaign& campaign);

enum class ChapterState : std::uint8_t { locked, open, finished };

ChapterState chapter_state(const Pack& pack, const Campaign& campaign, std::size_t chapter);

// The chapter to offer: the first open one past the last finished. Nothing, at the end.
std::optional<std::size_t> next_chapter(const Pack& pack, const Campaign& campaign);

bool campaign_won(const Pack& pack, const Campaign& campaign); // all but the optional is finished

int experience_of(const Campaign& campaign, sim::EntityId entity);

// Takes the kit, less anything that is not owned, is repeated or does not fit.
void equip(Campaign& campaign, const Kit& kit);

// The recruits whom the chapter does not cast itself, and those of them who come along.
std::vector<sim::EntityId> companions_on_offer(const Pack& pack, const Campaign& campaign,
                                               std::size_t chapter);
std::vector<sim::EntityId> companions_taken(const Pack& pack, const Campaign& campaign,
                                            std::size_t chapter);
// Kit::companions, such that this one comes to the chapter if it did not, or else stays behind.
std::vector<sim::EntityId> with_companion_toggled(const Pack& pack, const Campaign& campaign,
                                                  std::size_t chapter, sim::EntityId companion);

// Throws BadInput for a locked chapter.
sim::Setup setup_for(const Pack& pack, const Campaign& campaign, std::size_t chapter,
                     std::uint64_t seed);

struct Foe {
    sim::EntityId entity;
    int count = 0;
    sim::DamageTypeId damage_type; // of its weapon
};

// Adds the spawns to `foes`, which has one entry for each entity.
void count_foes(const Pack& pack, const std::vector<sim::Spawn>& spawns, std::vector<Foe>& foes);

// What the player sees while picking gear, with the fallout that now applies.
struct Briefing {
    std::vector<Foe> foes;
    std::vector<std::string> consequences;
};

Briefing briefing_for(const Pack& pack, const Campaign& campaign, std::size_t chapter);

struct Advance {
    sim::EntityId entity;
    int gained = 0;
    int experience = 0; // in all
    int level_before = 1;
    int level = 1;
};

struct FactionNews {
    std::string name;
    sim::Opinion opinion;
    sim::Opinion change;
    std::string heard_from; // a faction's name, when the change came by rumor
    std::string says;
};

// What a fight brought. A lost fight brings nothing; one won again brings only new loot.
struct Debrief {
    bool finished = false; // the chapter was won
    bool campaign_over = false;
    Exchange story; // the chapter's
    std::vector<Advance> advances;
    Gear found; // only what is new
    std::vector<sim::EntityId> recruits;
    Exchange greetings;
    std::vector<FactionNews> factions; // those whose opinion changed
    std::string district;
    int safety = sim::full_safety;
    int safety_change = 0;
};

// Call it once, when the chapter's fight has an outcome; then save.
Debrief finish_fight(const Pack& pack, Campaign& campaign, std::size_t chapter,
                     const sim::World& world);

} // namespace riposte::game
