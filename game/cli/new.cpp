#include "game/cli/command.h"
#include "game/content/starter.h"
#include "support/json.h"
#include "support/text.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

ExitCode write_new_pack(const Arguments& arguments) {
    const std::string folder = arguments.text("DIR");
    const NewPack pack = write_starter_pack(folder);
    if (arguments.has("--json")) {
        print_line(json_line({{"id", pack.id}, {"file", pack.file}}));
    } else {
        print_line(fmt::format("Wrote {0}. Next:\n  riposte play {1} first-fight --inspect\n"
                               "  riposte check {1}",
                               pack.file, shell_word(folder)));
    }
    return ExitCode::done;
}

} // namespace

Subcommand new_command() {
    return {"new",
            "Write a commented starter pack",
            {argument("DIR", "A new or empty folder"), json_option()},
            write_new_pack};
}

} // namespace riposte::game
