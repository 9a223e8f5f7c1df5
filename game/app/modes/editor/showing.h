// What the editor's panels are told of a draft, and the room behind them. It is worked out again
// only when the draft or the sight changes.
#pragma once

#include "game/app/modes/editor/workbench.h"
#include "game/app/view.h"
#include "ui/editor/editor.h"

#include <map>

namespace riposte::game {

class Showing {
public:
    void update(View& view, const Workbench& bench, const ui::EditorSight& sight);
    void forget() { *this = {}; } // after anything else has been on the scene

    [[nodiscard]] ui::EditorView view_of(const Workbench& bench, const ui::SweepView& sweep) const;
    [[nodiscard]] sim::Vec2 room_size() const { return room_size_; }
    [[nodiscard]] sim::EncounterId encounter() const { return encounter_; } // in the bench's pack

private:
    void list_art();
    void stage_room(View& view, const SharedPack& pack);

    int revision_ = -1;
    SharedPack pack_;
    ui::EditorSight sight_;
    sim::Stage stage_;
    sim::EncounterId encounter_;
    sim::Vec2 room_size_;
    std::vector<sim::Box> cut_off_;
    std::vector<ui::Finding> findings_;
    std::map<std::string, std::vector<std::string>, std::less<>> art_; // by the key that names it
    int art_revision_ = -1;
};

} // namespace riposte::game
