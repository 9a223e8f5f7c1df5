// A person's reaction time. Tells, projectiles and openings reach a duelist only through here.
#pragma once

#include "game/match/bots/perception.h"
#include "game/match/bots/profile.h"

namespace riposte::game::bots {

// A hostile tell or projectile that it has had time to take in.
struct Danger {
    sim::BlowId blow;
    sim::FighterId source;
    sim::Area area;
    sim::Ticks lands_in; // for a shot, until it arrives
    Lapse lapse;
    sim::Answer answer = sim::Answer::guard; // as it reads the colour, which a slip gets wrong
    bool reaches_me = false;                 // if the bot stays where it is
    bool follows = false;                    // so that walking is no way out
    bool shot = false;
};

struct Sighting {
    sim::BlowId blow;
    sim::Ticks since;
    sim::Ticks shown_at;
    Lapse lapse;
};

// A foe that can be finished, and when the bot will see that.
struct Quarry {
    sim::FighterId foe;
    sim::Ticks seen_at;
};

struct Eyes {
    std::vector<Danger> dangers; // soonest first
    bool has_news = false;       // one of them was taken in on this tick
    sim::Ticks read_window;      // its own, as tells have shown it
    std::vector<Sighting> sightings;
    std::vector<Quarry> quarries;
};

// Call it on every tick.
void look(Eyes& eyes, const Perception& view, const Profile& profile, std::uint64_t dice);

bool danger_within(const Eyes& eyes, sim::Ticks span);

// What a foe lays itself open to: outflank_guard, strike_brace or finisher.
std::optional<sim::Feat> noticed_opening(const Eyes& eyes, const Perception& view,
                                         const Profile& profile, std::uint64_t dice,
                                         const sim::Figure& foe);

} // namespace riposte::game::bots
