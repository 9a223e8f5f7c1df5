// All that a screen shows of a run, in words and names of pictures.
#pragma once

#include "game/gauntlet/run.h"

#include <array>

namespace riposte::game::gauntlet {

// In the order in which they are shown.
inline constexpr std::array answers{sim::Action::attack, sim::Action::guard,
                                    sim::Action::reposition, sim::Action::brace};

struct Label {
    std::string id;
    std::string name;
    std::string description;
    std::string icon; // icons/ICON.svg
    sim::Colour colour;
};

// A boon, a relic, a card or anything else that can be chosen.
struct Thing : Label {
    Rarity rarity = Rarity::common;
    sim::Action answer = sim::Action::none;
    int stacks = 1;
    std::vector<Label> patrons;
    std::vector<Label> keywords; // the statuses that it gives, such as Burn
};

struct Option {
    ItemKind kind = ItemKind::skip;
    Thing thing;
    std::optional<Thing> replaces; // the boon on that answer, or itself as it is now
    int price = 0;
    int coins = 0;       // for skipping
    int node = -1;       // on the route: its place in Route::nodes
    std::string refusal; // why it cannot be taken; empty if it can
};

struct Offer {
    OfferKind kind = OfferKind::none; // none: there is a fight, the run is over, or others choose
    std::string title;
    std::vector<std::string> lines; // an event's, or what the patron says
    Label speaker;                  // the patron or the event
    std::string portrait;           // portraits/PORTRAIT.svg
    sim::EntityId visitor; // who would join through the event, and is shown in place of its icon
    std::vector<Option> options; // one to skip or to leave comes last
};

Offer offer_to(const Pack& pack, const Run& run, std::size_t player);

struct FoeShown {
    sim::EntityId entity;
    std::string name;
    int count = 1;
    std::vector<Label> affixes;
};

RIPOSTE_ENUM(NodeState, visited, here, open, ahead, missed)

struct NodeShown {
    NodeKind kind = NodeKind::fight;
    NodeState state = NodeState::ahead;
    int along = 0; // from 0, the first row, to 1000, the boss's
    int across = 500;
    std::vector<int> next;
    std::string name;
    Label reward;     // the patron, or else what it has; its description is such as "Rare boon"
    std::string goal; // this and the rest: once it is open, and always for the boss
    std::vector<FoeShown> foes;
};

struct Route {
    int act = 1;
    Label world;
    std::string map;     // maps/MAP.svg
    std::string caption; // "Four rooms to the Antler King"
    std::vector<NodeShown> nodes;
    std::vector<int> path;
    std::vector<std::string> opinions; // those that are changing the run
};

// Of an act that has begun, counted from 0.
Route route_of(const Pack& pack, const Run& run, std::size_t act);

struct Build {
    std::string name;
    sim::Colour colour;
    sim::EntityId entity;
    int hp = 0;
    int max_hp = 0;
    int coins = 0;
    std::array<std::optional<Thing>, answers.size()> on_answers;
    std::vector<Thing> boons;  // the rest
    std::vector<Thing> relics; // and what events have left
    std::vector<Thing> deck;
    std::vector<FoeShown> companions;
};

Build build_of(const Pack& pack, const Run& run, std::size_t player);

struct MomentShown {
    std::string text;
    std::string fight;
    std::string replay; // empty if that fight was not recorded
    sim::Ticks tick;
};

struct Summary {
    bool won = false;
    std::string headline; // "Fell in act 2, at the toll hall"
    std::uint64_t seed = 0;
    int heat = 0;
    int fight_ticks = 0;
    std::vector<Route> routes;
    std::optional<MomentShown> best;
    std::optional<MomentShown> worst;
};

Summary summary_of(const Pack& pack, const Run& run);
int fight_ticks_of(const Run& run);

Label label_of(const Pack& pack, const Heat& heat);
Label label_of(const Patron& patron);
Thing status_thing(const Pack& pack, const Held& held); // a boon, a relic or any other status

} // namespace riposte::game::gauntlet
