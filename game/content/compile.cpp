#include "game/content/compile.h"

#include "game/content/source.h"
#include "game/content/uses.h"
#include "support/lists.h"
#include "support/yaml/reader.h"
#include "support/yaml/scalars.h"

#include <algorithm>
#include <fmt/format.h>
#include <limits>

namespace riposte::game::content {
namespace {

constexpr std::size_t most_overrides = 1000;

void check_size(const PackSource& source, Report& report) {
    std::size_t bytes = 0;
    for (const Override& change : source.overrides) {
        bytes += change.path.size() + change.value.size();
    }
    for (const PackFile& file : source.files) {
        bytes += file.text.size();
        if (bytes > max_pack_bytes) {
            report.give_up({file.name}, "", too_many_bytes);
        }
    }
    if (source.overrides.size() > most_overrides) {
        report.give_up({}, "", fmt::format("a pack takes at most {} overrides", most_overrides));
    }
}

void compile_into(Pack& pack, const std::string& location, Report& report) {
    NodePool pool;
    const Node& own = parse_files(pack.source, pool, report);
    refuse_later_format(own, report);
    if (!pack.source.uses) {
        const auto uses = std::make_shared<Uses>();
        pack.source.uses = uses;
        read_uses(own, location, *uses, report);
        pack.source.uses = uses->packs.empty() ? nullptr : uses;
    }
    const Node* root = &whole_tree(own, pack.source, pool, report);
    for (const Override& change : pack.source.overrides) {
        root = apply_override(*root, change, pool, report);
    }
    compile_tree(*root, pack, report);
    if (pack.source.uses && !report.failed()) {
        pack.stage.uses = used_art(*root, *pack.source.uses);
    }
}

} // namespace

// A later format's keys would all look like mistakes.
void refuse_later_format(const Node& root, Report& report) {
    if (const Entry* entry = find_entry(root, "format")) {
        const Type later{Kind::number, pack_format + 1, std::numeric_limits<int>::max()};
        if (const Scalar format = read_scalar(later, entry->value->text);
            format.complaint.empty()) {
            report.give_up(
                entry->value->at, "format",
                fmt::format("this pack is format {}, and this version of Riposte reads format "
                            "{}; it needs a newer version",
                            format.number, pack_format));
        }
    }
}

void compile_tree(const Node& root, Pack& pack, Report& report) {
    Names names = gather_names(root);
    const Value values = read_tree(pack_type(), root, names, report);

    Draft draft = draft_of(values, names);
    complete_draft(draft, report);
    fill_descriptions(values, draft, report);
    check_fighters(draft, report);
    check_moves(draft, report);
    check_statuses(draft, report);
    check_rooms(draft, report);
    check_encounters(draft, report);
    check_story(draft, report);
    check_gauntlet(draft, report);
    if (!report.failed()) {
        lower_draft(draft, report);
    }
    if (!report.failed()) {
        assemble(std::move(draft), pack);
        pack.hash = hash_of(values);
        pack.places = report.places();
    }
}

void warn_at(Report& report, const std::string& path, std::string message) {
    const Place place = nearest_place(report.places(), path);
    report.warning({place.file, place.line, place.column}, path, std::move(message));
}

const Node& parse_files(const PackSource& source, NodePool& pool, Report& report) {
    check_size(source, report);
    Documents documents;
    for (const PackFile& file : source.files) {
        append(documents, parse_yaml(file.name, file.text, pool, report));
    }
    const Node* root = join_documents(documents, pool, report);
    if (report.failed()) {
        throw GiveUp{}; // what a file that cannot be parsed names would be missed everywhere
    }
    if (root == nullptr) {
        const Position first{source.files.empty() ? std::string_view() : source.files.front().name};
        report.give_up(first, "", "this pack is empty; `riposte new` writes one to start from");
    }
    return *root;
}

} // namespace riposte::game::content

namespace riposte::game {

LoadResult try_compile_pack(PackSource source, std::string location) {
    std::ranges::stable_sort(source.files, {}, &PackFile::name);
    auto pack = std::make_shared<Pack>();
    pack->source = std::move(source);
    content::Report report;
    try {
        content::compile_into(*pack, location, report);
    } catch (const content::GiveUp&) {
        // The report says why.
    }
    LoadResult result{report.failed() ? nullptr : pack, report.diagnostics(), pack->source.uses};
    put_in_order(result.diagnostics);
    const auto& files = pack->source.files;
    const bool one_file = files.size() == 1 && location.ends_with('/' + files.front().name);
    pack->stage.art_folder = one_file ? location.substr(0, location.rfind('/')) : location;
    pack->location = std::move(location);
    return result;
}

} // namespace riposte::game
