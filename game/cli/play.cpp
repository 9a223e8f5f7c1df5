#include "game/app/app.h"
#include "game/cli/command.h"
#include "support/error.h"

namespace riposte::game {
namespace {

ExitCode play_from_menus(const Arguments& arguments) {
    for (const char* option : {"--seed", "--clock", "--inspect", "--record"}) {
        if (arguments.has(option)) {
            throw BadInput(std::string(option) +
                           " needs an ENCOUNTER; 'riposte list PACK' shows them");
        }
    }
    open_world(arguments.text("PACK"), parse_bot(arguments.text("--bot")));
    return ExitCode::done;
}

ExitCode play_in_window(const Arguments& arguments) {
    if (!arguments.has("ENCOUNTER")) {
        return play_from_menus(arguments);
    }
    PlayOptions options{.pack = arguments.text("PACK"),
                        .encounter = arguments.text("ENCOUNTER"),
                        .seed = arguments.seed(),
                        .inspect = arguments.has("--inspect"),
                        .bot = parse_bot(arguments.text("--bot")),
                        .record = arguments.text("--record")};
    if (arguments.has("--clock")) {
        options.clock =
            arguments.text("--clock") == "turns" ? ClockKind::turns : ClockKind::realtime;
    }
    open_fight(options);
    return ExitCode::done;
}

} // namespace

Subcommand play_command() {
    return {
        "play",
        "Go straight into a fight",
        {pack_argument(), not_required(encounter_argument()), seed_option(),
         choice_option("--clock", {"realtime", "turns"},
                       "Let time run, or hold it for each choice (default: as in the settings)"),
         flag_option("--inspect", "Open with the inspector showing"), bot_option(""),
         output_option("--record", "Record the fight here, not in the replays folder")},
        play_in_window,
        "With no ENCOUNTER it opens the list of worlds, from which the campaign starts,\n"
        "or the pack's gauntlet if it has one. There --bot fights for you at 20 times the speed,\n"
        "while you choose, with any hero; nothing is saved.\n"
        "Saving the pack while the game runs reloads it and begins the fight again on the same "
        "seed.\nF1 opens the inspector, F5 retries and F11 fills the screen.\n\n"
        "Example: riposte play gatehouse bridge --seed 7 --inspect"};
}

} // namespace riposte::game
