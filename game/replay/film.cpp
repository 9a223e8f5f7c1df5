#include "game/replay/film.h"

#include "game/replay/cue_detail.h"
#include "game/replay/wire.h"
#include "support/files.h"

#include <algorithm>

namespace riposte::game {
namespace {

constexpr std::size_t max_reel_bytes = 64 * mebibyte;
constexpr std::int64_t max_film_length = 10'000'000; // ten kilometres
constexpr std::int64_t max_film_number = sim::forever.value;

bool within(std::int64_t value, std::int64_t bound) {
    return value >= -bound && value <= bound;
}

template <class T> std::size_t rows_named_by(const sim::Stage& stage) {
    if constexpr (std::is_same_v<T, sim::EntityId>) {
        return stage.actors.size();
    } else if constexpr (std::is_same_v<T, sim::WeaponId>) {
        return stage.weapons.size();
    } else if constexpr (std::is_same_v<T, sim::ManeuverId>) {
        return stage.maneuvers.size();
    } else if constexpr (std::is_same_v<T, sim::ResourceId>) {
        return stage.resources.size();
    } else if constexpr (std::is_same_v<T, sim::HazardId>) {
        return stage.hazards.size();
    } else if constexpr (std::is_same_v<T, sim::RoomId>) {
        return stage.rooms.size();
    } else if constexpr (std::is_same_v<T, sim::EncounterId>) {
        return stage.encounters.size();
    } else {
        static_assert(std::is_same_v<T, sim::PlayerId>, "the stage has no table for this id");
        return sim::max_players;
    }
}

template <class T> bool in_range(const sim::Stage& stage, const T& field) {
    if constexpr (requires { field.index(); }) {
        return !field || field.index() < rows_named_by<T>(stage);
    } else if constexpr (std::is_same_v<T, sim::Length>) {
        return within(field.value, max_film_length);
    } else if constexpr (std::is_same_v<T, sim::Shape>) {
        return field <= sim::Shape::circle;
    } else if constexpr (sim::NamedEnum<T>) {
        return sim::index_of(field) < sim::count_of<T>;
    } else if constexpr (std::is_same_v<T, int>) {
        return within(field, max_film_number);
    } else if constexpr (sim::Record<T>) {
        bool all = true;
        field.visit_fields([&](std::string_view /*names*/, const auto&... parts) {
            all = (in_range(stage, parts) && ...);
        });
        return all;
    } else if constexpr (std::is_class_v<T>) {
        return std::all_of(field.begin(), field.end(),
                           [&](const auto& part) { return in_range(stage, part); });
    } else {
        return true;
    }
}

bool has_sound_detail(const sim::Stage& stage, const sim::Cue& cue) {
    const auto detail = static_cast<std::size_t>(cue.detail);
    if (cue.kind == sim::CueKind::resource_changed) {
        return detail < stage.resources.size();
    }
    const std::optional<DetailEnum> named = detail_enum(cue.kind);
    return !named || detail < named->count;
}

// A later version may have, say, a new intent. The fighter is better shown without it than not.
template <class T> void forget_unknown_words(T& field) {
    if constexpr (sim::NamedEnum<T>) {
        field = sim::index_of(field) < sim::count_of<T> ? field : T{};
    } else if constexpr (sim::Record<T>) {
        field.visit_fields(
            [](std::string_view /*names*/, auto&... parts) { (forget_unknown_words(parts), ...); });
    } else if constexpr (std::is_class_v<T>) {
        for (auto& part : field) {
            forget_unknown_words(part);
        }
    }
}

// What the view takes for granted of a row, beyond each field's own range.
template <class Row> bool makes_sense(const sim::Stage& stage, const Row& row) {
    if constexpr (std::is_same_v<Row, sim::Figure>) {
        return row.entity && row.room && row.max_hp > 0;
    } else if constexpr (std::is_same_v<Row, sim::Cue>) {
        return has_sound_detail(stage, row);
    } else if constexpr (std::is_same_v<Row, sim::PlayerPanel>) {
        return static_cast<bool>(row.player);
    } else if constexpr (requires { row.room; }) {
        return static_cast<bool>(row.room);
    } else {
        return true;
    }
}

void make_safe(const sim::Stage& stage, sim::Choreography& seen) {
    forget_unknown_words(seen.figures);
    forget_unknown_words(seen.players);
    sim::for_each_field(seen, [&]<class Field>(std::string_view /*name*/, Field& field) {
        if constexpr (is_list<Field>) {
            std::erase_if(field, [&](const auto& row) {
                return !in_range(stage, row) || !makes_sense(stage, row);
            });
        } else if (!in_range(stage, field)) {
            field = {};
        }
    });
    if (!seen.encounter) {
        throw Malformed("its choreography names no encounter of its pack");
    }
    seen.rooms.resize(stage.rooms.size());
}

} // namespace

std::vector<sim::Choreography> develop(const Reel& reel, const Layout& layout,
                                       const sim::Stage& stage) {
    const std::string plain = decompress(reel.packed, max_reel_bytes);
    std::string_view in = plain;
    TableReader reader(tables_of<sim::Choreography>(), layout);
    std::vector<sim::Choreography> ticks(reel.ticks);
    sim::Ticks tick = reel.first;
    for (sim::Choreography& seen : ticks) {
        reader.take(in, &seen);
        make_safe(stage, seen);
        seen.tick = tick;
        tick += {1};
    }
    return ticks;
}

} // namespace riposte::game
