#include "render/reads.h"

#include "render/rows.h"

#include <algorithm>

namespace riposte::render {
namespace {

bool lost_its_guard(const sim::Choreography& now, sim::FighterId fighter) {
    return std::ranges::any_of(now.cues, [fighter](const sim::Cue& cue) {
        const auto* lost = cue.if_is<sim::cue::StateLost>();
        return lost != nullptr && lost->state == sim::State::guarded && cue.target == fighter;
    });
}

Mistimed answer_in(const sim::Choreography& now, const sim::Cue& cue) {
    using sim::CueKind;
    if (cue.kind() == CueKind::guard_broken || marks_of(cue).has(sim::Mark::guarded)) {
        return {cue.target_player, sim::Action::guard};
    }
    if (cue.kind() != CueKind::outflanked && cue.kind() != CueKind::outflank_failed) {
        return {};
    }
    if (const sim::Figure* target = sim::find_figure(now, cue.target);
        target != nullptr && target->braced) {
        return {cue.target_player, sim::Action::brace};
    }
    return lost_its_guard(now, cue.target) ? Mistimed{cue.source_player, sim::Action::reposition}
                                           : Mistimed{};
}

} // namespace

bool was_read(const sim::Choreography& now, const sim::Cue& cue) {
    return std::ranges::any_of(now.cues, [&cue](const sim::Cue& read) {
        return read.kind() == sim::CueKind::read &&
               ((read.source == cue.target && read.target == cue.source) ||
                (read.source == cue.source && read.target == cue.target));
    });
}

const sim::Cue* push_behind(const sim::Choreography& now, const sim::Cue& hit) {
    if (!marks_of(hit).has(sim::Mark::slam)) {
        return nullptr;
    }
    const auto push = std::ranges::find_if(now.cues, [&hit](const sim::Cue& cue) {
        return cue.kind() == sim::CueKind::slammed && cue.target == hit.target &&
               cue.blow == hit.blow;
    });
    return push != now.cues.end() ? &*push : nullptr;
}

std::optional<Mistimed> mistimed_in_drill(const sim::Stage& stage, const sim::Choreography& now,
                                          const sim::Cue& cue) {
    if (row_or_blank(stage.encounters, now.encounter).kind != sim::EncounterKind::drill) {
        return std::nullopt;
    }
    const Mistimed answer = answer_in(now, cue);
    return answer.player && !was_read(now, cue) ? std::optional(answer) : std::nullopt;
}

} // namespace riposte::render
