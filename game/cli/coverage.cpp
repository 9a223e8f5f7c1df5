#include "game/lab/coverage.h"
#include "game/cli/command.h"

namespace riposte::game {
namespace {

ExitCode show_coverage(const Arguments& arguments) {
    const Coverage coverage =
        measure_coverage(packs_asked_for(arguments), arguments.integer("--seeds"),
                         workers_asked_for(arguments, "fights"));
    print_line(arguments.has("--json") ? coverage_json(coverage) : coverage_text(coverage));
    return never_occurred(coverage).empty() ? ExitCode::done : ExitCode::failed;
}

} // namespace

Subcommand coverage_command() {
    return {
        "coverage",
        "Show which actions, states, effects, tells, reads and the like occur in fights",
        {repeated(not_required(pack_argument("The packs to play; every shipped one unless given"))),
         integer_option("--seeds", 1, 1000, "Fights for each encounter and bot", "5"),
         jobs_option(), json_option()},
        show_coverage,
        "Exits with 1 when something never occurs."};
}

} // namespace riposte::game
