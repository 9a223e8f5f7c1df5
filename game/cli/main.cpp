#include "game/app/app.h"
#include "game/app/window.h"
#include "game/cli/command_line.h"
#include "game/content/load.h"
#include "game/replay/replay.h"
#include "support/log.h"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <string_view>

namespace riposte::game {

namespace {

// The desktop's menu starts the game this way, with no terminal to show an error in.
void open_title_from_desktop() {
    try {
        open_title();
    } catch (const std::exception& error) {
        show_error_box(error.what());
        throw;
    }
}

ExitCode dispatch(int count, const char* const* words) {
    if (count < 2 || (count == 2 && std::string_view(words[1]) == "--desktop")) {
        (count < 2 ? open_title : open_title_from_desktop)();
        return ExitCode::done;
    }
    const std::vector<Subcommand> commands{
        play_command(),     list_command(),    check_command(),     odds_command(),
        new_command(),      edit_command(),    schema_command(),    run_command(),
        replay_command(),   diff_command(),    verify_command(),    sweep_command(),
        merge_command(),    depth_command(),   coverage_command(),  campaign_command(),
        gauntlet_command(), host_command(),    join_command(),      drive_command(),
        bundle_command(),   install_command(), uninstall_command(),
    };
    const std::optional<Invocation> invocation = parse_command_line(commands, count, words);
    const ExitCode code =
        invocation ? invocation->command->run(invocation->arguments) : ExitCode::done;
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw BadInput(std::string("cannot write the results: ") + std::strerror(errno));
    }
    return code;
}

} // namespace
} // namespace riposte::game

int main(int count, char** words) {
    using namespace riposte;
    using namespace riposte::game;
    try {
        return static_cast<int>(dispatch(count, words));
    } catch (const CutBeforeStart& error) {
        log_error(error.what());
        return static_cast<int>(ExitCode::incomplete);
    } catch (const BadPack& errors) {
        log_labelled_errors(errors.what());
    } catch (const std::exception& error) {
        log_error(error.what());
    }
    return static_cast<int>(ExitCode::bad_input);
}
