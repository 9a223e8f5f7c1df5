// The words of statuses as a player reads them.
#pragma once

#include "game/content/pack.h"
#include "sim/narration/plain_words.h"
#include "support/lists.h"

namespace riposte::game::content {

using Phrases = std::vector<std::string>;

// The status that is being put into words.
struct Described {
    const Pack& pack;
    sim::StatusId self;
    int stacks = 1;
    const sim::Rules& rules = pack.rules;
    const sim::Stage& stage = pack.stage;

    [[nodiscard]] std::string status_name(sim::StatusId id) const {
        return id == self ? "this status" : stage.statuses[id.index()].name;
    }
};

struct EventWords {
    std::string_view opening; // "When wounded"
    std::string_view other;   // "the attacker"
    std::string_view amount;  // "the damage"
};

EventWords words_for(sim::Event event);
std::string words_for(sim::Measure measure, const sim::Stage& stage); // "the time between swings"
std::string_view words_for(sim::BlowKind kind);                       // "a riposte"

// With no pronoun, since a status may be anyone's.
std::string_view words_for(sim::Capability flag);
std::string said_of_bearer(sim::Capability flag); // "is unaware"

// Whether it is itself counted in percents, as a chance is.
bool is_in_points(sim::Measure measure);

std::string in_seconds(sim::Ticks ticks);
std::string in_metres(sim::Length length);
std::string counted_noun(int count, std::string_view noun);
std::string all_of_these(std::span<const std::string> words); // "a, b and c"

// "a, b or c".
template <class Enum, class Show> std::string any_flag(sim::Flags<Enum> flags, Show show) {
    Phrases words;
    for (const Enum value : sim::values_of<Enum>) {
        if (flags.has(value)) {
            words.emplace_back(show(value));
        }
    }
    return one_of(words);
}

template <class Enum> std::string any_flag(sim::Flags<Enum> flags) {
    return any_flag(flags, [](Enum value) { return sim::spaced(name_of(value)); });
}

std::string effect_phrase(const Described& status, const sim::Effect& effect,
                          const EventWords& event);

} // namespace riposte::game::content
