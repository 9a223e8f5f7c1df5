#include "support/confined.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <fstream>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace riposte {
namespace {

// A child that is stuck uses no processor time, so the wall clock has a limit too.
constexpr unsigned wall_seconds_a_processor_second = 20;

std::size_t data_bytes_held() {
    std::ifstream figures{"/proc/self/statm"};
    std::size_t pages = 0;
    for (int column = 0; column < 6; ++column) {
        figures >> pages;
    }
    return pages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

[[noreturn]] void work_as_child(Allowance allowance, const std::function<std::string()>& work,
                                int pipe) {
    const auto limit = [](auto resource, rlim_t most) {
        const rlimit both{most, most};
        setrlimit(resource, &both); // refused only when the limit is lower already
    };
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_CPU, allowance.processor_seconds);
    limit(RLIMIT_DATA, data_bytes_held() + allowance.bytes);
    alarm(allowance.processor_seconds * wall_seconds_a_processor_second);
    try {
        const std::string result = work();
        std::FILE* stream = fdopen(pipe, "w");
        const bool sent = stream != nullptr &&
                          std::fwrite(result.data(), 1, result.size(), stream) == result.size() &&
                          std::fflush(stream) == 0;
        _exit(sent ? 0 : 1);
    } catch (...) {
        _exit(1);
    }
}

} // namespace

std::optional<std::string> run_confined(Allowance allowance,
                                        const std::function<std::string()>& work) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        return std::nullopt;
    }
    const pid_t child = fork();
    if (child == 0) {
        work_as_child(allowance, work, ends[1]);
    }
    close(ends[1]);
    std::string result;
    std::array<char, 65'536> block{};
    for (ssize_t count = 1; count > 0 || (count < 0 && errno == EINTR);) {
        count = read(ends[0], block.data(), block.size());
        result.append(block.data(), count > 0 ? static_cast<std::size_t>(count) : 0);
    }
    close(ends[0]);
    int status = -1;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0 ? std::optional{std::move(result)} : std::nullopt;
}

} // namespace riposte
