#include "game/lab/process.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace riposte::game {
namespace {

// Closed on exec, so that children started by other threads do not hold it open.
class Pipe {
public:
    Pipe() {
        if (pipe2(ends_.data(), O_CLOEXEC) != 0) {
            throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
        }
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        close(ends_[0]);
        close_writer();
    }

    [[nodiscard]] int reader() const { return ends_[0]; }
    [[nodiscard]] int writer() const { return ends_[1]; }
    void close_writer() {
        if (ends_[1] >= 0) {
            close(ends_[1]);
            ends_[1] = -1;
        }
    }

private:
    std::array<int, 2> ends_{-1, -1};
};

pid_t spawn(std::vector<std::string>& words, Pipe& output, Pipe& errors) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t word = 0; word < words.size(); ++word) {
        pointers[word] = words[word].data();
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output.writer(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors.writer(), STDERR_FILENO);
    pid_t child = 0;
    const int failure =
        posix_spawn(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) {
        throw std::system_error(failure, std::generic_category(), "cannot start " + words[0]);
    }
    output.close_writer();
    errors.close_writer();
    return child;
}

// At its end a stream is taken out of the poll.
void read_some(pollfd& stream, std::string& text) {
    if (stream.revents == 0) {
        return;
    }
    std::array<char, 16384> buffer{};
    const ssize_t count = read(stream.fd, buffer.data(), buffer.size());
    if (count > 0) {
        text.append(buffer.data(), static_cast<std::size_t>(count));
    } else if (count == 0 || errno != EINTR) {
        stream.fd = -1;
    }
}

} // namespace

ProcessResult run_process(std::vector<std::string> words, std::chrono::seconds patience) {
    Pipe output;
    Pipe errors;
    const pid_t child = spawn(words, output, errors);
    const auto deadline = std::chrono::steady_clock::now() + patience;
    ProcessResult result;
    std::array<pollfd, 2> streams{{{output.reader(), POLLIN, 0}, {errors.reader(), POLLIN, 0}}};
    while (streams[0].fd >= 0 || streams[1].fd >= 0) {
        if (std::chrono::steady_clock::now() > deadline) {
            kill(child, SIGKILL);
            result.errors += "no end after " + std::to_string(patience.count()) + " s";
            break;
        }
        constexpr int a_second_in_milliseconds = 1000;
        if (poll(streams.data(), streams.size(), a_second_in_milliseconds) > 0) {
            read_some(streams[0], result.output);
            read_some(streams[1], result.errors);
        }
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    result.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return result;
}

} // namespace riposte::game
