#include "game/net/cue_ledger.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace riposte::game {
namespace {

// A late command moves what follows from it by a few ticks. It is still the same happening.
constexpr sim::Ticks max_cue_shift{20};
constexpr sim::Ticks stale_cue_age{45};

// These happen once and cannot be taken back, so they are never guessed at. Who starts a fight, and
// when, changes with any late command, so a guess could not be matched with the truth.
bool waits_for_host(const sim::Cue& cue) {
    return cue.kind == sim::CueKind::fight_started || cue.kind == sim::CueKind::fight_ended;
}

bool same_happening(const sim::Cue& a, const sim::Cue& b) {
    // A fighter falls once, whoever turns out to have struck first.
    const bool same_source = a.source == b.source || a.kind == sim::CueKind::defeated;
    return a.kind == b.kind && same_source && a.target == b.target && a.detail == b.detail &&
           std::abs((a.tick - b.tick).value) <= max_cue_shift.value;
}

} // namespace

std::vector<CueLedger::Entry>::iterator CueLedger::find_twin(const sim::Cue& cue,
                                                             bool only_unexpected) {
    auto twin = unconfirmed_.end();
    for (auto entry = unconfirmed_.begin(); entry != unconfirmed_.end(); ++entry) {
        if (only_unexpected && entry->expected) {
            continue;
        }
        if (entry->cue.id == cue.id) {
            return entry;
        }
        if (twin == unconfirmed_.end() && same_happening(entry->cue, cue)) {
            twin = entry;
        }
    }
    return twin;
}

void CueLedger::note_predicted(std::span<const sim::Cue> cues) {
    for (const sim::Cue& cue : cues) {
        if (waits_for_host(cue)) {
            continue;
        }
        if (const auto twin = find_twin(cue, true); twin != unconfirmed_.end()) {
            *twin = {cue};
        } else {
            unconfirmed_.push_back({cue});
            news_.push_back(cue);
        }
    }
}

void CueLedger::note_confirmed(std::span<const sim::Cue> cues) {
    for (const sim::Cue& cue : cues) {
        if (const auto twin = find_twin(cue, false); twin != unconfirmed_.end()) {
            unconfirmed_.erase(twin);
        } else {
            news_.push_back(cue);
        }
    }
}

void CueLedger::begin_correction() {
    for (Entry& entry : unconfirmed_) {
        entry.expected = false;
    }
}

std::vector<sim::Cue> CueLedger::take_news(sim::Ticks shown, sim::Ticks confirmed) {
    std::erase_if(unconfirmed_,
                  [&](const Entry& entry) { return entry.cue.tick + max_cue_shift < confirmed; });
    std::erase_if(news_, [&](const sim::Cue& cue) {
        return cue.tick + stale_cue_age < shown && !waits_for_host(cue);
    });
    return std::exchange(news_, {});
}

} // namespace riposte::game
