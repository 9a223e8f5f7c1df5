#include "support/platform.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <glib.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstring>
#include <ctime>
#include <fstream>
#include <stdexcept>
#include <thread>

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
        const std::string message = std::to_string(result.size()) + ":" + result;
        if (std::FILE* stream = fdopen(pipe, "w")) {
            std::fwrite(message.data(), 1, message.size(), stream);
            std::fflush(stream);
        }
        _exit(0);
    } catch (...) {
        _exit(1);
    }
}

} // namespace

ProcessResult run_process(std::vector<std::string> words, unsigned most_seconds) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    // An alarm outlives exec, so the child ends itself even if this process is gone.
    const auto set_alarm = [](gpointer seconds) { alarm(*static_cast<unsigned*>(seconds)); };
    g_autofree gchar* output = nullptr;
    g_autofree gchar* errors = nullptr;
    g_autoptr(GError) failure = nullptr;
    int status = 0;
    if (g_spawn_sync(nullptr, pointers.data(), nullptr, G_SPAWN_DEFAULT, set_alarm, &most_seconds,
                     &output, &errors, &status, &failure) == 0) {
        throw std::runtime_error(failure->message);
    }
    ProcessResult result{WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), output,
                         errors};
    if (result.exit_code == 128 + SIGALRM) {
        result.errors += fmt::format("no end after {} s", most_seconds);
    }
    return result;
}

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
    while (child > 0 && waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
    }
    // The length vouches for the result, since a launcher that ignores SIGCHLD hides exit codes.
    const std::size_t start = result.find(':') + 1;
    return result.starts_with(std::to_string(result.size() - start) + ":")
               ? std::optional{result.substr(start)}
               : std::nullopt;
}

int process_id() {
    return getpid();
}

bool process_exists(int id) {
    return id > 0 && (kill(id, 0) == 0 || errno == EPERM);
}

std::size_t usable_cores() {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0
               ? static_cast<std::size_t>(CPU_COUNT(&allowed))
               : g_get_num_processors();
}

std::string local_time_text(std::int64_t seconds_since_1970, const char* strftime_format) {
    const std::time_t seconds = seconds_since_1970;
    std::tm local{};
    localtime_r(&seconds, &local);
    std::array<char, 128> text{};
    return {text.data(), std::strftime(text.data(), text.size(), strftime_format, &local)};
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

std::FILE* standard_stream_at(const std::string& path) {
    struct stat named {};
    struct stat open {};
    for (std::FILE* stream : {stdout, stderr}) {
        if (stat(path.c_str(), &named) == 0 && fstat(fileno(stream), &open) == 0 &&
            named.st_dev == open.st_dev && named.st_ino == open.st_ino) {
            return stream;
        }
    }
    return nullptr;
}

std::string write_error(const std::string& path) {
    return access(path.c_str(), W_OK) == 0 ? "" : std::strerror(errno);
}

FileHandle open_file(const std::string& path, const char* mode) {
    return {std::fopen(path.c_str(), mode), [](std::FILE* file) { return std::fclose(file); }};
}

bool sync_to_disk(const std::string& path) {
    const FileHandle file = open_file(path, "re");
    return file && fsync(fileno(file.get())) == 0;
}

FileLock::FileLock(const std::string& path, int seconds_to_wait) : file_(open_file(path, "re")) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{seconds_to_wait};
    while (file_ && flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (std::chrono::steady_clock::now() >= deadline) {
            busy_ = true;
            return;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
}

} // namespace riposte
