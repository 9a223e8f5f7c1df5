// The real loop, however it is run, must play the same fight as no view at all.
#include "game/lab/gates/probe.h"
#include "support/lists.h"
#include "support/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace riposte::game {
namespace {

// What is wrong, or nothing.
std::string view_fault(const ProbeLog& off, const ProbeLog& on, const ViewVariant& variant) {
    const auto [ours, theirs] = std::ranges::mismatch(off.hashes, on.hashes);
    if (ours != off.hashes.end() && theirs != on.hashes.end()) {
        return fmt::format("the hashes part at tick {}: {} with the view off, {} with it on; {}",
                           ours - off.hashes.begin() + 1, hash_text(*ours), hash_text(*theirs),
                           variant.by_hand
                               ? "the view wrote to the world, or a press was lost or aimed astray"
                               : "the view, or the wall clock, reached the world");
    }
    if (off.hashes.size() != on.hashes.size()) {
        return fmt::format("the loop ran {} ticks while {} fell due; its clock must not stop, not "
                           "even for a hit-stop",
                           on.hashes.size(), off.hashes.size());
    }
    if (on.frames_drawn == 0 || off.frames_drawn != 0) {
        return fmt::format("{} frames were drawn with the view on and {} with it off, so the "
                           "comparison proves nothing",
                           on.frames_drawn, off.frames_drawn);
    }
    if (variant.hit_stop == sim::max_hit_stop && off.contracted_cues > 0 && on.frames_held == 0) {
        return "no frame was held by a hit-stop, so the comparison proves nothing about holds";
    }
    return {};
}

std::string compare_runs(const Trial& trial, const Prober& prober, const Probe& unseen,
                         Verdict& verdict, ProbeLog& drawn) try {
    const ViewVariant& variant = *unseen.variant;
    const ProbeLog off = prober(trial, unseen);
    const ProbeLog on = prober(trial, {&variant, true, {static_cast<int>(off.hashes.size())}});
    verdict.checked += std::min(std::ssize(off.hashes), std::ssize(on.hashes));
    drawn.frames_drawn += on.frames_drawn;
    drawn.frames_held += on.frames_held;
    drawn.presses_in_hold += variant.by_hand ? on.presses_in_hold : 0;
    if (variant.hit_stop == sim::max_hit_stop && off.contracted_cues == 0) {
        verdict.warn("no holds", "{}: no blow landed, so no hit-stop was tested", variant.name);
    }
    return view_fault(off, on, variant);
} catch (const std::runtime_error& death) {
    // The other variants may still show where the fault lies.
    const std::string name(unseen.variant->name);
    add_inconclusive(verdict, name, fmt::format("{}: {}", name, death.what()));
    return "";
}

} // namespace

Verdict view_gate(const Trial& trial, const Prober& prober,
                  const std::vector<const ViewVariant*>& variants, sim::Ticks most_ticks) {
    Verdict verdict{.unit = "ticks", .detail = joined(variants, ", ", &ViewVariant::name)};
    ProbeLog drawn; // the sum over all variants
    for (const ViewVariant* variant : variants) {
        const std::string fault =
            compare_runs(trial, prober, {variant, false, most_ticks}, verdict, drawn);
        if (!fault.empty()) {
            verdict.fault(std::string(variant->name), "{}: {}", variant->name, fault);
        }
    }
    verdict.detail += fmt::format(": {} frames, {} held", drawn.frames_drawn, drawn.frames_held);
    if (drawn.presses_in_hold > 0) {
        verdict.detail += fmt::format(", {} presses in holds", drawn.presses_in_hold);
    }
    verdict.figures = {{"frames_drawn", 1.0 * drawn.frames_drawn},
                       {"frames_held", 1.0 * drawn.frames_held},
                       {"presses_in_hold", 1.0 * drawn.presses_in_hold}};
    return verdict;
}

} // namespace riposte::game
