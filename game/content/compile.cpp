#include "game/content/compile.h"

#include "game/content/overrides.h"
#include "game/content/reader.h"
#include "game/content/scalars.h"

#include <algorithm>
#include <fmt/core.h>
#include <limits>
#include <tuple>

namespace riposte::game::content {
namespace {

constexpr std::size_t most_overrides = 1000;

[[noreturn]] void abandon(Report& report, Spot spot, std::string_view path, std::string message) {
    report.error(spot, path, std::move(message));
    throw GiveUp{};
}

void check_size(const PackSource& source, Report& report) {
    std::size_t bytes = 0;
    for (const Override& change : source.overrides) {
        bytes += change.path.size() + change.value.size();
    }
    for (const PackFile& file : source.files) {
        bytes += file.text.size();
        if (bytes > max_pack_bytes) {
            abandon(report, {file.name}, "", too_many_bytes);
        }
    }
    if (source.overrides.size() > most_overrides) {
        abandon(report, {}, "", fmt::format("a pack takes at most {} overrides", most_overrides));
    }
}

const YamlNode& parse_files(const PackSource& source, Forest& forest, Report& report) {
    Documents documents;
    for (const PackFile& file : source.files) {
        const Documents parsed = parse_yaml(file.name, file.text, forest, report);
        documents.insert(documents.end(), parsed.begin(), parsed.end());
    }
    const YamlNode* root = join_documents(documents, forest, report);
    if (root == nullptr && !report.failed()) {
        const Spot first{source.files.empty() ? std::string_view() : source.files.front().name};
        abandon(report, first, "", "this pack is empty; `riposte new` writes one to start from");
    }
    if (root == nullptr) {
        throw GiveUp{};
    }
    return *root;
}

// A later format's keys would all look like mistakes.
void refuse_later_format(const YamlNode& root, Report& report) {
    if (const Entry* entry = find_entry(root, "format")) {
        const Type later{Kind::number, pack_format + 1, std::numeric_limits<int>::max()};
        if (const Scalar format = read_scalar(later, entry->value->text);
            format.complaint.empty()) {
            abandon(report, entry->value->spot, "format",
                    fmt::format("this pack is format {}, and this version of Riposte reads format "
                                "{}; it needs a newer version",
                                format.number, pack_format));
        }
    }
}

void compile_into(Pack& pack, Report& report) {
    check_size(pack.source, report);
    Forest forest;
    const YamlNode* root = &parse_files(pack.source, forest, report);
    refuse_later_format(*root, report);
    for (const Override& change : pack.source.overrides) {
        // Its path may lead into text that was skipped.
        root = report.skipped_any() ? root : apply_override(*root, change, forest, report);
    }
    Names names = gather_names(*root);
    const Value values = read_pack(*root, names, report);
    report.settle();

    Draft draft = draft_of(values, names);
    complete_draft(draft, report);
    check_fighters(draft, report);
    check_rooms(draft, report);
    check_encounters(draft, report);
    if (!report.failed()) {
        assemble(std::move(draft), pack);
        pack.hash = hash_of(values);
        pack.places = report.take_places();
    }
}

} // namespace

void put_in_order(std::vector<Diagnostic>& diagnostics) {
    const auto identity = [](const Diagnostic& one) {
        return std::tuple(one.place.file.empty(), std::string_view(one.place.file), one.place.line,
                          one.place.column, std::string_view(one.message));
    };
    std::ranges::stable_sort(diagnostics, {}, identity);
    // A mistake under an anchor is met once for each alias.
    diagnostics.erase(std::ranges::unique(diagnostics, {}, identity).begin(), diagnostics.end());
}

} // namespace riposte::game::content

namespace riposte::game {

LoadResult try_compile_pack(PackSource source, std::string location) {
    std::ranges::stable_sort(source.files, {}, &PackFile::name);
    auto pack = std::make_shared<Pack>();
    pack->source = std::move(source);
    content::Report report;
    try {
        content::compile_into(*pack, report);
    } catch (const content::GiveUp&) {
        // The report says why.
    }
    LoadResult result{report.failed() ? nullptr : pack, report.take_diagnostics()};
    content::put_in_order(result.diagnostics);
    const auto& files = pack->source.files;
    const bool one_file = files.size() == 1 && location.ends_with('/' + files.front().name);
    pack->stage.art_folder = one_file ? location.substr(0, location.rfind('/')) : location;
    pack->location = std::move(location);
    return result;
}

} // namespace riposte::game
