#include "game/cli/command.h"
#include "game/content/manual.h"
#include "support/error.h"

namespace riposte::game {
namespace {

ExitCode print_schema(const Arguments& arguments) {
    const bool markdown = arguments.has("--markdown");
    if (markdown && arguments.has("--json")) {
        throw BadInput("give --markdown or --json, not both");
    }
    const std::string page = markdown ? pack_reference_page() : pack_json_schema();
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
