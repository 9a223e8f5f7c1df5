#include "game/cli/pack_options.h"
#include "game/cli/sweep_reports.h"
#include "game/content/load.h"
#include "game/lab/progress_bar.h"
#include "game/lab/sweep/notable_replays.h"
#include "game/lab/sweep/syntax.h"
#include "support/error.h"
#include "support/files.h"
#include "support/log.h"
#include "support/text.h"
#include "support/version.h"

#include <fmt/core.h>

namespace riposte::game {
namespace {

SweepPlan sweep_plan(const Arguments& arguments, const Pack& pack) {
    const sim::EncounterId encounter = encounter_named(pack, arguments.text("ENCOUNTER"));
    SweepPlan plan{.pack = pack.stage.pack_id,
                   .pack_hash = hash_text(pack.hash),
                   .encounter = pack.rules.encounters[encounter.index()].id,
                   .game_version = std::string(game_version()),
                   .seed = arguments.seed(),
                   .runs = arguments.integer("--runs"),
                   .settings = arguments.texts("--set"),
                   .bots = arguments.texts("--bot"),
                   .pack_as_given = arguments.text("PACK")};
    if (arguments.texts("--vary").size() > 1) {
        throw BadInput("--vary compares one key at a time; hold the others with --set");
    }
    if (arguments.has("--vary")) {
        Variation variation = parse_variation(arguments.text("--vary"));
        plan.varied_path = std::move(variation.path);
        plan.values = std::move(variation.values);
    }
    return plan;
}

void prepare_replays_folder(const std::string& folder) {
    make_folders(folder);
    if (const std::string error = write_error(folder + "/."); !error.empty()) {
        throw BadInput(fmt::format("--replays: cannot write in '{}': {}", folder, error));
    }
}

ExitCode sweep_encounter(const Arguments& arguments) {
    std::optional<Shard> shard;
    if (arguments.has("--shard")) {
        shard = parse_shard(arguments.text("--shard"));
    }
    const SharedPack pack = pack_with_settings(arguments);
    const SweepPlan plan = sweep_plan(arguments, *pack);
    const std::string replays = arguments.text("--replays");
    if (arguments.has("--replays")) {
        prepare_replays_folder(replays);
    }
    const Sweep sweep =
        run_sweep(pack, plan, shard, {arguments.integer("--jobs"), progress_bar("fights")});
    write_reports(sweep, arguments);
    if (arguments.has("--replays")) {
        const std::vector<std::string> files = record_notable_seeds(pack, sweep, replays);
        log_info(fmt::format(
            "recorded {} fights in {}; to open one: riposte replay {} --watch --inspect",
            files.size(), replays, shell_word(files.at(0))));
    }
    return ExitCode::done;
}

} // namespace

Subcommand sweep_command() {
    return {
        "sweep", "Play many fights and report how they went",
        with_report_options(
            {pack_argument(), encounter_argument(),
             integer_option("--runs", 1, max_sweep_runs, "Fights for each bot and value", "200"),
             repeated(bot_option("skilled")), seed_option(), jobs_option(),
             repeated(
                 text_option("--vary", "PATH=A..B", "Compare values of one key on the same seeds")),
             set_option(),
             text_option("--shard", "I/N", "Play only share I of N, from 1; see 'merge'"),
             text_option("--replays", "FOLDER", "Record the seeds worth opening there")}),
        sweep_encounter,
        "Give --bot again to compare bots. --vary takes 6..9, 0.7..1.4:0.1 or a,b,c.\n\n"
        "  riposte sweep gatehouse bridge --runs 1000 --bot skilled --bot auto\n"
        "  riposte sweep my-pack duel --vary entities.ogre.stats.vigor=6..9 --html duel.html"};
}

} // namespace riposte::game
