#include "game/app/modes/editor/workbench.h"

#include "game/app/flow/check_media.h"
#include "game/content/compile.h"
#include "game/content/source.h"
#include "game/content/uses.h"
#include "support/lists.h"
#include "support/yaml/write.h"

#include <algorithm>
#include <chrono>

namespace riposte::game {
namespace {

constexpr std::size_t most_undo_steps = 200;

std::vector<PackFile> files_not_in(std::vector<PackFile> files,
                                   const std::vector<PackFile>& others) {
    std::erase_if(files, [&](const PackFile& file) { return contains(others, file); });
    return files;
}

std::vector<PackFile> with_files(std::vector<PackFile> files, const std::vector<PackFile>& newer) {
    std::erase_if(
        files, [&](const PackFile& file) { return contains(newer, file.name, &PackFile::name); });
    append(files, newer);
    return files;
}

// Reading the used packs again would be most of the work of each change.
std::string what_it_borrows(const yaml::Data& pack) {
    std::string words =
        flow_yaml(child_of(pack, "uses"), {}) + flow_yaml(child_of(pack, "stat_mapping"), {});
    for (const Mention& mention : mentions_in(pack, content::pack_type())) {
        words += mention.table == &content::Table::encounter ? mention.id + ' ' : "";
    }
    return words;
}

yaml::Names names_in_source(const PackSource& source) try {
    yaml::NodePool pool;
    yaml::Report report;
    return content::gather_names(
        content::whole_tree(content::parse_files(source, pool, report), source, pool, report));
} catch (const yaml::GiveUp&) {
    return content::gather_names({}); // compiling it has said why
}

yaml::Diagnostics warnings_about(LoadResult result) {
    add_advice(result, check_media);
    return std::move(result.diagnostics);
}

} // namespace

Workbench::Workbench(std::string_view name)
    : location_(content::absolute_path(content::locate_pack(name))),
      as_read_(content::read_pack_files(location_)), text_(as_read_),
      watcher_(Pack{.source = {.files = as_read_}, .location = location_}) {
    compile();
    if (pack()) {
        watcher_ = PackWatcher(*pack()); // which knows the packs that it uses
    }
}

void Workbench::change(const yaml::KeyPath& where, const std::function<void(PackText&)>& change) {
    PackText next = text_;
    change(next);
    if (next.files() == text_.files()) {
        return;
    }
    if (undo_.size() == most_undo_steps) {
        undo_.erase(undo_.begin());
    }
    undo_.push_back({files_not_in(text_.files(), next.files()), where});
    redo_.clear();
    text_ = std::move(next);
    compile();
}

yaml::KeyPath Workbench::step_between(std::vector<Step>& from, std::vector<Step>& to) {
    PackText next(with_files(text_.files(), from.back().files));
    to.push_back({files_not_in(text_.files(), next.files()), from.back().where});
    from.pop_back();
    text_ = std::move(next);
    compile();
    return to.back().where;
}

std::vector<std::string> Workbench::save() {
    std::vector<std::string> names = save_pack(location_, as_read_, text_.files());
    as_read_ = text_.files();
    return names;
}

void Workbench::compile() {
    PackSource source{.files = text_.files()};
    const std::string borrows = what_it_borrows(text_.data());
    if (pack() && borrows == borrows_) {
        source.uses = pack()->source.uses;
    }
    const LoadResult result = try_compile_pack(source, location_);
    source.uses = result.uses;
    names_ = names_in_source(source);
    loads_ = result.pack != nullptr;
    // Old warnings stay until the new ones are in, so that the forms do not jump.
    if (!loads_ || contains(diagnostics_, Severity::error, &Diagnostic::severity)) {
        diagnostics_ = result.diagnostics;
    }
    if (loads_) {
        compiled_ = result;
        borrows_ = borrows;
    }
    ++revision_;
}

// A file that has changed both there and here stays as it is here, and saving will refuse it.
std::string Workbench::take_up_saved_files() {
    const std::vector<PackFile> changed_here = files_not_in(text_.files(), as_read_);
    std::vector<PackFile> overtaken = as_read_;
    std::erase_if(overtaken, [&](const PackFile& file) {
        return !contains(changed_here, file.name, &PackFile::name);
    });
    const std::vector<PackFile> on_disk = content::read_pack_files(location_);
    PackText next(with_files(on_disk, changed_here));
    const std::vector<PackFile> replaced = files_not_in(text_.files(), next.files());
    const auto is_outdated = [&](const Step& step) {
        return std::ranges::any_of(step.files, [&](const PackFile& file) {
            return contains(replaced, file.name, &PackFile::name);
        });
    };
    if (std::ranges::any_of(undo_, is_outdated) || std::ranges::any_of(redo_, is_outdated)) {
        undo_.clear(); // or undoing would quietly take back what was saved elsewhere
        redo_.clear();
    }
    const std::vector<PackFile> newer = files_not_in(next.files(), text_.files());
    as_read_ = with_files(on_disk, overtaken);
    std::ranges::sort(as_read_, {}, &PackFile::name);
    text_ = std::move(next);
    borrows_.clear();
    ++disk_revision_;
    compile();
    if (const std::vector<PackFile> clashes = files_not_in(overtaken, on_disk); !clashes.empty()) {
        throw BadInput("{} has changed both here and on the disk", clashes.front().name);
    }
    return newer.empty() ? "" : "Reloaded " + joined(newer, ", ", &PackFile::name) + '.';
}

std::string Workbench::poll(std::int64_t now_milliseconds) {
    if (advice_.valid() && advice_.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        yaml::Diagnostics advice = advice_.get();
        if (loads_ && advised_ == pack()) {
            diagnostics_ = std::move(advice);
            ++revision_;
        }
    }
    if (loads_ && !advice_.valid() && advised_ != pack()) {
        advised_ = pack();
        advice_ = std::async(std::launch::async, warnings_about, compiled_);
    }
    return watcher_.poll(now_milliseconds) ? take_up_saved_files() : "";
}

} // namespace riposte::game
