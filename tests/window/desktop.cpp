#include "tests/window/desktop.h"

#include "support/files.h"
#include "tests/support/eventually.h"

#include <csignal>
#include <fcntl.h>
#include <stdexcept>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utility>

namespace riposte::game {

Program::Program(const std::vector<std::string>& words, std::string output_path)
    : output_path_(std::move(output_path)) {
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t word = 0; word < words.size(); ++word) {
        arguments[word] = const_cast<char*>(words[word].c_str());
    }
    const int output = open(output_path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    id_ = fork();
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL); // a test that crashes leaves nothing running
        dup2(output, STDOUT_FILENO);
        dup2(output, STDERR_FILENO);
        execvp(arguments[0], arguments.data());
        std::perror(arguments[0]);
        _exit(127);
    }
    close(output);
}

Program::~Program() {
    stop();
}

int Program::wait() {
    int status = 0;
    const bool waited = id_ > 0 && waitpid(std::exchange(id_, 0), &status, 0) > 0;
    return waited && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int Program::stop() {
    send(SIGTERM);
    return wait();
}

void Program::send(int signal) const {
    if (id_ > 0) {
        kill(id_, signal);
    }
}

std::string Program::output() const {
    return read_file(output_path_, mebibyte);
}

Desktop::Desktop(const std::string& scratch_path)
    : scratch_path_(scratch_path), server_({"Xvfb", "-displayfd", "1", "-noreset", "-nolisten",
                                            "tcp", "-screen", "0", "1280x720x24"},
                                           scratch_path + ".server") {
    // Once it is ready, Xvfb prints the number of the free display that it found.
    std::string number;
    const bool ready = eventually([&] {
        const std::string said = server_.output();
        number = said.substr(said.find_last_of('\n', said.size() - 2) + 1);
        return number.ends_with('\n') && number.find_first_not_of("0123456789\n") == number.npos;
    });
    if (!ready) {
        throw std::runtime_error("Xvfb did not start: " + server_.output());
    }
    number.pop_back();
    setenv("DISPLAY", (":" + number).c_str(), 1);
}

Desktop::~Desktop() {
    set_frozen(false);
    unsetenv("DISPLAY");
}

void Desktop::run(const std::vector<std::string>& words) const {
    Program tool(words, scratch_path_);
    if (tool.wait() != 0) {
        throw std::runtime_error(words.front() + " failed: " + tool.output());
    }
}

void Desktop::set_frozen(bool frozen) const {
    server_.send(frozen ? SIGSTOP : SIGCONT);
}

} // namespace riposte::game
