#include "support/files.h"

#include "support/error.h"
#include "support/folders.h"
#include "support/numbers.h"

#include <fmt/format.h>
#include <glib.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <cstring>
#include <filesystem>

namespace riposte {
namespace {

namespace fs = std::filesystem;

// Opening /dev/stdout afresh would empty a file that the shell has sent it to, even with >>.
FileHandle open_output(const std::string& path) {
    if (std::FILE* const stream = standard_stream_at(path)) {
        return {stream, [](std::FILE* shared) { return std::fflush(shared); }};
    }
    return open_file(path, "wbe");
}

[[noreturn]] void fail_to(std::string_view verb, const std::string& path, int error = errno) {
    throw BadInput("cannot {} '{}': {}", verb, path, std::strerror(error));
}

// A device, a pipe or our own output, which can be written but must not be replaced.
bool is_special(const std::string& path) {
    std::error_code ignored;
    return fs::is_other(path, ignored) || standard_stream_at(path) != nullptr;
}

void refuse_dangling_link(const std::string& path) {
    std::error_code ignored;
    for (fs::path at = path; at.has_relative_path() && !path_exists(at); at = at.parent_path()) {
        if (fs::is_symlink(at, ignored)) {
            throw BadInput("'{}' is a link to '{}', which is missing", at.string(),
                           fs::read_symlink(at, ignored).string());
        }
    }
}

} // namespace

bool path_exists(const std::string& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

bool is_folder(const std::string& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

std::string resolved_path(const std::string& path) {
    std::error_code error;
    const fs::path whole = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? path : whole.string();
}

bool same_file(const std::string& a, const std::string& b) {
    std::error_code ignored;
    return !fs::is_other(a, ignored) &&
           (fs::equivalent(a, b, ignored) || resolved_path(a) == resolved_path(b));
}

std::vector<std::string> names_in(const std::string& folder) {
    std::vector<std::string> names;
    std::error_code failure;
    for (fs::directory_iterator at(folder, failure), end; !failure && at != end;
         at.increment(failure)) {
        names.push_back(at->path().filename());
    }
    return names;
}

void make_folders(const std::string& path) {
    refuse_dangling_link(path);
    if (g_mkdir_with_parents(path.c_str(), is_in_players_folders(path) ? 0700 : 0777) != 0) {
        fail_to("create the folder", path);
    }
}

std::string read_file(const std::string& path, std::size_t max_bytes) {
    if (is_folder(path)) {
        throw BadInput("'{}' is a folder, not a file", path);
    }
    const FileHandle file = open_file(path, "rbe");
    if (!file) {
        fail_to("read", path);
    }
    std::error_code unknown_size;
    bool too_large = fs::file_size(path, unknown_size) > max_bytes && !unknown_size;
    std::string bytes;
    std::array<char, 65536> block{};
    while (!too_large && std::feof(file.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0) {
            fail_to("read", path);
        }
        too_large = bytes.size() > max_bytes;
    }
    if (too_large) {
        throw BadInput("'{}' is larger than the limit of {}", path,
                       max_bytes % mebibyte == 0 ? fmt::format("{} MiB", max_bytes / mebibyte)
                                                 : fmt::format("{} bytes", max_bytes));
    }
    return bytes;
}

std::optional<std::string> read_if_present(const std::string& path, std::size_t max_bytes) {
    refuse_dangling_link(path);
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (fs::is_other(status)) {
        throw BadInput("'{}' is not an ordinary file", path);
    }
    return status.type() == fs::file_type::not_found ? std::nullopt
                                                     : std::optional(read_file(path, max_bytes));
}

// The file itself cannot hold the lock, since each write replaces it.
FileLock lock_folder_of(const std::string& path) {
    if (const fs::path folder = fs::path(path).parent_path(); !folder.empty()) {
        make_folders(folder);
    }
    constexpr int seconds_to_wait = 5;
    FileLock lock(fs::path(resolved_path(path)).parent_path(), seconds_to_wait);
    if (lock.busy()) {
        throw BadInput("cannot write '{}': another program holds its folder", path);
    }
    return lock;
}

void write_atomically(const std::string& path, std::string_view bytes) {
    if (is_special(path)) {
        OutputFile stream(path);
        stream.write(bytes);
        stream.close();
        return;
    }
    refuse_dangling_link(path);
    remove_stale_drafts(path);
    const fs::path target = resolved_path(path); // so that a link goes on pointing at the file
    const std::string draft = fmt::format("{}.{}.tmp", target.string(), process_id());
    const FileHandle file = open_file(draft, "wbe");
    if (!file) {
        fail_to("write", path);
    }
    std::error_code absent;
    if (const fs::file_status old = fs::status(target, absent); !absent) {
        fs::permissions(draft, old.permissions() | fs::perms::owner_read, absent);
    }
    if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0 || !sync_to_disk(draft) ||
        std::rename(draft.c_str(), target.c_str()) != 0) {
        const int error = errno;
        std::remove(draft.c_str());
        fail_to("write", path, error);
    }
    sync_to_disk(target.parent_path()); // some file systems cannot, and the file is in place
}

void require_replaceable(const std::string& path) {
    refuse_dangling_link(path);
    const std::string error = write_error(fs::path(resolved_path(path)).parent_path());
    if (!error.empty() && !is_special(path)) {
        throw BadInput("cannot write in the folder of '{}': {}", path, error);
    }
}

// A draft is NAME.PROCESS.tmp. One that is old is stale even if its number is in use again.
void remove_stale_drafts(const std::string& path) {
    const fs::path target = resolved_path(path);
    std::error_code ignored;
    const bool any_name = is_in_players_folders(path) && !fs::is_symlink(path, ignored);
    const auto an_hour_ago = fs::file_time_type::clock::now() - std::chrono::hours{1};
    for (const std::string& name : names_in(target.parent_path())) {
        const fs::path draft = target.parent_path() / name;
        const std::string number = draft.stem().extension();
        const std::optional<int> writer =
            number.empty() ? std::nullopt : whole_number(number.substr(1));
        if (draft.extension() == ".tmp" && writer &&
            (any_name || draft.stem().stem() == target.filename()) &&
            (!process_exists(*writer) || fs::last_write_time(draft, ignored) < an_hour_ago)) {
            fs::remove(draft, ignored);
        }
    }
}

OutputFile::OutputFile(std::string path) : path_(std::move(path)), file_(open_output(path_)) {
    if (!file_) {
        fail_to("write", path_);
    }
}

void OutputFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
        fail_to("write", path_);
    }
}

void OutputFile::flush() {
    if (std::fflush(file_.get()) != 0) {
        fail_to("write", path_);
    }
}

void OutputFile::close() {
    if (file_ && file_.get_deleter()(file_.release()) != 0) {
        fail_to("write", path_);
    }
}

} // namespace riposte
