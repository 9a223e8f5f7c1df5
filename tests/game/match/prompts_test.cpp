// A player on Turns who does whatever the prompts say.
#include "game/match/danger.h"
#include "game/match/turns.h"
#include "tests/game/match/fights.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace riposte::game {
namespace {

using namespace sim;

// `skilled` walks, picks targets and dodges crimson. Every other press comes from a prompt.
class Obedient {
public:
    Obedient(const SharedPack& pack, const std::string& encounter, std::uint64_t seed)
        : fight_(pack, encounter, BotKind::skilled, seed),
          clock_(start_turns(pack->rules.tuning, first_player)) {}

    Outcome play() {
        while (fight_.running()) {
            std::vector<Command> commands = footwork();
            if (clock_.hold) {
                obey(commands);
                resume(clock_);
            }
            commands.push_back({first_player, command::Move{owed_.empty() ? walk_ : Heading{}}});
            game::advance(fight_.match, commands);
            watch(clock_, fight_.match);
            settle();
        }
        return fight_.match.choreography.outcome;
    }

    Flags<Action> paid; // the answers that were prompted, and read
    std::vector<std::string> broken_promises;

private:
    struct Owed {
        OpenRead read;
        Ticks since;
    };

    std::vector<Command> footwork() {
        const Choreography& seen = fight_.match.choreography;
        std::vector<Command> wishes;
        fight_.bot(seen, wishes);
        std::erase_if(wishes, [&](const Command& wish) {
            if (const auto* move = wish.if_is<command::Move>()) {
                walk_ = move->heading;
            }
            const auto* press = wish.if_is<command::Press>();
            const bool starts = press != nullptr && press->action == Action::attack &&
                                seen.players[0].autoattack == Autoattack::stopped;
            const bool dodges =
                press != nullptr && press->action == Action::reposition && !press->target;
            return !owed_.empty() || !(starts || dodges || wish.kind() == CommandKind::select ||
                                       wish.kind() == CommandKind::interact);
        });
        return wishes;
    }

    void obey(std::vector<Command>& commands) {
        const std::vector<OpenRead> open = open_reads(fight_.match, first_player);
        if (open.empty()) {
            return;
        }
        const Choreography& seen = fight_.match.choreography;
        const OpenRead& read = open.front();
        const Figure* foe = find_figure(seen, read.foe);
        const Heading aim = read.answer == Action::reposition
                                ? heading_to(figure_of(seen, first_player)->position, foe->position)
                                : Heading{};
        commands = {
            {first_player, command::Press{read.answer, read.blow ? FighterId{} : read.foe, aim}},
            {first_player, command::Release{read.answer}}};
        owed_.push_back({read, seen.tick});
    }

    // A prompt is void if its foe is stopped before there is anything to read.
    static bool voids(const Cue& cue, const OpenRead& read) {
        return cue.target == read.foe &&
               (cue.kind() == CueKind::defeated || cue.kind() == CueKind::interrupted ||
                cue.kind() == CueKind::broken);
    }

    void settle() {
        const Choreography& seen = fight_.match.choreography;
        std::erase_if(owed_, [&](const Owed& owed) {
            const auto pays = [&](const Cue& cue) {
                return (cue.kind() == CueKind::read || cue.kind() == CueKind::finisher) &&
                       cue.source_player && cue.target == owed.read.foe;
            };
            if (std::ranges::any_of(seen.cues, pays)) {
                paid.set(owed.read.answer);
                return true;
            }
            if (seen.tick - owed.since > Ticks{60}) {
                broken_promises.push_back(std::string(name_of(owed.read.answer)) + " on tick " +
                                          std::to_string(owed.since.value));
                return true;
            }
            return std::ranges::any_of(seen.cues,
                                       [&](const Cue& cue) { return voids(cue, owed.read); });
        });
    }

    BotFight fight_;
    TurnClock clock_;
    Heading walk_;
    std::vector<Owed> owed_;
};

TEST(Prompts, ObeyingEachGivesAReadEveryTimeAndWinsTheFirstThreeFights) {
    const SharedPack pack = load_pack("gatehouse");
    std::vector<std::string> fights;
    for (const Chapter& chapter : pack->story.chapters) {
        const Encounter& encounter = pack->rules.encounters[chapter.encounter.index()];
        if (encounter.kind != EncounterKind::drill && !is_endless(pack->rules, chapter) &&
            fights.size() < 3) {
            fights.push_back(encounter.id);
        }
    }
    ASSERT_EQ(fights.size(), 3U);
    Flags<Action> paid;
    for (const std::string& fight : fights) {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            SCOPED_TRACE(fight + ", seed " + std::to_string(seed));
            Obedient player(pack, fight, seed);
            EXPECT_EQ(player.play(), Outcome::victory);
            EXPECT_EQ(player.broken_promises, std::vector<std::string>{});
            paid = paid | player.paid;
        }
    }
    EXPECT_EQ(paid,
              Flags<Action>::of(Action::attack, Action::guard, Action::brace, Action::reposition));
}

} // namespace
} // namespace riposte::game
