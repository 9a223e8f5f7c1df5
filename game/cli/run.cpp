#include "game/cli/playthrough.h"
#include "game/content/load.h"
#include "game/lab/gates/variants.h"
#include "game/replay/replay.h"
#include "support/json.h"

namespace riposte::game {
namespace {

ExitCode run_fight(const Arguments& arguments) {
    const SharedPack pack = pack_with_settings(arguments);
    const sim::EncounterId encounter = encounter_named(*pack, arguments.text("ENCOUNTER"));
    const sim::Setup setup = setup_of(variant_named(*pack, encounter, arguments.text("--variant")),
                                      encounter, arguments.seed());
    const Bot bot = make_bot(parse_bot(arguments.text("--bot")).value(), pack, {0}, setup.seed,
                             techniques_named(arguments.texts("--without")));
    const sim::Ticks last = arguments.has("--ticks") ? sim::Ticks{arguments.integer("--ticks")}
                                                     : pack->rules.tuning.run_limit_ticks;
    const Playthrough played =
        play_through(arguments, start_match(pack, setup), bot, last, [](const Match& match) {
            return match.world.progress.outcome == sim::Outcome::unfinished;
        });
    const FightResult result = result_of(played.match, played.frames_drawn);
    print_line(arguments.has("--json") ? json_line(result_json(result, Json::object()))
                                       : result_text(result));
    return ExitCode::done;
}

} // namespace

Subcommand run_command() {
    return {"run", "Let a bot play one fight, as fast as possible",
            with_playthrough_options(
                {pack_argument(), encounter_argument(), bot_option("skilled"), without_option(),
                 seed_option(), set_option(),
                 text_option("--variant", "NAME",
                             "A form that the campaign gives the fight, as verify names it"),
                 integer_option("--ticks", 0, max_replay_ticks,
                                "Stop on this tick if the fight is still on "
                                "(default: the pack's run_limit_ticks)")}),
            run_fight,
            "Exits with 0 whoever wins. To prove that the view changes nothing:\n"
            "  riposte run PACK ENCOUNTER --view off --hashes off.log\n"
            "  riposte run PACK ENCOUNTER --view on --hashes on.log\n"
            "  riposte diff off.log on.log"};
}

} // namespace riposte::game
