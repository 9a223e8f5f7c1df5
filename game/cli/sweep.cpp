// `sweep`, and `merge`, which gives the same reports from its shards.
#include "game/cli/command.h"
#include "game/cli/gauntlet.h"
#include "game/content/load.h"
#include "game/lab/sweep/report.h"
#include "game/lab/sweep/summary.h"
#include "game/lab/sweep/syntax.h"
#include "support/error.h"
#include "support/files.h"
#include "support/lists.h"
#include "support/log.h"
#include "support/spelling.h"
#include "support/text.h"
#include "support/version.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

std::vector<Option> with_report_options(std::vector<Option> options) {
    options.push_back(json_option());
    options.push_back(atomic_output_option("--csv", "Write a row for each bot and value"));
    options.push_back(atomic_output_option("--fights", "Write a CSV row for each fight"));
    options.push_back(atomic_output_option("--html", "Write one self-contained page with charts"));
    return options;
}

void write_reports(const Sweep& sweep, const Arguments& arguments) {
    // Printed first, so that a full disk does not cost the whole sweep.
    print_line(arguments.has("--json") ? sweep_json(sweep) : sweep_text(sweep));
    if (values_changed_nothing(sweep)) {
        log_warning("every value of " + joined(sweep.plan.varied, " and ", &Variation::path) +
                    " gave the same results, seed for seed; does this encounter use that key?");
    }
    for (const auto& [option, form] :
         {std::pair{"--csv", &sweep_csv}, {"--fights", &fights_csv}, {"--html", &sweep_html}}) {
        if (arguments.has(option)) {
            write_atomically(arguments.text(option), form(sweep));
        }
    }
}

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
                   .without = arguments.texts("--without"),
                   .pack_as_given = arguments.text("PACK")};
    plan.varied = mapped(arguments.texts("--vary"), parse_variation);
    if (plan.varied.size() > 2) {
        throw BadInput("--vary compares one key, or two in a grid; hold the others with --set");
    }
    if (plan.varied.size() == 2 &&
        canonical_id(plan.varied[0].path) == canonical_id(plan.varied[1].path)) {
        throw BadInput("--vary is given twice for {}; a grid needs two keys", plan.varied[0].path);
    }
    return plan;
}

ExitCode sweep_encounter(const Arguments& arguments) {
    const std::optional<Shard> shard = shard_asked_for(arguments);
    const SharedPack pack = pack_with_settings(arguments);
    const SweepPlan plan = sweep_plan(arguments, *pack);
    const std::string replays = arguments.text("--replays");
    prepare_replays_folder(arguments);
    const Sweep sweep = run_sweep(pack, plan, shard, workers_asked_for(arguments, "fights"));
    write_reports(sweep, arguments);
    if (arguments.has("--replays")) {
        const std::vector<std::string> files = record_notable_seeds(pack, sweep, replays);
        log_info(fmt::format(
            "recorded {} fights in {}; to open one: riposte replay {} --watch --inspect",
            files.size(), replays, shell_word(files.at(0))));
    }
    return ExitCode::done;
}

ExitCode merge_files(const Arguments& arguments) {
    constexpr std::size_t max_shard_bytes = 256 * mebibyte;
    std::vector<ShardFile> files;
    std::vector<gauntlet::StudyFile> studies;
    for (const std::string& path : arguments.texts("FILE")) {
        std::string text = read_file(path, max_shard_bytes);
        if (files.empty() && (!studies.empty() || gauntlet::is_study(text))) {
            studies.push_back({path, std::move(text)});
        } else {
            files.push_back(parse_shard_file(path, text));
        }
    }
    if (!studies.empty()) {
        if (arguments.has("--csv") || arguments.has("--fights")) {
            throw BadInput("these are shards of 'gauntlet', which writes no CSV");
        }
        report_study(gauntlet::merge_studies(studies), arguments);
        return ExitCode::done;
    }
    write_reports(merge_shards(files), arguments);
    return ExitCode::done;
}

} // namespace

Subcommand sweep_command() {
    return {
        "sweep", "Play many fights and report how they went",
        with_report_options(
            {pack_argument(), encounter_argument(),
             integer_option("--runs", 1, max_sweep_runs, "Fights for each bot and value", "200"),
             repeated(bot_option("skilled")), without_option(), seed_option(), jobs_option(),
             repeated(text_option("--vary", "PATH=A..B",
                                  "Compare values of a key on the same seeds; twice, for a grid")),
             set_option(), shard_option(),
             text_option("--replays", "FOLDER", "Record the seeds worth opening there")}),
        sweep_encounter,
        "Give --bot again to compare bots. --vary takes 6..9, 0.7..1.4:0.1 or a,b,c.\n\n"
        "  riposte sweep gatehouse bridge --runs 1000 --bot skilled --bot auto\n"
        "  riposte sweep my-pack duel --vary entities.ogre.stats.vigor=6..9 --html duel.html"};
}

Subcommand merge_command() {
    return {
        "merge", "Join the shards of a sweep or a gauntlet",
        with_report_options({repeated(file_argument("FILE", "The --json output of each shard"))}),
        merge_files,
        "The figures and files are exactly those of the sweep run in one piece.\n\n"
        "  parallel 'riposte sweep gatehouse bridge --shard {}/4 --json > {}.json' ::: 1 2 3 4\n"
        "  riposte merge 1.json 2.json 3.json 4.json --html bridge.html"};
}

} // namespace riposte::game
