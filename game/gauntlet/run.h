// A run as a plain value. It names things by their ids, so it means the same after its pack has
// changed. An id that the pack lacks is kept, and does nothing.
#pragma once

#include "game/content/gauntlet.h"
#include "game/content/pack.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace riposte::game::gauntlet {

using Ids = std::vector<std::string>;
using Counts = std::map<std::string, int>;

inline constexpr int most_count = 100'000'000; // of anything that a run or a profile counts

// `node` is the choices at an event, a shop or a rest, and those that a fight has earned.
RIPOSTE_ENUM(Stage, world, route, fight, node, won, lost)
RIPOSTE_ENUM(OfferKind, none, world, route, event, boon, relic, card, improve_boon, upgrade_card,
             remove_card, shop, rest)
RIPOSTE_ENUM(ItemKind, world, node, deal, boon, relic, card, skip)

struct Wave {
    std::string entity;
    int count = 1;
    int delay_ticks = 0;
    Ids statuses;
    std::string room; // empty is the first
    std::optional<sim::Vec2> at;
};

// A fight, with all that it takes to write its encounter.
struct Plan {
    NodeKind kind = NodeKind::fight;
    std::string name;
    std::string goal;
    std::string music;
    std::uint64_t seed = 0;
    Ids rooms;
    std::vector<Wave> party; // the first player's hero, then those whom the AI plays
    std::vector<Wave> foes;
    Ids affixes;
    Ids statuses;
    Ids party_statuses;
    Ids foe_statuses;
    sim::ObjectiveKind objective = sim::ObjectiveKind::defeat_all;
    int duration_ticks = 0;
    std::string objective_id; // its ward, or the room to reach
    sim::Feat feat = sim::Feat::riposte;
    int feats = 3;
};

struct Node {
    NodeKind kind = NodeKind::fight;
    int row = 0;
    int across = 500;      // from 0, the top of the map, to 1000
    std::vector<int> next; // places in Map::nodes
    std::string patron;
    std::string event; // these two are settled once the party can go there
    std::optional<Plan> plan;
};

struct Map {
    std::string world;
    std::string boss; // an encounter
    std::vector<Node> nodes;
    std::vector<int> path; // those entered; the party is at the last
};

struct Item {
    ItemKind kind = ItemKind::skip;
    std::string id;
    int number = 0; // a boon's stacks, or a node's place
    Rarity rarity = Rarity::common;
    bool sold = false;
};

// A choice that a player is owed. Its items are dealt when it comes to the front.
struct Pick {
    OfferKind kind = OfferKind::boon;
    std::string patron;
    Rarity rarity = Rarity::common;
    int size = 3;
    bool dealt = false;
    std::vector<Item> items;
};

struct Held {
    std::string id;
    int stacks = 1;
    Rarity rarity = Rarity::common;
};

struct Entrant {
    std::string hero;
    std::string name; // empty is the hero's
    sim::Colour colour;
};

// Its place in Run::party is its player's number.
struct Member : Entrant {
    int hp = 1;
    int coins = 0;
    std::vector<Held> boons;
    Ids relics;
    Ids statuses; // from events
    Ids deck;
    Ids companions;
    std::vector<Pick> picks;
    int offers = 0;       // dealt so far
    int plain_offers = 0; // in a row, with nothing but commons
    bool away = false;
    Counts counts;  // by Count's names
    Counts actions; // by sim::Action's names
    Counts offered; // how often each boon and relic was
    Counts picked;
};

struct Moment {
    int score = 0; // 0: there was none
    int tick = 0;
    std::string text;
};

// What has happened in a fight so far.
struct Tally {
    int ticks = 0;
    int damage_taken = 0;
    int spared = 0;
    int cut_down = 0;
    std::vector<std::uint32_t> fleeing;
    Counts opinions; // changes, by faction
    Moment best;
    Moment worst;
};

struct Fought {
    int act = 0;
    int row = 0;
    NodeKind kind = NodeKind::fight;
    std::string name;
    std::string room;
    std::string line_up;
    Ids foes;
    sim::Outcome outcome = sim::Outcome::unfinished;
    Tally tally;
    std::string replay; // a path, or empty
};

struct Start {
    std::uint64_t seed = 1;
    std::vector<Entrant> party; // from 1 to sim::max_players
    Ids heat;
    Ids locked;        // boons and relics that are never offered
    std::string daily; // its date, if this is a daily run
    bool turns = false;
};

struct Run {
    Start start;
    Stage stage = Stage::world;
    std::vector<Member> party;
    std::vector<Map> acts;     // those begun
    std::string event;         // the one that waits for a choice
    std::optional<Plan> fight; // being fought, or to come once everyone has chosen
    Tally tally;               // of that fight
    std::vector<Fought> fights;
    Ids events;               // those met
    std::vector<Pick> earned; // by each player so far, which a latecomer is owed
    int coins_earned = 0;
    Counts opinions;               // by faction, from -100 to 100
    std::vector<std::string> news; // what came of the latest choice or fight
    int steps = 0;                 // it rises with every change but a fight's ticks
};

inline bool is_over(const Run& run) {
    return run.stage == Stage::won || run.stage == Stage::lost;
}

// Throws BadInput if the pack has no gauntlet.
const Design& design_of(const Pack& pack);

// Throws BadInput for a hero or a heat that the pack lacks.
Run start_run(const Pack& pack, Start start);

// Takes the option at that place in the player's offer. False, with nothing changed, if there is no
// such option or it is refused.
bool choose(const Pack& pack, Run& run, std::size_t player, std::size_t option);

// A latecomer, who is owed every pick that the others have earned. Returns their player number.
// Throws BadInput if the party is full, the run is over or the pack lacks the hero.
std::size_t join(const Pack& pack, Run& run, Entrant entrant);

// Nobody waits for one who is away. They sit fights out, and their picks keep. Not the first
// player.
void set_away(const Pack& pack, Run& run, std::size_t player, bool away);

void give_up(Run& run);

// The same everywhere for one date, written as 2027-01-31.
std::uint64_t daily_seed(std::string_view date);
std::string today(); // in UTC

} // namespace riposte::game::gauntlet
