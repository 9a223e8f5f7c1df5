// Puts cues into words. Any id or number in a cue is safe, whatever the stage holds.
#pragma once

#include "sim/stage.h"

namespace riposte::sim {

// A short log leaves out `low` first. Lines about the viewer rank one step higher.
RIPOSTE_ENUM(Priority, low, normal, high)

// What a word is about, which the view turns into a colour.
RIPOSTE_ENUM(Tone, plain, damage, danger, guard, brace, reposition, disengage, heal, state)

// Bytes of a line that are worth colouring.
struct Highlight {
    std::size_t begin = 0;
    std::size_t length = 0;
    Tone tone = Tone::plain;
};

struct Narration {
    std::string text;
    std::vector<Highlight> highlights; // in order, and never overlapping
    std::string_view line;             // its name among wording_lines()
    std::string_view glyph;            // assets/icons/GLYPH.svg
    Priority priority = Priority::normal;
    Tone tone = Tone::plain; // of the glyph
    bool about_viewer = false;
};

// Nothing for a cue that is not narrated, or is for another player's ears (a refusal, a round
// summary). `viewer` is called "you"; with no viewer everyone is named and every line is given.
// `wielded` is the source's weapon, if that is known, and gives a blow its verb.
std::optional<Narration> narrate(const Stage& stage, const Cue& cue, PlayerId viewer = {},
                                 WeaponId wielded = {});

// A round_summary cue's text, without the round's number: "Dealt 19, took 8. 2 enemies left."
std::string round_summary_text(const Stage& stage, const Cue& cue, PlayerId viewer = {});

// "Bram" or "the bandit".
std::string fighter_name(const Stage& stage, EntityId entity);

} // namespace riposte::sim
