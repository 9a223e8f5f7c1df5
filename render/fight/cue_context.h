// One cue as it is being shown, and the particles that any cue's showing is made of.
#pragma once

#include "render/dice.h"
#include "render/fight/scene_state.h"

namespace riposte::render {

inline constexpr Rgba bright_gold = rgb(0xffcc48);
inline constexpr Rgba hostile = rgb(0xff7a68);

struct CueContext {
    SceneState& scene;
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
    [[nodiscard]] const Signals& signals() const { return scene.signals(); }
    [[nodiscard]] bool in_the_crowd() const { return scene.crowded && !near_a_player; }
};

void show_cue(CueContext& c);      // impacts.cpp
void show_duel_cue(CueContext& c); // duel_cues.cpp

// coups.cpp. `show_coup` is true if it has named the hit, with its number.
bool show_coup(CueContext& c);
void show_read(CueContext& c);
void show_break(CueContext& c);
// Whether a coup of this tick has a look that stands in for the cue's usual one.
bool is_outshone(const CueContext& c);
// bosses.cpp
void show_phase(CueContext& c);
void show_status_cue(CueContext& c); // status_cues.cpp

inline bool is_fall(sim::Barrier into) {
    return into == sim::Barrier::pit || into == sim::Barrier::water;
}

// Of two things said about one fighter at once, the weightier is shown.
enum class Weight : std::uint8_t { aside, notice, answer, coup };

void say(CueContext& c, const Actor* about, std::string text, Rgba colour, Weight weight);
void number(CueContext& c, std::string text, float size, Rgba colour, std::string note = {});
// The name of a moment in large letters over `about`, with the damage if the cue is a hit. False if
// another keeps the place.
bool headline(CueContext& c, const Actor* about, std::string name, float size, Rgba colour,
              Lettering lettering);
void shatter(CueContext& c, Point place, Rgba colour, int shards);
// Marks the ground of the cue's tell, as it was on the tick before.
void mark_tell(CueContext& c, const sim::Telegraph& tell, ParticleKind kind, Rgba colour);
void ring(CueContext& c, const Actor* under, float radius, Rgba colour);
void add_held(CueContext& c, Particle particle); // it stands still while the hit-stop holds
void leave_echoes(CueContext& c, Rgba colour);
void quake(CueContext& c, Point place, float size, Rgba colour);
void kick_up_dust(CueContext& c, const Actor* under, int puffs);
void motes(CueContext& c, const Actor* about, Rgba colour, int count);
// A particle that flashes, which a player who has turned flashes off is spared.
void flare(CueContext& c, Particle particle);
// A star, with as many sparks as the contract asks for.
void burst(CueContext& c, Point place, float size, Rgba colour);
void flash(CueContext& c, Actor* actor, Rgba colour);

} // namespace riposte::render
