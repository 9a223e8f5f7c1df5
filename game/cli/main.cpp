#include "game/app/app.h"
#include "game/cli/command_line.h"
#include "game/replay/replay.h"
#include "game/support/log.h"

#include <cerrno>
#include <cstdio>
#include <cstring>

#ifdef CLI_FILES
static_assert(CLI_FILES > 0); // rebuilds this list when a command is added
#endif

namespace riposte::game {

namespace {

ExitCode dispatch(int count, const char* const* words) {
    if (count < 2) {
        open_title();
        return ExitCode::done;
    }
    const std::vector<Command> commands {
#if __has_include("game/cli/play.cpp")
        play_command(),
#endif
#if __has_include("game/cli/list.cpp")
            list_command(),
#endif
#if __has_include("game/cli/check.cpp")
            check_command(),
#endif
#if __has_include("game/cli/odds.cpp")
            odds_command(),
#endif
#if __has_include("game/cli/new.cpp")
            new_command(),
#endif
#if __has_include("game/cli/schema.cpp")
            schema_command(),
#endif
#if __has_include("game/cli/run.cpp")
            run_command(),
#endif
#if __has_include("game/cli/replay.cpp")
            replay_command(),
#endif
#if __has_include("game/cli/diff.cpp")
            diff_command(),
#endif
#if __has_include("game/cli/verify.cpp")
            verify_command(),
#endif
#if __has_include("game/cli/sweep.cpp")
            sweep_command(),
#endif
#if __has_include("game/cli/merge.cpp")
            merge_command(),
#endif
#if __has_include("game/cli/coverage.cpp")
            coverage_command(),
#endif
#if __has_include("game/cli/campaign.cpp")
            campaign_command(),
#endif
#if __has_include("game/cli/host.cpp")
            host_command(),
#endif
#if __has_include("game/cli/join.cpp")
            join_command(),
#endif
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
    using namespace riposte::game;
    try {
        return static_cast<int>(dispatch(count, words));
    } catch (const CutBeforeStart& error) {
        log_error(error.what());
        return static_cast<int>(ExitCode::incomplete);
    } catch (const std::exception& error) {
        log_error(error.what());
    }
    return static_cast<int>(ExitCode::bad_input);
}
