#include "game/app/flow/check_media.h"
#include "game/cli/command.h"
#include "game/content/load.h"
#include "support/json.h"
#include "support/text.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::game {
namespace {

Json diagnostics_json(const LoadResult& result, Severity severity) {
    std::vector<Diagnostic> chosen = result.diagnostics;
    std::erase_if(chosen, [&](const Diagnostic& found) { return found.severity != severity; });
    return json_list(chosen, [](const Diagnostic& found) {
        return Json{{"file", found.place.file},
                    {"line", found.place.line},
                    {"column", found.place.column},
                    {"path", found.path},
                    {"message", found.message}};
    });
}

std::string check_json(const LoadResult& result) {
    const Pack* pack = result.pack.get();
    return json_line({{"ok", pack != nullptr},
                      {"id", pack != nullptr ? Json(pack->stage.pack_id) : Json()},
                      {"hash", pack != nullptr ? Json(hash_text(pack->hash)) : Json()},
                      {"errors", diagnostics_json(result, Severity::error)},
                      {"warnings", diagnostics_json(result, Severity::warning)}});
}

std::string tally_of(const LoadResult& result, Severity severity) {
    const auto count = std::ranges::count(result.diagnostics, severity, &Diagnostic::severity);
    return fmt::format("{} {}{}", count, severity == Severity::error ? "error" : "warning",
                       count == 1 ? "" : "s");
}

void print_check(const LoadResult& result) {
    for (const Diagnostic& found : result.diagnostics) {
        print_line(to_text(found));
    }
    const std::string tally =
        tally_of(result, Severity::error) + ", " + tally_of(result, Severity::warning);
    print_line(result.pack ? fmt::format("{} loads: {}; pack hash {}", result.pack->stage.pack_id,
                                         tally, hash_text(result.pack->hash))
                           : tally);
}

ExitCode check_pack(const Arguments& arguments) {
    const LoadResult result = try_load_pack(arguments.text("PACK"), {}, check_media);
    if (arguments.has("--json")) {
        print_line(check_json(result));
    } else {
        print_check(result);
    }
    if (!result.pack) {
        return ExitCode::bad_input;
    }
    return arguments.has("--strict") && !result.diagnostics.empty() ? ExitCode::failed
                                                                    : ExitCode::done;
}

} // namespace

Subcommand check_command() {
    return {"check",
            "List every error and warning in a pack",
            {pack_argument(), flag_option("--strict", "Exit with 1 if there is any warning"),
             json_option()},
            check_pack,
            "Each line gives the file, line, column and key path. It exits with 2 if there is any "
            "error."};
}

} // namespace riposte::game
