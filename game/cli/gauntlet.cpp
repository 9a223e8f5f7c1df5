#include "game/cli/gauntlet.h"

#include "game/content/load.h"
#include "game/gauntlet/study/audit.h"
#include "game/lab/names.h"
#include "support/files.h"
#include "support/json.h"
#include "support/log.h"
#include "support/text.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

constexpr int most_written_fights = 500;

gauntlet::StudyPlan study_asked_for(const Arguments& arguments, const Pack& pack) {
    return gauntlet::plan_for(
        pack, {.bot = std::string(bot_name(parse_bot(arguments.text("--bot")).value())),
               .draft = sim::parse_enum<gauntlet::Drafting>(arguments.text("--draft")).value(),
               .hero = arguments.text("--hero"),
               .heat = arguments.integer("--heat"),
               .players = arguments.integer("--players"),
               .seed = arguments.seed(),
               .runs = arguments.integer("--runs"),
               .settings = arguments.texts("--set")});
}

void print_audit(const gauntlet::Audit& audit, bool as_json) {
    if (as_json) {
        const auto objection_json = [](const gauntlet::Objection& one) {
            return Json{{"from", one.from}, {"fights", one.fights}, {"text", one.text}};
        };
        print_line(json_line({{"fights", audit.fights},
                              {"failed", audit.failed},
                              {"blows", audit.blows},
                              {"objections", json_list(audit.objections, objection_json)}}));
        return;
    }
    for (const gauntlet::Objection& one : audit.objections) {
        print_line(fmt::format("{} (x{}): {}", one.from, one.fights, one.text));
    }
    print_line(fmt::format("{} of {} generated fights pass; the gate watched {} blows",
                           audit.fights - audit.failed, audit.fights, audit.blows));
}

ExitCode check_fights(const Arguments& arguments, const Pack& pack,
                      const gauntlet::StudyPlan& plan) {
    for (const char* other : {"--runs", "--bot", "--shard", "--html", "--replays"}) {
        if (arguments.has(other)) {
            throw BadInput("--check-fights plays no whole runs, so it takes no {}", other);
        }
    }
    const int count = arguments.integer("--check-fights");
    if (arguments.has("--write-fights") &&
        (count > most_written_fights || arguments.has("--set"))) {
        throw BadInput("--write-fights takes at most {} fights, and no --set", most_written_fights);
    }
    const std::vector<gauntlet::Run> sample =
        gauntlet::sample_fights(pack, plan, static_cast<std::size_t>(count));
    const gauntlet::Audit audit =
        gauntlet::audit_fights(pack, sample, workers_asked_for(arguments, "fights"));
    print_audit(audit, arguments.has("--json"));
    if (arguments.has("--write-fights")) {
        write_atomically(arguments.text("--write-fights"), gauntlet::pack_of_samples(pack, sample));
    }
    return audit.failed == 0 ? ExitCode::done : ExitCode::failed;
}

ExitCode play_runs(const Arguments& arguments) {
    const std::optional<Shard> shard = shard_asked_for(arguments);
    const SharedPack pack = pack_with_settings(arguments);
    const gauntlet::StudyPlan plan = study_asked_for(arguments, *pack);
    if (arguments.has("--check-fights")) {
        return check_fights(arguments, *pack, plan);
    }
    if (arguments.has("--write-fights")) {
        throw BadInput("--write-fights needs --check-fights N, to say how many");
    }
    const std::string replays = arguments.text("--replays");
    prepare_replays_folder(arguments);
    const gauntlet::Study study =
        gauntlet::run_study(*pack, plan, shard, workers_asked_for(arguments, "runs"));
    report_study(study, arguments);
    if (arguments.has("--replays")) {
        log_info(fmt::format("recorded the fights of {} runs in {}",
                             gauntlet::record_notable_runs(*pack, study, replays), replays));
    }
    return ExitCode::done;
}

Option gauntlet_pack_argument() {
    Option pack =
        not_required(pack_argument("A pack with a gauntlet; the shipped one unless given"));
    pack.fallback = "gauntlet";
    return pack;
}

} // namespace

// Printed first, so that a full disk does not cost the whole study.
void report_study(const gauntlet::Study& study, const Arguments& arguments) {
    print_line(arguments.has("--json") ? gauntlet::study_json(study) : gauntlet::study_text(study));
    if (arguments.has("--html")) {
        write_atomically(arguments.text("--html"), gauntlet::study_html(study));
    }
}

Subcommand gauntlet_command() {
    return {
        "gauntlet",
        "Have a bot play whole runs of a gauntlet",
        {gauntlet_pack_argument(), bot_option("average"),
         text_option("--hero", "ID", "Who is played; unless given, the runs are dealt among all"),
         integer_option("--heat", 0, 32, "Play under the first N ranks of heat", "0"),
         seed_option(),
         integer_option("--runs", 1, gauntlet::max_study_runs, "How many, on seeds that count up",
                        "200"),
         choice_option("--draft", every_name<gauntlet::Drafting>(),
                       "How it takes boons, relics and cards", "best"),
         integer_option("--players", 1, static_cast<int>(sim::max_players), "Bots in the party",
                        "1"),
         jobs_option(), set_option(), shard_option(), json_option(), html_option(),
         text_option("--replays", "FOLDER",
                     "Record each hero's first won and first lost run there"),
         integer_option("--check-fights", 1, 10'000,
                        "In place of runs, put N generated fights through check and telegraphs"),
         atomic_output_option("--write-fights", "Write those as a pack, to verify or to play")},
        play_runs,
        "With --check-fights it exits with 1 when any fight falls short.\n\n"
        "  riposte gauntlet --bot expert --heat 10 --runs 500 --html runs.html\n"
        "  riposte gauntlet my-pack --check-fights 8 --write-fights sample.yaml\n"
        "  riposte verify sample.yaml"};
}

} // namespace riposte::game
