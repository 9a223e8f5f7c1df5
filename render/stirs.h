// A status stirs when it is gained or one of its triggers fires. The scene, the sound and the HUD
// each mark that, and each keeps one of these so that a busy status does not flood them.
#pragma once

#include "render/rows.h"
#include "sim/stage.h"

#include <map>
#include <utility>

namespace riposte::render {

struct Stir {
    sim::FighterId bearer;
    sim::StatusId status; // none: the cue is no stir
};

// What a fighter came with does not stir as it is given, and a hidden status never does.
inline Stir stir_of(const sim::Stage& stage, const sim::Cue& cue) {
    Stir stir;
    if (const auto* gained = cue.if_is<sim::cue::StatusGained>();
        gained != nullptr && !gained->innate) {
        stir = {cue.target, gained->status};
    } else if (const auto* triggered = cue.if_is<sim::cue::Triggered>()) {
        stir = {cue.source, triggered->status};
    }
    return row_or_blank(stage.statuses, stir.status).hidden ? Stir{} : stir;
}

// A trigger that goes by the clock is no news, so only its badge shows it.
inline bool is_routine(const sim::Cue& cue) {
    const auto* triggered = cue.if_is<sim::cue::Triggered>();
    return triggered != nullptr &&
           (triggered->event == sim::Event::pulse || triggered->event == sim::Event::beat);
}

class Stirs {
public:
    static constexpr sim::Ticks rest{30};

    // False if that status of that bearer has stirred within `rest`.
    bool note(Stir stir, sim::Ticks now) {
        return stir.status && latest_.try_emplace(key_of(stir), now).second;
    }
    void advance(sim::Ticks now) {
        std::erase_if(latest_, [now](const auto& entry) {
            return now < entry.second || now - entry.second >= rest;
        });
    }
    // 1 as it stirs, and down to 0 over `rest`.
    [[nodiscard]] float glow(Stir stir, sim::Ticks now) const {
        const auto found = latest_.find(key_of(stir));
        return found == latest_.end() ? 0
                                      : 1 - static_cast<float>((now - found->second).value) /
                                                static_cast<float>(rest.value);
    }

private:
    using StirKey = std::pair<std::uint32_t, int>;
    static StirKey key_of(Stir stir) { return {stir.bearer.number(), stir.status.value}; }

    std::map<StirKey, sim::Ticks> latest_;
};

} // namespace riposte::render
