// What the gauntlet's screens show, and the form that they fill in.
#pragma once

#include "render/shapes.h"
#include "sim/stage.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace riposte::ui {

RIPOSTE_ENUM(CardFrame, common, rare, duo)

// Anything that has a picture, a name and a sentence: a boon, a relic, a card, a foe or a feat.
struct Token {
    std::string name;
    std::string description;
    std::string icon;
    render::Rgba colour;
    std::string kind; // a word for the top of its card, such as "Relic"
    CardFrame frame = CardFrame::common;
    sim::Action answer = sim::Action::none;
    int stacks = 1;
    std::optional<sim::ActorLook> figure; // in place of the icon
    std::vector<std::string> sigils;      // its patrons' icons
    std::vector<Token> keywords;          // what its sentence speaks of
    std::string note;                     // beside its name in a list
    bool dimmed = false;
};

struct Shelf {
    std::string name;
    std::vector<Token> tokens;
};

struct HeroCard {
    Token token; // its note is how it plays
    std::string locked_by;
};

struct BuildShown {
    std::string name;
    render::Rgba colour;
    sim::ActorLook look;
    int hp = 0;
    int max_hp = 0;
    int coins = 0;
    std::array<Token, 4> answers; // one with no name is an empty place
    std::vector<Token> others;    // relics, lesser boons and companions
    std::vector<Token> deck;
    bool away = false;
    bool choosing = false;
    bool on_couch = false; // a friend at this screen
};

struct OptionShown {
    Token token;
    std::optional<Token> replaces;
    int price = 0;
    int coins = 0; // for skipping
    bool skips = false;
    int node = -1;       // on the route
    std::string refusal; // empty if it can be taken
};

// `waiting` is for others to choose. The rest are also names of pictures.
RIPOSTE_ENUM(Place, waiting, worlds, route, patron, event, shop, rest, spoils, table)

struct OfferShown {
    Place place = Place::waiting;
    std::string title;
    std::vector<std::string> lines;
    Token speaker;
    std::string portrait;
    std::vector<OptionShown> options;
};

RIPOSTE_ENUM(StopKind, fight, elite, event, shop, rest, boss)
RIPOSTE_ENUM(StopState, visited, here, open, ahead, missed)

// A place on the route.
struct Stop {
    StopKind kind = StopKind::fight;
    StopState state = StopState::ahead;
    float along = 0; // both run from 0 to 1
    float across = 0.5F;
    std::vector<int> next;
    std::string name;
    std::string goal;
    Token reward;
    std::vector<Token> foes;  // stacks is how many, and keywords are affixes
    std::vector<Token> calls; // the two answers that matter most, and why
};

struct RouteShown {
    int act = 1;
    std::string world;
    std::string map;
    std::string caption;
    std::vector<Stop> stops;
    std::vector<int> path;
    std::vector<std::string> opinions;
};

struct MomentCard {
    std::string caption;
    std::string text;
    std::string fight;
    bool has_replay = false;
};

struct Ending {
    bool won = false;
    std::string headline;
    std::string figures; // "Heat 2 · 14:05 of fighting"
    std::string seed;
    std::vector<RouteShown> routes;
    std::vector<MomentCard> moments;
    std::vector<Token> feats; // the description of each is what it unlocks
};

// Who is about to play, and how. The menus edit it.
struct RunForm {
    std::size_t hero = 0;
    std::string name;
    std::size_t colour = 0; // in run_colours
    bool turns = false;
    std::string seed;
    std::vector<bool> heat; // beside GauntletInfo::heat
};

struct NamedColour {
    const char* name;
    render::Rgba colour;
};

inline constexpr std::array run_colours{
    NamedColour{"Ivory", render::rgb(0xfff6e0)},  NamedColour{"Sky", render::rgb(0x5fd4ff)},
    NamedColour{"Rose", render::rgb(0xff8ad8)},   NamedColour{"Lime", render::rgb(0xc4f04a)},
    NamedColour{"Violet", render::rgb(0xb9a2f5)}, NamedColour{"Peach", render::rgb(0xffb08a)}};

struct GauntletInfo {
    std::string name;
    std::vector<HeroCard> heroes;
    std::vector<Token> heat;
    bool heat_open = false;
    bool suggests_drills = false;
    std::string saved_run; // "Ysolde, act 2"; empty with none to continue
    std::string daily;     // what to say of today's
    std::vector<Shelf> records;
    RunForm form;

    std::vector<BuildShown> party;
    std::size_t player = 0; // whose choice and build are on show
    bool is_guest = false;
    std::optional<RouteShown> route;
    OfferShown offer;
    std::optional<Ending> ending;
};

} // namespace riposte::ui
