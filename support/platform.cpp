#include "support/platform.h"

#include <fmt/chrono.h>
#include <glib.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <stdexcept>
#include <thread>

namespace riposte {

ProcessResult run_process(std::vector<std::string> words, std::chrono::seconds patience) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t word = 0; word < words.size(); ++word) {
        pointers[word] = words[word].data();
    }
    // An alarm outlives exec, so the child ends itself even if this process is gone.
    const auto set_alarm = [](gpointer seconds) { alarm(*static_cast<unsigned*>(seconds)); };
    auto seconds = static_cast<unsigned>(patience.count());
    g_autofree gchar* output = nullptr;
    g_autofree gchar* errors = nullptr;
    g_autoptr(GError) failure = nullptr;
    int status = 0;
    if (g_spawn_sync(nullptr, pointers.data(), nullptr, G_SPAWN_DEFAULT, set_alarm, &seconds,
                     &output, &errors, &status, &failure) == 0) {
        throw std::runtime_error(failure->message);
    }
    ProcessResult result{WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), output,
                         errors};
    if (result.exit_code == 128 + SIGALRM) {
        result.errors += fmt::format("no end after {} s", seconds);
    }
    return result;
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
    return fmt::format(fmt::runtime(fmt::format("{{:{}}}", strftime_format)),
                       fmt::localtime(seconds_since_1970));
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

bool sync_to_disk(const std::string& path) {
    std::FILE* const file = std::fopen(path.c_str(), "re");
    if (file == nullptr) {
        return false;
    }
    const bool synced = fsync(fileno(file)) == 0;
    return std::fclose(file) == 0 && synced;
}

FileLock::FileLock(const std::string& path, std::chrono::milliseconds patience)
    : file_(std::fopen(path.c_str(), "re"), [](std::FILE* file) { return std::fclose(file); }) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (file_ && flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (std::chrono::steady_clock::now() >= deadline) {
            busy_ = true;
            return;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
}

} // namespace riposte
