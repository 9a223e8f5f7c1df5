#include "game/gauntlet/autoplay.h"

#include "game/gauntlet/lookup.h"
#include "game/gauntlet/offers.h"
#include "game/match/play_out.h"
#include "game/replay/recorder.h"

#include <fmt/format.h>

namespace riposte::game::gauntlet {
namespace {

constexpr int most_escapes = 3; // from one boss

Match play_fight(const Pack& pack, Run& run, const Autoplay& how, const std::string& replay) {
    const Fight fight = replay.empty() ? quick_fight_of(pack, run) : fight_of(pack, run);
    Match match = start_match(fight.pack, fight.setup);
    const Bot bot = party_bot(how.bot, fight);
    if (replay.empty()) {
        play_unhashed(match, bot, [&](const Match& now, auto) { note_tick(run, now); });
        return match;
    }
    Recorder recorder(replay, match);
    play_out(match, bot, [&](const Match& now, std::span<const sim::Command> commands) {
        note_tick(run, now);
        recorder.record(commands, now);
    });
    recorder.finish();
    return match;
}

} // namespace

void choose_until_a_fight(const Pack& pack, Run& run, Drafting drafting) {
    while (!is_over(run) && run.stage != Stage::fight) {
        bool chose = false;
        // The first player goes last, so that nobody's picks wait behind a shared choice.
        for (std::size_t player = run.party.size(); player-- > 0 && !chose;) {
            const OfferKind kind = pick_before(pack, run, player).kind;
            if (kind != OfferKind::none && (player == 0 || !is_shared(kind))) {
                chose = choose(pack, run, player, draft_choice(pack, run, player, drafting));
            }
        }
        if (!chose) {
            throw std::logic_error("a run has come to a point where nothing can be chosen");
        }
    }
}

Bot party_bot(BotKind kind, const Fight& fight) {
    std::vector<Bot> bots;
    std::vector<sim::Command> joins;
    for (const sim::Loadout& loadout : fight.setup.party) {
        const sim::PlayerId player = loadout.player ? loadout.player : sim::PlayerId::at(0);
        bots.push_back(make_bot(kind, fight.pack, player, fight.setup.seed + player.index()));
        if (loadout.player) {
            joins.push_back({player, sim::command::Join{}});
        }
    }
    return [bots = std::move(bots), joins = std::move(joins)](
               const sim::Choreography& seen, std::vector<sim::Command>& commands) mutable {
        commands.insert(commands.end(), joins.begin(), joins.end());
        joins.clear();
        for (const Bot& bot : bots) {
            bot(seen, commands);
        }
    };
}

bool play_run(const Pack& pack, Run& run, const Autoplay& how) {
    for (int escapes = 0; escapes < most_escapes;) {
        choose_until_a_fight(pack, run, how.drafting);
        if (is_over(run)) {
            return true;
        }
        const std::string replay =
            how.replay_stem.empty()
                ? std::string()
                : fmt::format("{}-{:02}.replay", how.replay_stem, run.fights.size() + 1);
        const Match match = play_fight(pack, run, how, replay);
        if (match.world.progress.outcome == sim::Outcome::unfinished) {
            return false;
        }
        end_fight(pack, run, match, replay);
        const Fought& fought = run.fights.back();
        escapes = fought.kind == NodeKind::boss && fought.outcome == sim::Outcome::escaped
                      ? escapes + 1
                      : 0;
    }
    return false;
}

} // namespace riposte::game::gauntlet
