#include "game/lab/coverage.h"
#include "game/cli/sweep_output.h"
#include "game/content/load.h"
#include "game/lab/progress_bar.h"

namespace riposte::game {
namespace {

ExitCode show_coverage(const Arguments& arguments) {
    std::vector<SharedPack> packs;
    for (const std::string& name :
         arguments.has("PACK") ? arguments.texts("PACK") : shipped_packs()) {
        packs.push_back(load_pack(name));
    }
    const Coverage coverage = measure_coverage(
        packs, arguments.integer("--seeds"), {arguments.integer("--jobs"), progress_bar("fights")});
    print_line(arguments.has("--json") ? coverage_json(coverage) : coverage_text(coverage));
    return never_occurred(coverage).empty() ? ExitCode::done : ExitCode::failed;
}

} // namespace

Command coverage_command() {
    return {
        "coverage",
        "Show which actions, intents, states, roles, terrain and effects occur in fights",
        {repeated(optional_argument("PACK", "The packs to play; every shipped one unless given")),
         integer_option("--seeds", 1, 1000, "Fights for each encounter and bot", "5"),
         jobs_option(), json_option()},
        show_coverage,
        "Exits with 1 when something never occurs."};
}

} // namespace riposte::game
