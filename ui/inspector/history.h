// What has happened in the fight, kept so that any tick can be looked at again.
#pragma once

#include "sim/choreography.h"
#include "sim/trace.h"

#include <algorithm>
#include <deque>
#include <map>

namespace riposte::ui::inspector {

// What a tick of a frame meter shows.
RIPOSTE_ENUM(MeterState, idle, windup, active, recovery, iframes, held, stunned)

// Consecutive ticks that look the same on a frame meter.
struct Stretch {
    sim::Ticks from;
    sim::Ticks until; // the first tick after it
    MeterState state = MeterState::idle;
    sim::Activity activity = sim::Activity::idle;
    sim::Action action = sim::Action::none;
    sim::ManeuverId maneuver;
};

// A decision with its strings replaced by indexes, since a horde makes hundreds a second.
struct Choice {
    struct Part {
        int value = 0;
        sim::BiasId bias;
        std::uint16_t word = 0;
        sim::Intent intent = sim::Intent::attack;
        sim::Dimension dimension = sim::Dimension::bias;
    };
    struct Option {
        int score = 0;
        sim::FighterId target;
        sim::ManeuverId maneuver;
        std::uint16_t refusal_word = 0; // 0 when it is on offer
    };
    sim::Ticks tick;
    sim::EntityId entity;
    sim::Intent chosen = sim::Intent::attack;
    std::array<Option, sim::count_of<sim::Intent>> options;
    std::vector<Part> parts;
};

struct Track {
    std::deque<Stretch> meter;
    std::deque<Stretch> invulnerable;
    std::deque<Stretch> buffered;
    std::deque<Choice> choices;
};

// Each list is in the order of its ticks, and drops its oldest once it is very long.
class History {
public:
    void record(const sim::Choreography& choreography, const sim::Trace& trace, std::uint64_t hash);
    void forget_after(sim::Ticks tick);

    [[nodiscard]] std::optional<sim::Ticks> last_tick() const { return last_tick_; }
    [[nodiscard]] std::optional<std::uint64_t> hash_at(sim::Ticks tick) const;
    [[nodiscard]] const Track& track(sim::FighterId fighter) const;
    [[nodiscard]] const std::deque<sim::Cue>& cues() const { return cues_; }
    [[nodiscard]] const std::deque<sim::BlowRecord>& blows() const { return blows_; }
    [[nodiscard]] const std::deque<sim::TriggerRecord>& triggers() const { return triggers_; }
    [[nodiscard]] sim::Decision decision(const Choice& choice) const;
    // Changes whenever an entry is dropped, which makes stored indexes into the lists stale.
    [[nodiscard]] unsigned edition() const { return edition_; }

private:
    void keep(const sim::Decision& decision);
    std::uint16_t word_for(std::string_view text);

    std::optional<sim::Ticks> last_tick_;
    std::map<std::uint32_t, Track> tracks_; // by FighterId::number
    struct Stamp {
        sim::Ticks tick;
        std::uint64_t hash = 0;
    };
    std::deque<Stamp> stamps_;
    std::deque<sim::Cue> cues_;
    std::deque<sim::BlowRecord> blows_;
    std::deque<sim::TriggerRecord> triggers_;
    std::deque<std::string> words_{""};
    std::map<std::string, std::uint16_t, std::less<>> word_places_{{"", 0}};
    unsigned edition_ = 0;
};

// How many of a list happened on or before a tick.
template <class List> std::size_t count_through(const List& list, sim::Ticks tick) {
    const auto after =
        std::ranges::partition_point(list, [tick](const auto& item) { return item.tick <= tick; });
    return static_cast<std::size_t>(after - list.begin());
}

} // namespace riposte::ui::inspector
