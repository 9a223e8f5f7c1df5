#include "game/app/modes/editor/showing.h"

#include "game/app/modes/editor/trial.h"
#include "game/content/keys/keys.h"
#include "render/art/art_files.h"
#include "sim/choreography.h"
#include "support/folders.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <fmt/format.h>
#include <utility>

namespace riposte::game {
namespace {

std::vector<ui::Finding> findings_of(const Workbench& bench) {
    return mapped(bench.diagnostics(), [&](const Diagnostic& found) {
        const std::string& file = found.place.file;
        return ui::Finding{
            .path = key_path_of(bench.text().data(), found.path),
            .is_error = found.severity == Severity::error,
            .place = fmt::format("{}:{}", file.substr(file.rfind('/') + 1), found.place.line),
            .key = found.path,
            .message = found.message};
    });
}

template <class RowId, class Row>
RowId row_called(const std::vector<Row>& rows, std::string_view id) {
    const std::optional<std::size_t> row = position_of_id(mapped(rows, &Row::id), id);
    return row ? RowId::at(*row) : RowId{};
}

} // namespace

void Showing::update(View& view, const Workbench& bench, const ui::EditorSight& sight) {
    if (revision_ == bench.revision() && sight == sight_) {
        return;
    }
    const bool is_new = revision_ < 0 || pack_ != bench.pack() || sight != sight_;
    revision_ = bench.revision();
    sight_ = sight;
    findings_ = findings_of(bench);
    const bool borrows_anew =
        bench.pack() && (!pack_ || pack_->source.uses != bench.pack()->source.uses);
    pack_ = bench.pack();
    encounter_ = {};
    if (pack_ && sight.encounter) {
        const yaml::Data& written =
            child_of(bench.text().data(), "encounters").items.at(*sight.encounter);
        encounter_ =
            row_called<sim::EncounterId>(pack_->rules.encounters, child_of(written, "id").text);
    }
    if (is_new) {
        stage_room(view, pack_);
    }
    if (std::exchange(art_revision_, bench.disk_revision()) != bench.disk_revision() ||
        borrows_anew) {
        list_art();
    }
    if (!bench.loads()) {
        cut_off_.clear();
    }
}

void Showing::list_art() {
    render::ArtFiles files(assets_folder());
    files.set_pack_folder(stage_.art_folder);
    files.add_used_packs(stage_.uses);
    art_ = {{"figure", files.figure_names()}, {"prop", render::names_in(files.props())}};
    art_["missile"] = art_["prop"];
    constexpr std::string_view of_maneuvers = "maneuver_";
    for (const std::string& icon : render::names_in(files.icons())) {
        art_["icon"].push_back(icon);
        if (icon.starts_with(of_maneuvers)) {
            art_["maneuver icon"].push_back(icon.substr(of_maneuvers.size()));
        }
    }
}

// A room that has never loaded is shown bare.
void Showing::stage_room(View& view, const SharedPack& pack) {
    stage_ = pack ? pack->stage : sim::Stage{};
    sim::RoomId room = sight_.room.empty() && encounter_
                           ? stage_.encounters[encounter_.index()].rooms.front()
                           : row_called<sim::RoomId>(stage_.rooms, sight_.room);
    cut_off_.clear();
    if (room && pack) {
        cut_off_ = floor_out_of_reach(pack->rules, room, encounter_);
    } else {
        room = sim::RoomId::at(stage_.rooms.size());
        stage_.rooms.push_back({.id = sight_.room, .size = sight_.size.value_or(sim::Room{}.size)});
        stage_.room_looks.emplace_back();
    }
    room_size_ = sight_.size.value_or(stage_.rooms[room.index()].size);

    // The scene shows the room that a figure is in, even one that has gone.
    sim::Choreography still;
    still.figures.push_back({.room = room, .presence = sim::Presence::gone});
    view.scene.set_stage(stage_);
    view.scene.feed(still);
}

ui::EditorView Showing::view_of(const Workbench& bench, const ui::SweepView& sweep) const {
    const auto names = [this, &bench](const yaml::Type& type, std::string_view key) {
        if (type.kind == yaml::Kind::reference) {
            return std::span(bench.names().ids(type.names));
        }
        const auto media = art_.find(key);
        return type.kind == yaml::Kind::id && media != art_.end() ? std::span(media->second)
                                                                  : std::span<const std::string>();
    };
    return {.pack = bench.text().data(),
            .type = content::pack_type(),
            .stage = stage_,
            .sweep = sweep,
            .names = names,
            .findings = findings_,
            .cut_off = cut_off_,
            .room_size = room_size_,
            .location = bench.location(),
            .loads = bench.loads(),
            .is_unsaved = bench.is_unsaved(),
            .can_undo = bench.can_undo(),
            .can_redo = bench.can_redo()};
}

} // namespace riposte::game
