#include "game/app/app.h"
#include "game/cli/command.h"
#include "support/error.h"

namespace riposte::game {
namespace {

ExitCode edit_in_window(const Arguments& arguments) {
    if (arguments.has("ROOM") && arguments.has("--encounter")) {
        throw BadInput("give a ROOM or --encounter, not both");
    }
    open_editor(arguments.text("PACK"), arguments.text("ROOM"), arguments.text("--encounter"));
    return ExitCode::done;
}

} // namespace

Subcommand edit_command() {
    return {
        "edit",
        "Open a pack in the editor",
        {pack_argument(), not_required(argument("ROOM", "The room to begin in")),
         text_option("--encounter", "ID", "Begin at this fight, in its first room")},
        edit_in_window,
        "Draw rooms, set out waves and change any row. Ctrl+S saves, F2 plays the fight and comes "
        "back,\nand F3 has bots play it. A shipped pack is never written: saving offers a pack of "
        "your own.\n\n"
        "Example: riposte edit pirate main-deck"};
}

} // namespace riposte::game
