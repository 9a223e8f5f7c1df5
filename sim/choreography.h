// All that the view gets from a tick: what stands, and what just happened. A view can start on any
// tick. game/replay/stored_fields.h names each field for replays.
#pragma once

#include "sim/cue.h"
#include "sim/room.h"

#include <array>
#include <span>
#include <vector>

namespace riposte::sim {

struct Figure {
    FighterId id;
    FighterId target;
    Vec2 position;
    Heading facing;
    Heading moving;         // (0, 0) when it is not walking
    Length radius;          // of its body
    Ticks activity_elapsed; // once it is not `fighting`, the time since then
    Ticks activity_length;  // 0 when open-ended
    int hp = 0;
    int max_hp = 0;
    int shield = 0;
    EntityId entity;
    RoomId room;
    PlayerId player; // none for the AI
    WeaponId weapon;
    ArmorId armor;
    ManeuverId maneuver; // the one, or the step, being wound up, held or followed through
    Flags<State> states;
    Flags<Engagement> engagement;
    std::uint8_t morale = 0;
    std::uint8_t morale_threshold = 0; // it flees or breaks here
    std::uint8_t gathered_percent = 0; // by a brace; at 100 its next blow is heavier
    std::uint8_t phase = 0;            // a boss's phases entered so far
    Side side = Side::party;
    Presence presence = Presence::fighting;
    Activity activity = Activity::idle;
    Action action = Action::none; // what a wind-up or recovery belongs to
    Intent intent = Intent::attack;
    Participation participation = Participation::engaged;
    HitStyle hit_style = HitStyle::balanced;
    Action buffered = Action::none; // a press that is waiting
    bool invulnerable = false;
    bool braced = false;   // holding a brace, or in the beat after one
    bool readable = false; // its stance is new enough for the counter to be certain
    bool disarmed = false;
    bool broken = false;     // its morale
    bool finishable = false; // a pressed Attack on it is a finisher
    bool airborne = false;   // in a leap
    RIPOSTE_FIELDS(id, target, position, facing, moving, radius, activity_elapsed, activity_length,
                   hp, max_hp, shield, entity, room, player, weapon, armor, maneuver, states,
                   engagement, morale, morale_threshold, gathered_percent, phase, side, presence,
                   activity, action, intent, participation, hit_style, buffered, invulnerable,
                   braced, readable, disarmed, broken, finishable, airborne)
};

// A status on a fighter. A hidden status has none.
struct Badge {
    FighterId bearer;
    Ticks since;
    Ticks until; // forever, for one that lasts
    StatusId status;
    std::uint8_t stacks = 1;
};

// A spread of shots has one for each, with the same blow.
struct Telegraph {
    BlowId blow;
    FighterId source; // nobody, for a hazard or a burst
    FighterId target;
    Area area;
    Vec2 landing;
    Ticks elapsed; // it lands on the tick after elapsed reaches length - 1
    Ticks length;
    RoomId room;
    ManeuverId maneuver;
    TellKind kind = TellKind::attack;
    Side side = Side::enemies; // of the source
    bool locked = false;       // the area no longer follows its target
    bool readable = false;     // an answer pressed for the next tick is a read
    bool gathered = false;     // it is heavier for a brace
    bool hits_own_side = false;
};

struct Missile {
    BlowId blow;
    FighterId source;
    Vec2 position;
    Heading heading;
    Length speed; // a tick
    Length width;
    Length range_left;
    RoomId room;
    WeaponId weapon;
    ManeuverId maneuver;
    Side side = Side::enemies; // it hits the other one; a riposte turns this round
    bool unguardable = false;
    std::uint8_t combo = 0; // the step of the chain that it was shot on
    std::uint8_t shot = 0;  // which of a spread
    bool returned = false;
    std::uint8_t reserved = 0;
    RIPOSTE_FIELDS(blow, source, position, heading, speed, width, range_left, room, weapon,
                   maneuver, side, unguardable, combo, shot, returned, reserved)
};

struct ManeuverSlot {
    ManeuverId maneuver;
    Refusal refusal = Refusal::none; // why it cannot be used now
    Ticks cooldown_left;
    Ticks cooldown;
};

struct ResourceBar {
    ResourceId resource;
    int amount = 0;
};

// What the interact button would do.
RIPOSTE_ENUM(Prompt, none, door, held_door, locked_door, lever, brazier, join_fight)

// What only a player's own HUD shows.
struct PlayerPanel {
    PlayerId player;
    FighterId fighter;
    int stamina = 0;
    int max_stamina = 0;
    int combo = 0;
    int chain = 0; // of reads
    int cards_to_draw = 0;
    int cards_discarded = 0;
    Ticks swing_in; // until the next wind-up may start
    Ticks swing_interval;
    Ticks flee_window_left;
    Autoattack autoattack = Autoattack::stopped;
    Prompt prompt = Prompt::none;
    Feat last_read = Feat::riposte; // another read than this lengthens the chain
    bool has_deck = false;
    bool has_reaction = false;
    bool readied = false;
    bool away = false; // the AI is covering for this player
    std::array<ManeuverSlot, maneuver_slots> maneuvers{};
    std::array<ResourceBar, resource_slots> resources{};
    std::array<std::uint8_t, count_of<RollKind>> meters{}; // under `rolls: metered`
};

struct RoomState {
    std::uint16_t fixtures_used = 0; // a bit for each of the room's fixtures
    bool unlocked = false;           // a lever has been pulled
    bool fight_begun = false;
    RIPOSTE_FIELDS(fixtures_used, unlocked, fight_begun)
};

struct ObjectiveView {
    ObjectiveKind kind = ObjectiveKind::defeat_all;
    int progress = 0; // ticks survived or feats performed
    int goal = 0;
    RoomId room;    // to reach
    FighterId ward; // to protect
};

struct Choreography {
    Ticks tick; // 0 before the first step
    int round = 1;
    int enemies_left = 0;
    EncounterId encounter;
    Outcome outcome = Outcome::unfinished;
    bool metered = false;
    ObjectiveView objective;
    std::vector<Figure> figures; // in initiative order
    std::vector<Badge> badges;   // in the order of their figures, and then the oldest first
    std::vector<Telegraph> telegraphs;
    std::vector<Missile> missiles;
    std::vector<Zone> zones; // those made during the fight, or that grow; Room has the rest
    std::vector<PlayerPanel> players;
    std::vector<RoomState> rooms; // by RoomId
    std::vector<Cue> cues;
};

// Null when there is none.
const Figure* find_figure(const Choreography& choreography, FighterId id);
const PlayerPanel* find_panel(const Choreography& choreography, PlayerId player);

std::span<const Badge> badges_of(const Choreography& choreography, FighterId bearer);

// A hostile tell that is aimed at the figure or covers the ground it stands on.
bool threatens(const Room& room, const Telegraph& tell, const Figure& figure);

} // namespace riposte::sim
