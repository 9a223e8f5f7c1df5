// One cue as it is being shown, and the sights that any cue's showing is made of.
#pragma once

#include "render/dice.h"
#include "render/fight/show.h"

namespace riposte::render {

struct Moment {
    Show& show;
    const sim::Cue& cue;
    Actor* source;
    Actor* target;
    sim::Feedback feedback;
    Dice dice;
    Point along; // from source to target, on the screen
    bool near_a_player;

    [[nodiscard]] Point feet(const Actor* actor) const {
        return actor != nullptr ? actor->place : on_plane(cue.position);
    }
    [[nodiscard]] Point chest(const Actor* actor) const {
        return actor != nullptr ? actor->chest() : feet(actor) - Point{0, 46};
    }
    [[nodiscard]] Point wound() const { return chest(target) - along * 12.0F; }
    [[nodiscard]] const Signals& signals() const { return show.signals(); }
    [[nodiscard]] bool in_the_crowd() const { return show.crowded && !near_a_player; }
};

void show_cue(Moment& moment); // impacts.cpp

// Of two things said about one fighter at once, the weightier is shown.
enum class Weight : std::uint8_t { aside, notice, answer, coup, headline };

void say(Moment& moment, const Actor* about, std::string text, Rgba colour, Weight weight);
void number(Moment& moment, std::string text, float size, Rgba colour, std::string note = {});
void ring(Moment& moment, const Actor* under, float radius, Rgba colour);
void kick_up_dust(Moment& moment, const Actor* under, int puffs);
void motes(Moment& moment, const Actor* about, Rgba colour, int count);
// A sight that flashes, which a player who has turned flashes off is spared.
void flare(Moment& moment, Sight sight);
// A star, with as many sparks as the contract asks for.
void burst(Moment& moment, Point place, float size, Rgba colour);
void flash(Moment& moment, Actor* actor, Rgba colour);

} // namespace riposte::render
