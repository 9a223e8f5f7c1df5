#include "game/cli/headless_peer.h"

#include "game/replay/recordings.h"
#include "game/replay/replay.h"
#include "support/error.h"
#include "support/lists.h"
#include "support/log.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <thread>

namespace riposte::game {
namespace {

volatile std::sig_atomic_t stop_asked = 0;

void handle_stop_signals(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
}

} // namespace

std::vector<Option> with_headless_options(std::vector<Option> own) {
    own.push_back(flag_option("--headless", "Run with no window"));
    own.push_back(bot_option(""));
    own.push_back(integer_option("--ticks", 1, max_replay_ticks, "Stop after this many ticks"));
    append(own, tick_file_options());
    own.push_back(json_option());
    return own;
}

void require_headless_for(const Arguments& arguments, std::vector<std::string> own) {
    own.insert(own.end(), {"--ticks", "--hashes", "--events", "--json"});
    for (const std::string& option : own) {
        if (arguments.has(option)) {
            throw BadInput(option + " needs --headless");
        }
    }
}

void ignore_closed_pipes() {
    std::signal(SIGPIPE, SIG_IGN);
}

void print_peer_result(std::string_view line) {
    print_line(line);
    if (std::fflush(stdout) != 0 && errno == EPIPE) {
        std::clearerr(stdout);
    }
}

PeerClock::PeerClock() : began_(std::chrono::steady_clock::now()) {
    handle_stop_signals([](int) { stop_asked = 1; });
}

PeerClock::~PeerClock() {
    handle_stop_signals(SIG_DFL);
}

double PeerClock::now_seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
}

bool PeerClock::nap() {
    constexpr std::chrono::milliseconds between_looks{4};
    std::this_thread::sleep_for(between_looks);
    return stop_asked == 0;
}

void PeerFiles::begin_fight(const Match& start) {
    finish();
    if (++fights_ == 1) {
        named_.emplace(arguments_, start);
        if (arguments_.has("--record")) {
            return;
        }
    }
    try {
        automatic_.emplace(new_recording_path(start, RecordedBy::headless), start);
        log_info("recording to " + automatic_->path());
    } catch (const BadInput& error) {
        log_warning(std::string("this fight is not being recorded: ") + error.what());
    }
}

void PeerFiles::add(std::span<const sim::Command> commands, const Match& after) {
    try {
        if (named_) {
            named_->add(commands, after);
            named_->flush(); // a peer may be killed at any moment
        }
    } catch (const BadInput& error) {
        if (named_failure_.empty()) {
            named_failure_ = error.what();
            log_warning(named_failure_ + "; the fight goes on");
        }
    }
    if (automatic_) {
        automatic_->record(commands, after);
    }
}

void PeerFiles::finish() {
    automatic_.reset();
    if (named_) {
        named_->finish();
        named_.reset();
    }
    if (!named_failure_.empty()) {
        throw BadInput(named_failure_);
    }
}

} // namespace riposte::game
