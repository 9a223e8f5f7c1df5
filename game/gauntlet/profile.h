// What lasts between runs: feats, records and the book.
#pragma once

#include "game/content/calls.h"
#include "game/gauntlet/show.h"

#include <set>

namespace riposte::game::gauntlet {

struct HeroRecord {
    int runs = 0;
    int wins = 0;
    int most_fights = 0;   // won in one run
    int best_heat = 0;     // of a win
    int fastest_ticks = 0; // of a win; 0 with none
    Counts counts;         // over all its runs
};

struct Profile {
    std::set<std::string> feats;
    std::map<std::string, HeroRecord> heroes;
    std::set<std::string> foes;     // met
    std::set<std::string> statuses; // boons and relics that were offered, and affixes met
    Counts dailies;                 // most fights won, by date
};

// Adds what the player has met to the book. It may be called any number of times.
void note_met(Profile& profile, const Run& run, std::size_t player);

// Adds a run that is over to the records, once. Returns the ids of the feats that it earned.
Ids note_end(const Pack& pack, Profile& profile, const Run& run, std::size_t player);

Ids locked_for(const Pack& pack, const Profile& profile); // for Start::locked
bool is_heat_open(const Profile& profile);

struct HeroShown : Label {
    sim::EntityId entity;
    std::string plays_as;
    std::string locked_by; // what to do to unlock them; empty if they can be played
    HeroRecord record;
};

struct FeatShown : Label {
    bool done = false;
    int progress = 0;
    int needed = 1;
    std::vector<std::string> unlocks; // names
};

struct Page {
    Thing thing;
    sim::EntityId entity;    // a foe's
    std::vector<Call> calls; // likewise
    bool met = false;
};

struct Book {
    std::vector<Page> foes;
    std::vector<Page> boons;
    std::vector<Page> relics;
};

std::vector<HeroShown> heroes_of(const Pack& pack, const Profile& profile);
std::vector<FeatShown> feats_of(const Pack& pack, const Profile& profile);
Book book_of(const Pack& pack, const Profile& profile);

} // namespace riposte::game::gauntlet
