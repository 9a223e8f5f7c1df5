#include "game/lab/gates/probe.h"

#include "support/error.h"
#include "support/lists.h"
#include "support/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace riposte::game {
namespace {

bool involves_player(const sim::Cue& cue) {
    return cue.kind() == sim::CueKind::hit && (cue.source_player || cue.target_player);
}

} // namespace

std::string to_text(const Probe& probe) {
    return fmt::format("{}/{}/{}", probe.variant->name, probe.view ? "on" : "off",
                       probe.ticks.value);
}

Probe parse_probe(const std::string& text) {
    Probe probe;
    std::istringstream(text.substr(text.rfind('/') + 1)) >> probe.ticks.value;
    probe.view = text.find("/on/") != std::string::npos;
    std::vector<std::string_view> names;
    using Variants = std::span<const ViewVariant>;
    for (const Variants variants : {Variants(view_variants), Variants(feedback_variants)}) {
        for (const ViewVariant& variant : variants) {
            probe.variant = &variant;
            if (probe.ticks.value > 0 && to_text(probe) == text) {
                return probe;
            }
            names.push_back(variant.name);
        }
    }
    throw BadInput("--probe takes VARIANT/on/TICKS or VARIANT/off/TICKS, not '{}'; the "
                   "variants are {}",
                   text, joined(names, ", "));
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
    return [bot = bot_for(bout)](const sim::Choreography& seen, auto& commands) {
        bot(seen, commands);
        if (std::ranges::any_of(seen.cues, involves_player)) {
            const sim::command::Press dash{.action = sim::Action::reposition,
                                           .aim = sim::heading_at({seen.tick.value % 360})};
            commands.push_back({sim::PlayerId{0}, dash});
        }
    };
}

} // namespace riposte::game
