// Runs the real program, as a script would.
#pragma once

#include "support/files.h"
#include "support/lists.h"
#include "tests/scratch.h"
#include "tests/support/messages.h"
#include "tests/support/program.h"

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>
#include <utility>

namespace riposte::game {

struct Finished {
    int exit = -1;
    std::string out;
    std::string err;
};

class Process {
public:
    Process(const ScratchFolder& folder, std::vector<std::string> words) {
        static int started = 0;
        log_ = folder / ("process-" + std::to_string(++started));
        words.insert(words.begin(), program_path());
        std::vector<char*> pointers;
        pointers.reserve(words.size() + 1);
        for (std::string& word : words) {
            pointers.push_back(word.data());
        }
        pointers.push_back(nullptr);
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, 1, (log_ + ".out").c_str(), O_WRONLY | O_CREAT,
                                         0600);
        posix_spawn_file_actions_addopen(&actions, 2, (log_ + ".err").c_str(), O_WRONLY | O_CREAT,
                                         0600);
        EXPECT_EQ(posix_spawn(&id_, pointers[0], &actions, nullptr, pointers.data(), environ), 0);
        posix_spawn_file_actions_destroy(&actions);
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { stop(SIGKILL); }

    [[nodiscard]] std::string out() const { return read_file(log_ + ".out", mebibyte); }
    [[nodiscard]] std::string err() const { return read_file(log_ + ".err", mebibyte); }

    // One that hangs is killed before ctest's own limit, which would lose what it had said.
    Finished wait(std::chrono::seconds patience = std::chrono::minutes{5}) {
        const auto deadline = std::chrono::steady_clock::now() + patience;
        int status = -1; // not an exit
        while (id_ > 0 && waitpid(id_, &status, WNOHANG) == 0) {
            if (std::chrono::steady_clock::now() > deadline) {
                stop(SIGKILL);
                ADD_FAILURE() << "still running after " << patience.count() << " s: " << err();
            }
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
        }
        id_ = 0;
        return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, out(), err()};
    }

    void stop(int signal) {
        if (id_ > 0) {
            kill(id_, signal);
            if (signal == SIGKILL) {
                waitpid(std::exchange(id_, 0), nullptr, 0);
            }
        }
    }

private:
    std::string log_;
    pid_t id_ = 0;
};

// The names of an object's members, in order of the alphabet.
inline std::string fields_of(const nlohmann::json& object) {
    return joined(object.items(), " ", [](const auto& member) { return member.key(); });
}

struct CommandLine : testing::Test {
    static constexpr const char* pack = "tests/packs/proving.yaml";
    ScratchFolder folder;

    Finished riposte(std::vector<std::string> words) {
        return Process(folder, std::move(words)).wait();
    }

    // What it prints with --json added.
    nlohmann::json reports(int exit, std::vector<std::string> words) {
        words.emplace_back("--json");
        const Finished finished = riposte(std::move(words));
        EXPECT_EQ(finished.exit, exit) << finished.err;
        return nlohmann::json::parse(finished.out);
    }

    testing::AssertionResult says(int exit, const std::string& text,
                                  std::vector<std::string> words) {
        const Finished finished = riposte(std::move(words));
        if (finished.exit != exit) {
            return testing::AssertionFailure()
                   << "exit " << finished.exit << ": " << finished.out << finished.err;
        }
        return mentions(exit == 2 ? finished.err : finished.out, text);
    }
};

} // namespace riposte::game
