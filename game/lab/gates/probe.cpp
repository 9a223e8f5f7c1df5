#include "game/lab/gates/probe.h"

#include "support/error.h"
#include "support/lists.h"
#include "support/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

namespace riposte::game {
namespace {

constexpr ViewVariant variants_for_view[] = {
    {.name = "long-holds-by-hand", .by_hand = true, .hit_stop = sim::max_hit_stop},
    {.name = "30fps-stalls", .fps = 30, .stalls = true},
    {.name = "144fps", .fps = 144, .sound = false},
    {.name = "60fps-overlays", .overlays = true},
    {.name = "no-holds-by-hand", .fps = 30, .by_hand = true, .hit_stop = sim::Ticks{0}},
};

// Feedback is set off by ticks, not by frames, so few frames will do.
constexpr ViewVariant variants_for_feedback[] = {
    {.name = "skilled-feedback", .fps = 12, .measures_sounds = true},
    {.name = "auto-feedback", .fps = 12, .measures_sounds = true, .bot = BotKind::autoattack},
};

bool involves_player(const sim::Cue& cue) {
    return cue.kind() == sim::CueKind::hit && (cue.source_player || cue.target_player);
}

void dash_after_hit(const sim::Choreography& seen, std::vector<sim::Command>& commands) {
    if (std::any_of(seen.cues.begin(), seen.cues.end(), involves_player)) {
        commands.push_back({sim::PlayerId{0},
                            sim::command::Press{.action = sim::Action::reposition,
                                                .aim = sim::heading_at({seen.tick.value % 360})}});
    }
}

} // namespace

std::span<const ViewVariant> view_variants() {
    return variants_for_view;
}

std::span<const ViewVariant> feedback_variants() {
    return variants_for_feedback;
}

std::string to_text(const Probe& probe) {
    return fmt::format("{}/{}/{}", probe.variant->name, probe.view ? "on" : "off",
                       probe.ticks.value);
}

Probe parse_probe(const std::string& text) {
    Probe probe;
    std::istringstream(text.substr(text.rfind('/') + 1)) >> probe.ticks.value;
    probe.view = text.find("/on/") != std::string::npos;
    std::vector<std::string_view> names;
    for (const auto variants : {view_variants(), feedback_variants()}) {
        for (const ViewVariant& variant : variants) {
            probe.variant = &variant;
            if (probe.ticks.value > 0 && to_text(probe) == text) {
                return probe;
            }
            names.push_back(variant.name);
        }
    }
    throw BadInput(fmt::format("--probe takes VARIANT/on/TICKS or VARIANT/off/TICKS, not '{}'; the "
                               "variants are {}",
                               text, joined(names, ", ")));
}

std::string to_text(const ProbeLog& log) {
    std::string text;
    for (std::size_t index = 0; index < log.hashes.size(); ++index) {
        text += fmt::format("tick {} {}\n", index + 1, hash_text(log.hashes[index]));
    }
    for (const Sensed& each : log.sensed) {
        text += fmt::format("sensed {} {} {:d} {:d} {:d} {} {}\n", each.tick.value,
                            sim::name_of(each.impact), each.sight, each.sound, each.touch,
                            each.hit_stop.value, each.shake_pixels);
    }
    for (const sim::Impact impact : log.silent) {
        text += fmt::format("silent {}\n", sim::name_of(impact));
    }
    return text + fmt::format("end {} {} {} {}", log.frames_drawn, log.frames_held,
                              log.presses_in_hold, log.contracted_cues);
}

std::optional<ProbeLog> parse_probe_log(const std::string& text) {
    ProbeLog log;
    std::istringstream in(text);
    for (std::string word; in >> word;) {
        if (word == "tick") {
            in >> word >> std::hex >> log.hashes.emplace_back() >> std::dec;
        } else if (word == "sensed") {
            Sensed& each = log.sensed.emplace_back();
            in >> each.tick.value >> word >> each.sight >> each.sound >> each.touch >>
                each.hit_stop.value >> each.shake_pixels;
            each.impact = sim::parse_enum<sim::Impact>(word).value_or(sim::Impact::hit);
        } else if (word == "silent" && in >> word) {
            log.silent.push_back(sim::parse_enum<sim::Impact>(word).value_or(sim::Impact::hit));
        } else if (word == "end" && in >> log.frames_drawn >> log.frames_held >>
                                        log.presses_in_hold >> log.contracted_cues) {
            return log;
        }
    }
    return std::nullopt;
}

Bot probe_bot(const Bout& bout, const ViewVariant& variant) {
    if (!variant.by_hand) {
        return bot_for(bout);
    }
    return
        [bot = bot_for(bout)](const sim::Choreography& seen, std::vector<sim::Command>& commands) {
            bot(seen, commands);
            dash_after_hit(seen, commands);
        };
}

} // namespace riposte::game
