// The bot that watches tells and answers them. Its profile says how well, and its plan says how
// much of the game it plays.
#pragma once

#include "game/match/bot.h"
#include "game/match/bots/hands.h"
#include "game/match/bots/notice.h"
#include "game/match/bots/travel.h"

#include <array>

namespace riposte::game::bots {

// `duel` is the whole game. The others autoattack the nearest foe, dash from crimson and ignore
// teal and stances. All but `hold_guard` and `mash_attack` also riposte every amber tell.
enum class Plan : std::uint8_t {
    duel,
    one_trick,
    hold_guard,
    circle,
    back_away,
    camp_corner,
    camp_doorway,
    mash_attack,
};

// One of its own buttons.
struct Button {
    sim::Ticks pressed_at = sim::long_ago;
    sim::Ticks held_at = sim::long_ago; // the last tick on which its stance was up
};

// Where it has chosen to fight from.
struct Footing {
    sim::FighterId foe;
    std::optional<sim::Vec2> offset; // from that foe; none is to stay put
    sim::Ticks chosen_at = sim::long_ago;
    bool lines_up = false; // a push from there would send the foe into something
};

// What the cheap plans remember.
struct Habit {
    sim::RoomId room;
    sim::Vec2 camp;
    sim::Ticks fought_at;
    sim::Ticks sally_until;
    bool clockwise = true;
};

struct Duelist {
    Profile profile;
    Plan plan = Plan::duel;
    Techniques without;
    std::uint64_t dice = 0;

    Eyes eyes;
    std::vector<sim::Area> keep_out; // of the dangers that it means to dodge
    bool swamped = false;            // by more than it could guard, so that it keeps moving

    std::array<Button, sim::count_of<sim::Action>> buttons;
    std::array<sim::Ticks, sim::maneuver_slots> slot_rests_until{};
    sim::Ticks pressed_at = sim::long_ago; // any button
    sim::Ticks read_at = sim::long_ago;
    sim::Ticks threatened_at;
    sim::Ticks safe_until;                // its i-frames
    sim::Action held = sim::Action::none; // a stance...
    sim::BlowId held_against;             // ...and the blow it waits for
    sim::BlowId answered;

    sim::FighterId target;
    std::optional<Errand> errand;
    Footing footing;
    Habit habit;
    Journey journey;
    sim::Ticks steer_at;
    sim::Ticks brawl_until; // its way was blocked, so until then it fights the nearest
};

void play(Duelist& bot, const Perception& view, const Hands& hands);

// Presses, and remembers that it did.
void press(Duelist& bot, const Perception& view, const Hands& hands, sim::Action action,
           sim::FighterId target = {}, sim::Heading aim = {});

// It is OFF_BALANCE, or has used this button too lately for it to be a read.
bool cannot_read(const Duelist& bot, const Perception& view, sim::Action action);

// It is idle, and has had time to move its finger.
bool is_free(const Duelist& bot, const Perception& view);

} // namespace riposte::game::bots
