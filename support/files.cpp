#include "support/files.h"

#include "support/error.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <filesystem>

namespace riposte {
namespace {

using FileHandle = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

FileHandle owning(std::FILE* opened) {
    return {opened, [](std::FILE* file) { return std::fclose(file); }};
}

FileHandle open_file(const std::string& path, const char* mode) {
    return owning(std::fopen(path.c_str(), mode));
}

// Standard output or standard error, if that is where the path leads. Otherwise null.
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

// Opening /dev/stdout afresh would empty a file that the shell has sent it to, even with >>.
FileHandle open_output(const std::string& path) {
    std::FILE* const stream = standard_stream_at(path);
    if (stream == nullptr) {
        return open_file(path, "wbe");
    }
    std::fflush(stream);
    return owning(fdopen(fcntl(fileno(stream), F_DUPFD_CLOEXEC, 0), "wb"));
}

[[noreturn]] void fail_to(std::string_view verb, const std::string& path, int error = errno) {
    throw BadInput(fmt::format("cannot {} '{}': {}", verb, path, std::strerror(error)));
}

std::filesystem::path resolved(const std::string& path) {
    std::error_code error;
    const auto whole =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? std::filesystem::path(path) : whole;
}

// A device, a pipe or our own output, which can be written but must not be replaced.
bool is_special(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_other(path, ignored) || standard_stream_at(path) != nullptr;
}

void keep_permissions(const std::string& of, const std::string& draft) {
    std::error_code failure;
    const std::filesystem::file_status old = std::filesystem::status(of, failure);
    if (!failure) {
        std::filesystem::permissions(draft, old.permissions(), failure);
    }
}

} // namespace

bool path_exists(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

bool is_folder(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

bool same_file(const std::string& a, const std::string& b) {
    std::error_code ignored;
    return !std::filesystem::is_other(a, ignored) &&
           (std::filesystem::equivalent(a, b, ignored) || resolved(a) == resolved(b));
}

void make_folders(const std::string& path) {
    std::error_code error;
    std::filesystem::create_directories(path, error);
    if (error) {
        fail_to("create the folder", path, error.value());
    }
}

std::string read_file(const std::string& path, std::size_t max_bytes) {
    if (is_folder(path)) {
        throw BadInput(fmt::format("'{}' is a folder, not a file", path));
    }
    const FileHandle file = open_file(path, "rbe");
    if (!file) {
        fail_to("read", path);
    }
    std::error_code unknown_size;
    bool too_large = std::filesystem::file_size(path, unknown_size) > max_bytes && !unknown_size;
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
        throw BadInput(fmt::format("'{}' is larger than the limit of {}", path,
                                   max_bytes % mebibyte == 0
                                       ? fmt::format("{} MiB", max_bytes / mebibyte)
                                       : fmt::format("{} bytes", max_bytes)));
    }
    return bytes;
}

void write_atomically(const std::string& path, std::string_view bytes) {
    if (is_special(path)) {
        OutputFile stream(path);
        stream.write(bytes);
        stream.close();
        return;
    }
    // Resolved, so that a link goes on pointing at the file.
    const std::string target = resolved(path).string();
    const std::string draft = fmt::format("{}.{}.tmp", target, getpid());
    const FileHandle file = open_file(draft, "wbe");
    if (!file) {
        fail_to("write", path);
    }
    keep_permissions(target, draft);
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0 &&
                         std::rename(draft.c_str(), target.c_str()) == 0;
    if (!written) {
        const int error = errno;
        std::remove(draft.c_str());
        fail_to("write", path, error);
    }
}

std::string set_aside(const std::string& path) {
    std::string name = path + ".damaged";
    for (int copy = 2; path_exists(name); ++copy) {
        name = fmt::format("{}.damaged-{}", path, copy);
    }
    if (std::rename(path.c_str(), name.c_str()) != 0) {
        fail_to("set aside", path);
    }
    return name;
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
    if (file_ && std::fclose(file_.release()) != 0) {
        fail_to("write", path_);
    }
}

} // namespace riposte
