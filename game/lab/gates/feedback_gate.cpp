// Every event of the feedback contract must reach two senses, going by what the scene drew and by
// the samples of its sound.
#include "game/content/fairness.h"
#include "game/lab/gates/probe.h"
#include "support/lists.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace riposte::game {
namespace {

// Hit-stops never add up, so a blow this soon after the end of one may have none.
constexpr sim::Ticks catching_up{6};

// A blow must have a hit-stop. Any other event may have none.
bool is_blow(sim::Impact impact) {
    using sim::Impact;
    return impact == Impact::hit || impact == Impact::critical || impact == Impact::glance ||
           impact == Impact::player_hurt || impact == Impact::absorbed ||
           impact == Impact::strike_brace || impact == Impact::finisher || impact == Impact::slam;
}

// The event with only the senses that its row of the contract gives some size or loudness.
Sensed within_contract(Sensed event, const Pack& pack, const ProbeLog& log) {
    event.sight = event.sight && asks_for_sight(pack.stage.feedback[index_of(event.impact)]);
    event.sound = event.sound && !contains(log.silent, event.impact);
    return event;
}

// What a row of the contract would set off for the player.
Sensed promised_by(const sim::Feedback& row, sim::Impact impact) {
    return {.impact = impact,
            .sight = true,
            .sound = !row.sound.empty(),
            .touch = asks_for_touch(row),
            .hit_stop = row.hit_stop,
            .shake_pixels = row.shake_pixels};
}

void judge_sensed(Verdict& verdict, const Pack& pack, const Sensed& event, sim::Ticks held_until,
                  const std::string& when) {
    const std::string row(sim::name_of(event.impact));
    const auto report = [&](std::vector<Finding>& findings, const std::string& what,
                            std::string_view key) {
        add_finding(findings, row + std::string(key),
                    fmt::format("{} {} {}; change {}", row, what, when,
                                key_at(pack, fmt::format("feedback.{}.{}", row, key))));
    };
    if (int{event.sight} + int{event.sound} + int{event.touch} < senses_needed) {
        const char* only = event.sight ? "sight" : event.sound ? "sound" : "touch";
        const bool any = event.sight || event.sound || event.touch;
        report(verdict.faults,
               any ? fmt::format("reached only {}, and needs two senses", only)
                   : "reached no sense",
               !event.sound  ? "sound"
               : event.sight ? "shake_pixels"
                             : "sparks");
    }
    const sim::Ticks hold = event.hit_stop;
    const bool must_hold = is_blow(event.impact) && event.tick > held_until + catching_up;
    if (hold > sim::max_hit_stop || ((hold.value > 0 || must_hold) && hold < shortest_hit_stop)) {
        report(verdict.faults,
               fmt::format("held for {} ticks, outside {} to {}", hold.value,
                           shortest_hit_stop.value, sim::max_hit_stop.value),
               "hit_stop_ticks");
    } else if (hold > longest_usual_hit_stop) {
        report(verdict.warnings,
               fmt::format("held for {} ticks, and over {} drags", hold.value,
                           longest_usual_hit_stop.value),
               "hit_stop_ticks");
    }
    if (event.shake_pixels > sim::max_shake_pixels) {
        report(
            verdict.faults,
            fmt::format("shook by {} pixels, over {}", event.shake_pixels, sim::max_shake_pixels),
            "shake_pixels");
    }
}

} // namespace

Verdict feedback_gate(const Trial& trial, const Prober& prober, sim::Ticks most_ticks) {
    Verdict verdict{.unit = "events"};
    std::set<sim::Impact> seen;
    const Pack& pack = *trial.pack;
    ProbeLog log;
    for (const ViewVariant& variant : feedback_variants) {
        const Bout bout{trial.pack, trial.encounter, variant.bot, trial.first_seed};
        log = prober(trial, {&variant, true, most_ticks});
        sim::Ticks held_until = sim::long_ago;
        for (const Sensed& event : log.sensed) {
            ++verdict.checked;
            seen.insert(event.impact);
            judge_sensed(verdict, pack, within_contract(event, pack, log), held_until,
                         bout_and_tick(bout, event.tick));
            if (event.hit_stop.value > 0) {
                held_until = std::max(held_until, event.tick + event.hit_stop);
            }
        }
        if (std::ssize(log.sensed) < log.contracted_cues) {
            verdict.fault("unplayed",
                          "the view played {} of the {} contracted events of {}'s fight; "
                          "it must be fed every tick's cues",
                          log.sensed.size(), log.contracted_cues, bot_name(variant.bot));
        }
    }
    for (const sim::Impact impact : sim::values_of<sim::Impact>) {
        if (!seen.contains(impact)) {
            const Sensed event = promised_by(pack.stage.feedback[index_of(impact)], impact);
            judge_sensed(verdict, pack, within_contract(event, pack, log), sim::long_ago,
                         "(by the contract: these fights never set it off)");
        }
    }
    verdict.detail = joined(seen, ", ", sim::name_of<sim::Impact>);
    return verdict;
}

} // namespace riposte::game
