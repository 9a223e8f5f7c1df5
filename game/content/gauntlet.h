// A pack's gauntlet as it is written: all that its runs are made from.
#pragma once

#include "sim/rules/rules.h"
#include "sim/stage.h"

#include <optional>
#include <string>
#include <vector>

namespace riposte::game::gauntlet {

inline constexpr std::size_t fewest_answers = 2; // that a generated fight calls for

RIPOSTE_ENUM(NodeKind, fight, elite, event, shop, rest, boss)
RIPOSTE_ENUM(Rarity, common, rare, duo)
// What a run counts, and so what a feat can ask for.
RIPOSTE_ENUM(Count, fights, elites, bosses, wins, flawless_fights, reads, ripostes, stand_firms,
             outflanks, brace_strikes, finishers, slams, kills, spared, cut_down, boons, duos,
             relics, coins_spent, events)

// How an act, a rank of heat, a friend, a relic or an opinion changes a run. Percents multiply.
struct Terms {
    std::vector<sim::StatusId> hero_statuses;
    std::vector<sim::StatusId> foe_statuses;
    std::vector<sim::StatusId> elite_statuses;
    std::vector<sim::StatusId> boss_statuses;
    std::vector<sim::EntityId> more_foes; // these and the allies turn up in some fights
    std::vector<sim::EntityId> allies;
    int turn_up_chance = 50;
    int budget_percent = 100;
    int price_percent = 100;
    int coins_percent = 100;
    int healing_percent = 100;
    int elite_chance = 0; // that a fight on the map is an elite's
    int affixes = 0;      // more of them, on an elite
};

// What a fight, a ware, a rest or a choice in an event gives or takes.
struct Gift {
    int coins = 0;
    int health_percent = 0;     // of the most; a loss never kills
    std::optional<Rarity> boon; // a patron's offer, whose best is at least this
    std::string patron;         // otherwise the node's
    int relics = 0;             // an offer of this many, to take one
    sim::StatusId relic;
    int cards = 0; // an offer of this many, to a hero with a deck
    bool improve_boon = false;
    bool upgrade_card = false;
    bool remove_card = false;
    sim::EntityId companion;
    std::vector<sim::StatusId> statuses; // for the rest of the run
    int opinion = 0;
    sim::FactionId faction;        // otherwise the world's
    std::optional<NodeKind> fight; // which follows, and pays as its kind does
};

// Holds when all of its parts do.
struct Needs {
    std::vector<std::string> worlds; // any of
    std::vector<std::string> heroes;
    std::vector<sim::StatusId> holds;
    int from_act = 1;
    int coins_at_least = 0;
    int health_below_percent = 101;
    sim::FactionId faction; // otherwise the world's
    int opinion_at_least = -100;
    int opinion_at_most = 100;
};

// A ware, a way to rest, or a choice in an event.
struct Deal {
    std::string id;
    std::string name;
    std::string icon;
    int price = 0;
    Needs needs;
    Gift gives;
    std::string text; // what came of it
    int chance = 100; // otherwise it fails
    Gift failure;
    std::string failure_text;
};

struct Event {
    std::string id;
    std::string name;
    std::string icon;
    std::vector<std::string> lines;
    Needs needs;
    std::vector<Deal> choices;
};

struct Card {
    sim::ManeuverId maneuver;
    sim::ManeuverId upgrade;
};

struct Hero {
    std::string id;
    sim::EntityId entity;
    std::string name;
    std::string plays_as;
    std::string description;
    std::vector<sim::StatusId> statuses;
    std::vector<sim::EntityId> companions;
    std::vector<Card> cards; // that a hero with a deck may draft and upgrade
};

struct Foe {
    sim::EntityId entity;
    int cost = 10;
    int weight = 10;
    int most = 3; // in one wave
    int from_act = 1;
    bool elite = false; // it may lead an elite's fight
};

struct World {
    std::string id;
    std::string name;
    std::string description;
    std::string map; // maps/MAP.svg
    std::string music;
    sim::FactionId faction;
    std::vector<sim::RoomId> rooms;
    std::vector<Foe> foes;
    std::vector<sim::EncounterId> bosses;
};

struct Act : Terms {
    std::vector<std::vector<NodeKind>> rows; // what each is dealt from; the boss's comes after
    int budget = 40;
    int budget_per_row = 5;
    int wave_budget = 40;
};

struct Goal : sim::Objective {
    std::string text;
    int weight = 10;
    int budget_percent = 100;
    Needs needs;
};

struct Patron {
    std::string id;
    std::string name;
    std::string description;
    std::string portrait; // portraits/PORTRAIT.svg
    std::string icon;
    sim::Colour colour;
    std::vector<std::string> lines;
};

struct Boon {
    sim::StatusId status;
    std::vector<std::string> patrons; // two make it a duo
    sim::Action answer = sim::Action::none;
    bool rare = false; // it is never offered as common
    Needs needs;
};

struct Relic : Terms {
    sim::StatusId status;
    int price = 100;
    Needs needs;
};

struct Heat : Terms {
    std::string id;
    std::string name;
    std::string description;
    std::string icon;
};

struct Opinion : Terms {
    Needs needs;
    std::string text;
};

struct Feat {
    std::string id;
    std::string name;
    std::string description;
    Count count = Count::wins;
    int at_least = 1;
    bool in_one_run = false;
    std::string hero;
    int heat = 0;
    std::vector<std::string> heroes; // these three are locked until it is done
    std::vector<sim::StatusId> boons;
    std::vector<sim::StatusId> relics;
};

struct Shop {
    std::string name = "The pedlar";
    int boons = 2;
    int boon_price = 80;
    int relics = 2;
    std::vector<Deal> wares;
};

struct Design {
    std::vector<Hero> heroes;
    std::vector<World> worlds;
    std::vector<Act> acts;
    std::vector<Goal> objectives;
    std::vector<Patron> patrons;
    std::vector<Boon> boons;
    std::vector<Relic> relics;
    std::vector<sim::StatusId> affixes;
    std::vector<Event> events;
    Shop shop;
    std::vector<Deal> rests;
    std::vector<Opinion> opinions;
    std::vector<Heat> heat;
    std::vector<Feat> feats;
    Terms each_friend;
    Gift start;
    Gift fight_pays{.coins = 15, .boon = Rarity::common, .cards = 3};
    Gift elite_pays{.coins = 30, .boon = Rarity::rare, .relics = 2, .cards = 3};
    Gift boss_pays{.coins = 50, .health_percent = 50, .boon = Rarity::rare};
    int elite_budget_percent = 100;
    sim::Ticks wave_ticks{1500};
    int most_in_a_wave = 4;
    int skip_coins = 25;
    int rare_chance = 15;
    int duo_chance = 30;
    int pity = 3; // offers in a row with nothing but commons, after which the next has better
    int raise_percent = 30;
    int most_companions = 2; // of one hero
    int spare_opinion = 4;
    int cut_down_opinion = -6;
};

} // namespace riposte::game::gauntlet
