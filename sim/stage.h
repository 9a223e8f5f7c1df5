// What the view may know of a pack: names, looks, floor plans and wording. It never changes during
// a fight, and nothing in it but the floor plans affects one.
#pragma once

#include "sim/cue.h"
#include "sim/room.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace riposte::sim {

struct Colour {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
};

inline constexpr int min_scale_percent = 25;
inline constexpr int max_scale_percent = 400;

RIPOSTE_ENUM(Pronoun, it, he, she, they)

// What a blow on a fighter sounds like.
RIPOSTE_ENUM(Body, flesh, metal, wood, shell, bone, spirit)

// What may set off talk in a fight. Each happens to the fighter whom the talk is about.
RIPOSTE_ENUM(Moment, entrance, phase, wounded, broken, death, triumph)

struct Speech {
    EntityId speaker; // none is the narrator
    std::string text;
};

// An exchange during a fight. The view plays it, so the simulation knows nothing of it.
struct Talk {
    Moment when = Moment::entrance;
    EntityId about;
    int phase = 0; // for Moment::phase, from 1
    std::vector<Speech> lines;
};

struct ActorLook {
    std::string id;
    std::string name;
    std::string description;
    std::string figure; // empty, or not found: the role's figure
    Role role = Role::none;
    Colour tint;
    int scale_percent = 100;
    bool proper_name = false; // "Bram", not "the bandit"
    std::vector<std::string> phase_names;
    Pronoun pronoun = Pronoun::it;
    Body body = Body::flesh;
    std::string title; // shown under a boss's name as it enters
    std::string voice; // the family of its cries; empty is silent
    std::string music; // plays while it fights
    std::vector<Talk> talk;
};

struct WeaponLook {
    std::string name;
    std::string damage_type;
    std::string missile; // a prop's name; empty is an arrow
    bool ranged = false;
    std::string id;
    std::string description;
    std::string icon;               // icons/ICON.svg
    std::string held;               // the picture in its wielder's hand; empty keeps the figure's
    std::string sound;              // the family of its swings and impacts
    std::vector<std::string> verbs; // as in "you smash"; empty goes by the damage type
};

struct ArmorLook {
    std::string id;
    std::string name;
    std::string description;
    std::string icon; // icons/ICON.svg
    std::string worn; // the pictures on its wearer; empty keeps the figure's
};

struct ManeuverLook {
    std::string id;
    std::string name;
    std::string description;
    std::string icon;             // icons/maneuver_ICON.svg
    std::optional<Colour> colour; // of its card
    int step = 0;                 // how many steps of its string come before this one
    std::vector<Answer> string; // what answers each step of the whole string; empty for a lone blow
    bool of_weapon = false;     // a weapon's own step, riposte or finisher, with the weapon's name
    std::string pose;           // of poses.yaml; empty goes by the kind of its tell
};

struct StatusLook {
    std::string id;
    std::string name;
    std::string description; // the pack's, or else one made from what the status does
    std::string icon;        // icons/ICON.svg
    Colour colour;
    std::string sound;    // played when it is gained or a trigger of it fires; empty is the default
    bool harmful = false; // to its bearer
    bool hidden = false;
    Flags<Capability> flags;
};

struct ResourceLook {
    std::string name;
    std::string description;
    Colour colour;
    int max = 100;
};

RIPOSTE_ENUM(HazardStyle, fire, spikes, dust, poison, wave)

struct HazardLook {
    std::string name;
    HazardStyle style = HazardStyle::fire;
};

RIPOSTE_ENUM(FloorStyle, flagstones, cobbles, planks, dirt, sand, grass, tatami)
RIPOSTE_ENUM(WallStyle, bricks, timber, cliff, shoji, bulwark, forest)

struct PropLook {
    std::string prop;
    Vec2 position; // one that hangs on the back wall uses only x
    bool flipped = false;
};

struct RoomLook {
    FloorStyle floor = FloorStyle::flagstones;
    WallStyle wall = WallStyle::bricks;
    std::optional<Colour> floor_colour;
    std::optional<Colour> wall_colour;
    std::optional<Colour> ambient;
    std::vector<PropLook> props; // none: the view dresses the walls itself
    std::string ambience;        // a sound's name; empty is the default
};

struct EncounterLook {
    std::string id;
    std::string name;
    std::string goal; // one line, shown as the fight opens
    std::string hint; // one line that stays up, for drills; {guard} and the like become prompts
    std::string music;
    EncounterKind kind = EncounterKind::fight;
    std::vector<RoomId> rooms;
    std::vector<std::string> consequences; // what the player is told, by a `consequence` cue
    std::vector<Talk> talk;
};

// The happenings that the feedback contract covers.
RIPOSTE_ENUM(Impact, hit, critical, glance, player_hurt, absorbed, riposte, counter, guard_broken,
             outflank, stand_firm, intercept, miss, heal, defeat, phase, strike_brace, broken,
             finisher, slam)

struct Feedback {
    Ticks hit_stop;
    int shake_pixels = 0;
    int flash_percent = 0;
    int sparks = 0;
    int rumble_percent = 0;
    std::string sound; // a sound's name; empty is silence
};

inline constexpr Ticks max_hit_stop{12};
inline constexpr int max_shake_pixels = 16;
inline constexpr int max_sparks = 100;

// A pack's wording for one line of narration.
struct Wording {
    std::string line;
    std::string text;
};

struct UsedPack {
    std::string id;
    std::string art_folder;
};

struct Stage {
    std::string pack_id;
    std::string pack_name;
    std::string art_folder;     // the pack's own figures/, props/, icons/ and sounds/; may be empty
    std::vector<UsedPack> uses; // art named ID/NAME is NAME of that pack
    std::array<std::string, 3> stat_names; // attack, precision, resolve
    std::vector<ActorLook> actors;         // by EntityId
    std::vector<WeaponLook> weapons;       // and so on
    std::vector<ArmorLook> armor;
    std::vector<ManeuverLook> maneuvers;
    std::vector<StatusLook> statuses;
    std::vector<std::string> lines;
    std::vector<ResourceLook> resources;
    std::vector<HazardLook> hazards;
    std::vector<Room> rooms;
    std::vector<RoomLook> room_looks;
    std::vector<EncounterLook> encounters;
    std::array<Feedback, count_of<Impact>> feedback; // the default contract with the pack's changes
    std::vector<Wording> narration;
};

// Which row of the contract a cue falls under, if any.
std::optional<Impact> impact_of(const Cue& cue);

} // namespace riposte::sim
