#include "game/net/cue_ledger.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace riposte::game {
namespace {

// A late command moves what follows from it by a few ticks. It is still the same event.
constexpr sim::Ticks max_cue_shift{20};
constexpr sim::Ticks stale_cue_age{45};

// These happen once and cannot be taken back, so they are never guessed at. Who starts a fight, and
// when, changes with any late command, so a guess could not be matched with the truth.
bool waits_for_host(const sim::Cue& cue) {
    return cue.kind() == sim::CueKind::fight_started || cue.kind() == sim::CueKind::fight_ended;
}

bool is_same_event(const sim::Cue& a, const sim::Cue& b) {
    // A fighter falls once, whoever turns out to have struck first.
    const bool same_source = a.source == b.source || a.kind() == sim::CueKind::defeated;
    return a.kind() == b.kind() && same_source && a.target == b.target &&
           subject_of(a) == subject_of(b) &&
           std::abs((a.tick - b.tick).value) <= max_cue_shift.value;
}

} // namespace

std::vector<CueLedger::Entry>::iterator CueLedger::find_match(const sim::Cue& cue,
                                                              bool only_unexpected) {
    auto match = unconfirmed_.end();
    for (auto entry = unconfirmed_.begin(); entry != unconfirmed_.end(); ++entry) {
        if (only_unexpected && entry->expected) {
            continue;
        }
        if (entry->cue.id == cue.id) {
            return entry;
        }
        if (match == unconfirmed_.end() && is_same_event(entry->cue, cue)) {
            match = entry;
        }
    }
    return match;
}

void CueLedger::note_predicted(std::span<const sim::Cue> cues) {
    for (const sim::Cue& cue : cues) {
        if (waits_for_host(cue)) {
            continue;
        }
        if (const auto match = find_match(cue, true); match != unconfirmed_.end()) {
            *match = {cue};
        } else {
            unconfirmed_.push_back({cue});
            unshown_.push_back(cue);
        }
    }
}

void CueLedger::note_confirmed(std::span<const sim::Cue> cues) {
    for (const sim::Cue& cue : cues) {
        if (const auto match = find_match(cue, false); match != unconfirmed_.end()) {
            unconfirmed_.erase(match);
        } else {
            unshown_.push_back(cue);
        }
    }
}

void CueLedger::begin_correction() {
    for (Entry& entry : unconfirmed_) {
        entry.expected = false;
    }
}

std::vector<sim::Cue> CueLedger::drain_unshown(sim::Ticks shown, sim::Ticks confirmed) {
    std::erase_if(unconfirmed_,
                  [&](const Entry& entry) { return entry.cue.tick + max_cue_shift < confirmed; });
    std::erase_if(unshown_, [&](const sim::Cue& cue) {
        return cue.tick + stale_cue_age < shown && !waits_for_host(cue);
    });
    // A cue that was matched with one of the host's may be predicted again as a second happening.
    std::erase_if(unshown_, [&](const sim::Cue& cue) {
        return std::ranges::any_of(lately_shown_, [&](const sim::Cue& old) {
            return old.id == cue.id && cue.tick <= old.tick + max_cue_shift;
        });
    });
    std::erase_if(lately_shown_,
                  [&](const sim::Cue& cue) { return cue.tick + max_cue_shift < confirmed; });
    lately_shown_.insert(lately_shown_.end(), unshown_.begin(), unshown_.end());
    return std::exchange(unshown_, {});
}

} // namespace riposte::game
