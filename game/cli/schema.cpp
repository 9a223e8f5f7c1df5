#include "game/cli/command.h"
#include "game/content/manual.h"
#include "support/error.h"

namespace riposte::game {
namespace {

ExitCode print_schema(const Arguments& arguments) {
    if (!arguments.has("--markdown")) {
        print_line(pack_json_schema());
        return ExitCode::done;
    }
    if (arguments.has("--json")) {
        throw BadInput("give --markdown or --json, not both");
    }
    const std::string page = pack_reference_page();
    print_line(std::string_view(page).substr(0, page.size() - 1));
    return ExitCode::done;
}

} // namespace

Subcommand schema_command() {
    return {
        "schema",
        "Print the pack format as a JSON Schema, for editors",
        {flag_option("--markdown", "Print the reference page for people instead"), json_option()},
        print_schema};
}

} // namespace riposte::game
