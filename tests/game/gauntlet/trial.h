// The tests' gauntlet, and ways to get to a point of a run without fighting.
#pragma once

#include "game/content/load.h"
#include "game/gauntlet/autoplay.h"
#include "game/gauntlet/lookup.h"
#include "game/gauntlet/progress.h"
#include "game/gauntlet/save.h"
#include "support/files.h"
#include "support/lists.h"

#include <gtest/gtest.h>

namespace riposte::game::gauntlet {

inline const std::string& trial_text() {
    static const std::string text = read_file("tests/game/gauntlet/trial.yaml", mebibyte);
    return text;
}

inline const SharedPack& trial() {
    static const SharedPack pack = compile_pack_text(trial_text());
    return pack;
}

inline std::string trial_text_with(std::string_view from, std::string_view to) {
    EXPECT_NE(trial_text().find(from), std::string::npos) << from;
    return replace_all(trial_text(), from, to);
}

inline SharedPack trial_with(std::string_view from, std::string_view to) {
    return compile_pack_text(trial_text_with(from, to));
}

// GoogleTest's fixtures have a member called Run, which hides the type inside a test.
using GauntletRun = Run;

inline Run new_run(std::uint64_t seed, const Ids& heroes = {"ysolde"}, Ids heat = {}) {
    return start_run(*trial(), {.seed = seed,
                                .party = mapped(heroes, [](const auto& id) { return Entrant{id}; }),
                                .heat = std::move(heat)});
}

inline Run at_first_fight(Run run) {
    choose_until_a_fight(*trial(), run, Drafting::best);
    return run;
}

inline Match begun(const Run& run, const Pack& pack = *trial()) {
    const Fight fight = quick_fight_of(pack, run);
    return start_match(fight.pack, fight.setup);
}

inline void end_as(sim::Outcome outcome, Run& run, Match match, const Pack& pack = *trial()) {
    match.world.progress.outcome = outcome;
    end_fight(pack, run, match);
}

inline void win(Run& run, const Pack& pack = *trial()) {
    end_as(sim::Outcome::victory, run, begun(run, pack), pack);
}

// One choice, or one fight taken as won.
inline void step(Run& run, const Pack& pack = *trial(), Drafting drafting = Drafting::random) {
    if (run.stage == Stage::fight) {
        win(run, pack);
        return;
    }
    for (std::size_t player = run.party.size(); player-- > 0;) {
        if (offer_to(pack, run, player).kind != OfferKind::none) {
            ASSERT_TRUE(choose(pack, run, player, draft_choice(pack, run, player, drafting)));
            return;
        }
    }
    ADD_FAILURE() << "nobody has anything to choose";
    give_up(run);
}

// The first player is offered this next.
inline Offer owed(Run& run, Pick pick, const Pack& pack = *trial()) {
    run.party[0].picks = {std::move(pick)};
    move_on(pack, run);
    return offer_to(pack, run, 0);
}

inline Ids ids_in(const Offer& offer) {
    return mapped(offer.options, [](const Option& option) { return option.thing.id; });
}

inline bool take(Run& run, const std::string& id, const Pack& pack = *trial()) {
    const Ids ids = ids_in(offer_to(pack, run, 0));
    return choose(pack, run, 0, static_cast<std::size_t>(std::ranges::find(ids, id) - ids.begin()));
}

} // namespace riposte::game::gauntlet
