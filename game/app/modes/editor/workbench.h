// A pack that is being edited: its draft, the way back, and what the draft compiles to.
#pragma once

#include "game/content/load.h"
#include "game/content/saving.h"
#include "game/content/watcher.h"
#include "support/yaml/names.h"

#include <future>

namespace riposte::game {

class Workbench {
public:
    // The pack need not load, but its YAML must parse. Throws BadInput.
    explicit Workbench(std::string_view name);

    [[nodiscard]] const std::string& location() const { return location_; }
    [[nodiscard]] const PackText& text() const { return text_; }
    [[nodiscard]] const std::vector<PackFile>& as_read() const { return as_read_; }
    [[nodiscard]] bool is_unsaved() const { return text_.files() != as_read_; }
    [[nodiscard]] bool loads() const { return loads_; }
    // The latest draft that loaded, or null.
    [[nodiscard]] const SharedPack& pack() const { return compiled_.pack; }
    [[nodiscard]] const yaml::Names& names() const { return names_; }
    [[nodiscard]] const yaml::Diagnostics& diagnostics() const { return diagnostics_; }
    [[nodiscard]] int revision() const { return revision_; } // rises when any of those changes
    [[nodiscard]] int disk_revision() const { return disk_revision_; } // and this with the files

    // One step that can be undone. If `change` throws, nothing has changed.
    void change(const yaml::KeyPath& where, const std::function<void(PackText&)>& change);
    [[nodiscard]] bool can_undo() const { return !undo_.empty(); }
    [[nodiscard]] bool can_redo() const { return !redo_.empty(); }
    // Each returns where the step was.
    yaml::KeyPath undo() { return step_between(undo_, redo_); }
    yaml::KeyPath redo() { return step_between(redo_, undo_); }

    std::vector<std::string> save(); // as save_pack does

    // Call it every frame. It takes in the warnings, which are worked out on another thread, and
    // any file that was saved elsewhere and has no changes here. Returns what to tell, if anything.
    std::string poll(std::int64_t now_milliseconds);

private:
    struct Step {
        std::vector<PackFile> files; // only those that it changes
        yaml::KeyPath where;
    };

    yaml::KeyPath step_between(std::vector<Step>& from, std::vector<Step>& to);
    std::string take_up_saved_files();
    void compile();

    std::string location_;
    std::vector<PackFile> as_read_;
    PackText text_;
    PackWatcher watcher_;
    std::vector<Step> undo_;
    std::vector<Step> redo_;

    LoadResult compiled_;
    bool loads_ = false;
    std::string borrows_; // what decided the rows that it has of the packs that it uses
    yaml::Names names_;
    yaml::Diagnostics diagnostics_;
    int revision_ = 0;
    int disk_revision_ = 0;

    SharedPack advised_; // the pack that advice_ is for
    std::future<yaml::Diagnostics> advice_;
};

} // namespace riposte::game
