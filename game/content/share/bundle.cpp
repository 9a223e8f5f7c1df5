#include "game/content/share/bundle.h"

#include "game/content/source.h"
#include "support/error.h"
#include "support/lists.h"
#include "support/spelling.h"
#include "support/yaml/folder.h"

#include <filesystem>
#include <set>
#include <sys/stat.h>
#include <zip.h>

namespace riposte::game {
namespace {

constexpr std::size_t longest_name_in_bundle = 255;
constexpr zip_uint16_t first_of_january_1980 = (1U << 5U) | 1U; // the earliest date that ZIP has

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

ZipSource source_over(std::string_view bytes) {
    return {zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
}

Archive open_archive(const ZipSource& source, int flags) {
    zip_error_t error;
    zip_error_init(&error);
    Archive archive(zip_open_from_source(source.get(), flags, &error), zip_discard);
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (!archive) {
        throw BadInput("this is not a ZIP file, or it is damaged or cut short ({})", cause);
    }
    zip_source_keep(source.get()); // the archive frees it too
    return archive;
}

void require_done(bool done, const Archive& archive) {
    if (!done) {
        throw BadInput("cannot make the bundle: {}", zip_strerror(archive.get()));
    }
}

struct ZipEntry {
    zip_uint64_t index = 0;
    zip_uint64_t size = 0;
    std::string name;
};

// Some Windows programs write backslashes, and some Unix ones begin each name with "./".
std::string safe_name(const std::string& written) {
    const std::filesystem::path path = replace_all(written, "\\", "/");
    const bool has_drive = written.size() > 1 && written[1] == ':';
    if (path.is_absolute() || has_drive || contains(path, std::filesystem::path(".."))) {
        throw BadInput("{} would be written outside the pack's folder", in_quotes(written));
    }
    if (written.size() > longest_name_in_bundle || printable(path.string()) != path.string()) {
        throw BadInput("the name {} has a control character in it, or is over {} bytes",
                       in_quotes(written), longest_name_in_bundle);
    }
    return path.lexically_normal();
}

bool is_link(zip_t* archive, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> 16U);
}

// The files, from the archive's table of contents alone.
std::vector<ZipEntry> checked_entries(zip_t* archive) {
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive, 0));
    require_parcel_size(count, 0);
    std::vector<ZipEntry> entries;
    std::set<std::string> names;
    std::uint64_t bytes = 0;
    for (zip_uint64_t index = 0; index < count; ++index) {
        zip_stat_t stat;
        if (zip_stat_index(archive, index, 0, &stat) != 0) {
            throw BadInput("this ZIP file is damaged ({})", zip_strerror(archive));
        }
        const std::string name = safe_name(stat.name);
        require_parcel_size(0, stat.size); // so that the sum cannot wrap round
        require_parcel_size(0, bytes += stat.size);
        if (is_link(archive, index)) {
            throw BadInput("{} is a link, and a bundle may hold only files", in_quotes(name));
        }
        if (name.empty() || name == "." || name.ends_with('/')) {
            continue;
        }
        if (!names.insert(name).second) {
            throw BadInput("{} is in this ZIP file twice", in_quotes(name));
        }
        entries.push_back({index, stat.size, name});
    }
    return entries;
}

bool is_in_sight(const std::string& name) {
    return std::ranges::none_of(std::filesystem::path(name),
                                [](const auto& part) { return content::is_hidden(part); });
}

// The pack's own folder, with its slash: the deepest that holds all of the YAML and the media.
std::string folder_of_entries(const std::vector<ZipEntry>& entries) {
    const auto is_data = [](const ZipEntry& entry) {
        return is_in_sight(entry.name) && yaml::is_yaml(entry.name);
    };
    const auto first = std::ranges::find_if(entries, is_data);
    if (first == entries.end()) {
        throw BadInput("there are no .yaml or .yml files in this ZIP file, so it is not a pack");
    }
    std::string folder;
    for (std::size_t slash = 0;
         (slash = first->name.find('/', folder.size())) != std::string::npos;) {
        const std::string deeper = first->name.substr(0, slash + 1);
        const auto is_left_behind = [&](const ZipEntry& entry) {
            if (!entry.name.starts_with(folder) || entry.name.starts_with(deeper)) {
                return false;
            }
            const std::string name = entry.name.substr(folder.size());
            return is_data(entry) || (belongs_in_parcel(name) && contains(name, '/'));
        };
        if (std::ranges::any_of(entries, is_left_behind)) {
            break;
        }
        folder = deeper;
    }
    return folder;
}

// It reads one byte more than the table of contents promised, to catch a file that lies there.
std::string unpacked(zip_t* archive, const ZipEntry& entry) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(archive, entry.index, 0), zip_fclose);
    if (!file) {
        throw BadInput("cannot unpack {}: {}", in_quotes(entry.name), zip_strerror(archive));
    }
    std::string bytes(entry.size, '\0');
    char beyond = 0;
    if (zip_fread(file.get(), bytes.data(), entry.size) != std::ssize(bytes) ||
        zip_fread(file.get(), &beyond, 1) != 0) {
        throw BadInput("{} is damaged in this ZIP file", in_quotes(entry.name));
    }
    return bytes;
}

std::string bytes_of(const ZipSource& source) {
    zip_stat_t stat;
    zip_source_stat(source.get(), &stat);
    std::string bytes(stat.size, '\0');
    zip_source_open(source.get());
    zip_source_read(source.get(), bytes.data(), bytes.size());
    zip_source_close(source.get());
    return bytes;
}

} // namespace

std::string bundle_bytes(const Parcel& parcel, const std::string& folder) {
    const ZipSource output = source_over({});
    Archive archive = open_archive(output, ZIP_TRUNCATE);
    for (const PackFile& file : parcel.files) {
        const std::string name = safe_name(folder + '/' + file.name);
        ZipSource contents = source_over(file.text);
        const zip_int64_t added =
            zip_file_add(archive.get(), name.c_str(), contents.get(), ZIP_FL_ENC_UTF_8);
        require_done(added >= 0, archive);
        std::ignore = contents.release(); // the archive has it now
        const auto index = static_cast<zip_uint64_t>(added);
        zip_file_set_dostime(archive.get(), index, 0, first_of_january_1980, 0);
        zip_file_set_external_attributes(archive.get(), index, 0, ZIP_OPSYS_UNIX,
                                         (S_IFREG | 0644U) << 16U);
    }
    require_done(zip_close(archive.get()) == 0, archive);
    std::ignore = archive.release(); // closing freed it
    return bytes_of(output);
}

Parcel read_bundle(std::string_view bytes) {
    const Archive archive = open_archive(source_over(bytes), ZIP_RDONLY);
    const std::vector<ZipEntry> entries = checked_entries(archive.get());
    const std::string folder = folder_of_entries(entries);
    Parcel parcel;
    for (const ZipEntry& entry : entries) {
        const std::string name =
            entry.name.starts_with(folder) ? entry.name.substr(folder.size()) : "";
        if (belongs_in_parcel(name)) {
            parcel.files.push_back({name, unpacked(archive.get(), entry)});
        } else if (is_in_sight(entry.name) && name != "pack.schema.json") {
            parcel.left_out.push_back(entry.name);
        }
    }
    std::ranges::sort(parcel.files, {}, &PackFile::name);
    return parcel;
}

} // namespace riposte::game
