// What the panels share: the fight, its history, and what the designer has picked.
#pragma once

#include "render/rows.h"
#include "sim/narration/plain_words.h"
#include "support/lists.h"
#include "ui/inspector/history.h"
#include "ui/inspector/inspector.h"
#include "ui/inspector/pen.h"
#include "ui/inspector/tallies.h"

#include <fmt/format.h>

namespace riposte::sim {
struct Fighter;
}

namespace riposte::ui::inspector {

using render::members_of;
using render::rows_where;
using render::state_icon;
using sim::signed_text;
using sim::spaced;

RIPOSTE_ENUM(Layer, bodies, hit_areas, bands, zones, paths, threat, interception, intents)

struct PickedBlow {
    sim::Ticks tick;
    sim::BlowId blow;
    sim::FighterId target;
};

struct LogFilter {
    std::string words;
    bool selected_only = false;
    bool everything = false;
    // The places in History::cues that pass, and what they were found for.
    std::vector<std::size_t> passing;
    std::size_t searched = 0;
    std::string searched_for;
    std::size_t scrolled_to = 0;
};

struct TriggerFilter {
    std::string words;
    bool selected_only = false;
    bool held_back = true;
    std::size_t scrolled_to = 0;
};

struct TuneForm {
    std::string subject; // a path such as biases.feral; empty follows the selected fighter
    std::string filter;
    std::string typed; // into the field being edited
    bool reruns = true;
};

struct SpawnForm {
    std::size_t entity = 0;
    sim::Side side = sim::Side::enemies;
    bool placing = false; // the next click in the scene says where
};

// Lasts from frame to frame.
struct Picks {
    sim::FighterId fighter;
    std::optional<sim::Intent> intent; // whose parts are listed; otherwise the winner's
    std::optional<PickedBlow> blow;    // otherwise the latest
    sim::Flags<Layer> layers = sim::Flags<Layer>::of(Layer::bodies, Layer::hit_areas);
    std::string fighter_filter;
    std::string field_filter;
    LogFilter log;
    TriggerFilter triggers;
    std::size_t gift = 0; // the status that would be given
    TuneForm tune;
    SpawnForm spawn;
    sim::Ticks meter_start;              // the tick at the left end of the frame meters
    std::string_view tab_wanted;         // comes to the front on the next frame
    std::deque<InspectorRequests> later; // one a frame, each after the one before has been done
};

struct Context {
    const InspectorView& view;
    const sim::Stage& stage;
    const sim::Choreography& now;
    const History& history;
    const Tallies& tallies;
    Picks& picks;
    Pen& pen;
    InspectorRequests& requests;
};

const sim::ActorLook& look_of(const Context& context, sim::EntityId entity);
const sim::StatusLook& look_of(const Context& context, sim::StatusId status);
sim::StatusId status_behind(const Context& context, std::string_view term); // or none
// "file:line" where the pack writes it, or the key that it is compiled from.
std::string place_of_status(const Context& context, sim::StatusId status);
std::string place_of_trigger(const Context& context, sim::StatusId status, std::size_t trigger);
std::string tag_of(const Context& context, sim::FighterId fighter,
                   sim::EntityId entity); // "#2 Bram"
std::string tag_of(const Context& context, sim::FighterId fighter);
std::string maneuver_name(const Context& context, sim::ManeuverId maneuver);
std::string words_of_term(const Context& context, std::string_view term);
std::string metres_text(sim::Length length); // "1.8"
std::string place_text(sim::Vec2 place);
template <sim::NamedEnum Enum> std::string words_of(Enum value) {
    return spaced(sim::name_of(value));
}
template <class Enum> std::string words_of(sim::Flags<Enum> flags) {
    const auto words = [](Enum value) { return words_of(value); };
    const std::vector<Enum> members = members_of(flags);
    return members.empty() ? "none" : joined(members, ", ", words);
}
bool mentions(std::string_view text, std::string_view filter); // in any letter case
constexpr float real(int value) {
    return static_cast<float>(value);
}

// Null when it is not in the world, or there is no world.
const sim::Fighter* fighter_of(const Context& context, sim::FighterId fighter);
// The selected fighter's latest decision at the tick on show, or null.
const Choice* choice_on_show(const Context& context);
std::vector<sim::Zone> zones_in(const Context& context, sim::RoomId room); // lasting and brief
void select_fighter(Context& context, sim::FighterId fighter);
void seek(Context& context, sim::Ticks tick); // kept within what can be sought
// Tuning starts a new timeline, so the history can hold ticks that are out of reach.
bool can_reach(const Context& context, sim::Ticks tick);
std::string why_out_of_reach(const Context& context, sim::Ticks tick); // empty unless that is why
void go_to(Context& context, sim::Ticks tick);                         // if it can be reached
bool can_edit(const Context& context);

} // namespace riposte::ui::inspector
