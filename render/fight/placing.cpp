// Finds room for tags and words, so that in a melee they cover neither the fighters nor each other.
#include "render/fight/tag.h"

namespace riposte::render {
namespace {

// Costs are in square units of a fighter hidden.
constexpr float player_cost = 4;
constexpr float label_cost = 3;
constexpr float hidden_cost = 6; // of a word under the HUD or off the screen
constexpr float crowd_cost = 0.3F;
constexpr float cost_a_unit_moved = 4;
constexpr float cost_of_moving = 70; // spares a tag from hopping between two places that are alike
constexpr float cost_of_going_underfoot = 300;
constexpr float tag_pace = 0.3F; // of the way that is left, a tick
constexpr float lunge = 20;      // a swing or a flinch takes a player this far to either side
constexpr float number_gap = 44;
constexpr float tag_margin = 6; // the rim of a tag's box, which is mostly empty

struct Taken {
    Rect box; // on the plane
    float cost = 1;
    const Actor* tagged = nullptr; // whose tag it is
};

bool shows_a_boss(const SceneState& scene) {
    return std::ranges::any_of(scene.actors,
                               [&scene](const auto& entry) { return scene.is_boss(entry.second); });
}

// On the plane, between the HUD's top and bottom rows. A boss's bar hangs lower than a hint.
Rect label_frame(const SceneState& scene) {
    const float top = shows_a_boss(scene) ? 108 : 36 + 36 * scene.text_zoom();
    const Rect window = scene.camera.window();
    return scene.camera.shot().to_plane(
        Rect{window.x + 4, window.y + top, window.width - 8, window.height - top - 92});
}

// A headline is drawn tilted, so its ends reach above and below its box.
Rect frame_for(const Word& word, const SceneState& scene) {
    const float degrees = word.lettering ? word.lettering->degrees : 0;
    return label_frame(scene).grown({0, -std::abs(direction_at(degrees).y) * word.box().width / 2});
}

// On the plane, a boss's bar and any title of a phase under it. These never give way.
std::optional<Rect> boss_furniture(const SceneState& scene) {
    if (!shows_a_boss(scene)) {
        return std::nullopt;
    }
    const Rect window = scene.camera.window();
    const float depth = scene.titled_for > sim::Ticks{} ? 160 + 26 * scene.text_zoom() : 100;
    return scene.camera.shot().to_plane(Rect{window.centre().x - 320, window.y, 640, depth});
}

float area_outside(Rect box, Rect frame) {
    return box.area() - intersection(box, frame).area();
}

float cost_of(Rect box, Rect frame, const std::vector<Taken>& taken, const Actor* owner = nullptr) {
    float cost = area_outside(box, frame);
    for (const Taken& other : taken) {
        if (box.overlaps(other.box) && (owner == nullptr || other.tagged != owner)) {
            cost += other.cost * intersection(box, other.box).area();
        }
    }
    return cost;
}

// A tag cannot keep clear of a whole crowd, so in one these are only the players.
std::vector<Taken> bodies_in(const SceneState& scene) {
    std::vector<Taken> taken;
    for (const auto& [number, actor] : scene.actors) {
        if (actor.fighting() && (actor.figure.player || !scene.crowded)) {
            taken.push_back(actor.figure.player ? Taken{actor.body().grown({lunge, 0}), player_cost}
                                                : Taken{actor.body()});
        }
    }
    return taken;
}

void add_tags(std::vector<Taken>& taken, const SceneState& scene) {
    for (const auto& [number, actor] : scene.actors) {
        if (actor.tag.holds_room) {
            taken.push_back({actor.tag.box.moved(actor.tag.goal), label_cost, &actor});
        }
    }
}

// Among the points of a grid, counting the distance too.
template <class Cost> Point cheapest_shift(Point pace, Spot least, Spot most, const Cost& cost) {
    Point best{0, 0};
    float best_cost = cost(best);
    for (int row = least.y; row <= most.y; ++row) {
        for (int column = least.x; column <= most.x; ++column) {
            const Point shift = Point{column, row} * pace;
            const float distance_cost = cost_a_unit_moved * length_of(shift);
            if (distance_cost >= best_cost) {
                continue;
            }
            if (const float total = distance_cost + cost(shift); total < best_cost) {
                best = shift;
                best_cost = total;
            }
        }
    }
    return best;
}

Point goal_for(const Actor& actor, const SceneState& scene, const std::vector<Taken>& taken) {
    const TagPlace& tag = actor.tag;
    const Rect frame = label_frame(scene);
    const Shot shot = scene.camera.shot();
    const auto cost = [&](Point shift) {
        return cost_of(tag.box.moved(shift), frame, taken, &actor);
    };
    // One that is leaving the screen takes its tag with it.
    if (cost({0, 0}) < 1 || !scene.camera.window().contains(shot.to_screen(actor.chest()))) {
        return {0, 0};
    }
    const auto total = [&](Point shift) {
        return cost(shift) +
               std::min(cost_a_unit_moved * length_of(shift), cost_of_going_underfoot);
    };
    // It stays by its owner's head, or goes under its feet: any farther and it is anybody's.
    const int across = 1 + static_cast<int>(actor.girth() * shot.lens.zoom / 24);
    const int down = scene.is_boss(actor) ? 5 : 0;
    const int aside = scene.is_boss(actor) ? 2 * across + 2 : across;
    Point best = cheapest_shift(Point{18, 16} / shot.lens.zoom, {-aside, -3}, {aside, down}, cost);
    const Point underfoot{0, actor.place.y + 10 - tag.box.y};
    if (cost(underfoot) + cost_of_going_underfoot < total(best)) {
        best = underfoot;
    }
    return !tag.shown || total(best) + cost_of_moving < total(tag.goal) ? best : tag.goal;
}

bool plays_a_lead(const SceneState& scene, const Actor& actor) {
    return actor.figure.player || scene.targeter_of(actor) || scene.is_boss(actor);
}

bool shows_a_tell(const SceneState& scene, const Actor& actor) {
    return std::ranges::any_of(scene.now.telegraphs, [&actor](const sim::Telegraph& tell) {
        return tell.source == actor.figure.id && tell.side == sim::Side::enemies;
    });
}

// How far the word must move to lie over as little as it can.
Point way_to_room(const SceneState& scene, const Word& word) {
    std::vector<Taken> taken = bodies_in(scene);
    add_tags(taken, scene);
    if (const std::optional<Rect> furniture = boss_furniture(scene)) {
        taken.push_back({*furniture, hidden_cost});
    }
    for (const Word& other : scene.words.all()) {
        // Side by side, 1 and 2 would read as 12.
        const float gap = word.is_number && other.is_number && !word.status && !other.status
                              ? number_gap * word.zoom / word.camera_zoom
                              : 0;
        if (&other != &word) {
            taken.push_back({other.box().grown({gap, 0}), label_cost});
        }
    }
    const Rect box = word.box();
    for (const auto& [number, actor] : scene.actors) {
        if (scene.crowded && actor.fighting() && actor.body().overlaps(box.inset(-150))) {
            taken.push_back({actor.body(), crowd_cost});
        }
    }
    const Rect frame = frame_for(word, scene);
    const Spot reach = word.lettering ? Spot{16, 12} : Spot{8, 6};
    return cheapest_shift(Point{24, 20} / word.camera_zoom, -reach, reach, [&](Point shift) {
        const Rect there = box.moved(shift);
        return cost_of(there, frame, taken) + hidden_cost * area_outside(there, frame);
    });
}

bool lies_on_a_headline(const Word& word, const SceneState& scene) {
    return std::ranges::any_of(scene.words.all(), [&word](const Word& other) {
        return &other != &word && other.lettering && other.box().overlaps(word.box().inset(2));
    });
}

// A tag that has come to lie under a word keeps its place, and the word slides off it. A headline
// also slides off another, and out from under the HUD, where a push of the camera may take it.
void keep_words_in_sight(SceneState& scene) {
    std::vector<Taken> tags;
    add_tags(tags, scene);
    const Rect furniture = boss_furniture(scene).value_or(Rect{});
    for (Word& word : scene.words.all()) {
        const Rect box = word.box().inset(2);
        const bool hidden = word.lettering && (area_outside(box, frame_for(word, scene)) > 1 ||
                                               intersection(box, furniture).area() > 1 ||
                                               lies_on_a_headline(word, scene));
        if (hidden ||
            std::ranges::any_of(tags, [box](const Taken& tag) { return tag.box.overlaps(box); })) {
            word.place += way_to_room(scene, word) * 0.5F;
        }
    }
}

} // namespace

// Each in turn takes the best place that the others leave it, and slides there.
void place_tags(SceneState& scene) {
    std::vector<Taken> taken = bodies_in(scene);
    const Lens lens = scene.camera.shot().lens;
    const float on_the_plane = lens_for_tags(lens).zoom / lens.zoom;
    for (auto& [number, actor] : scene.actors) {
        const Tag tag = actor.fighting() ? tag_of(scene, actor) : Tag{};
        const Rect box = tag.box.scaled(on_the_plane).moved(actor.place + tag_home(actor));
        if (box.width > 0 && (tag.pressing || !scene.crowded)) {
            actor.tag.box = box;
            actor.tag.holds_room = true;
        } else {
            const auto hidden = [&](const Taken& player) { return player.box.overlaps(box); };
            actor.tag = {.shown = box.width > 0 && std::ranges::none_of(taken, hidden)};
        }
    }
    if (const std::optional<Rect> furniture = boss_furniture(scene)) {
        taken.push_back({*furniture, label_cost});
    }
    const std::size_t first_tag = taken.size();
    add_tags(taken, scene);
    for (std::size_t index = first_tag; index < taken.size(); ++index) {
        Actor& actor = *scene.actor(taken[index].tagged->figure.id);
        TagPlace& tag = actor.tag;
        tag.goal = goal_for(actor, scene, taken);
        tag.shift_before = tag.shown ? tag.shift : tag.goal;
        tag.shift = tag.shift_before + (tag.goal - tag.shift_before) * tag_pace;
        tag.shown = true;
        tag.opacity =
            next_label_opacity(tag.opacity, scene.hides_a_player(tag.box.moved(tag.shift)));
        taken[index].box = tag.box.moved(tag.goal);
    }
    keep_words_in_sight(scene);
}

bool place_words(SceneState& scene, Word word) {
    if (!scene.words.make_way_for(word)) {
        return false;
    }
    word.camera_zoom = scene.camera.shot().lens.zoom;
    // A headline grows as the camera closes in, by a few steps so that its pictures are reused.
    const float closeness = std::clamp(std::round((word.camera_zoom - 1) / 0.45F), 0.0F, 2.0F);
    word.zoom = scene.text_zoom() * (word.lettering ? 1 + 0.2F * closeness : 1);
    word.place += way_to_room(scene, word);
    scene.words.add(std::move(word));
    return true;
}

std::vector<Rect> focus_of(const SceneState& scene) {
    std::vector<Rect> boxes;
    const Shot shot = scene.camera.shot();
    const auto add = [&](Rect box) { boxes.push_back(shot.to_screen(box)); };
    for (const auto& [number, actor] : scene.actors) {
        const bool leads = actor.fighting() && plays_a_lead(scene, actor);
        const bool tells = shows_a_tell(scene, actor);
        if (leads) {
            add(actor.body());
        }
        if (const auto marker = marker_place(scene.camera.window(), shot.to_screen(actor.chest()));
            marker && (leads || tells)) {
            boxes.push_back(box_around(*marker, Point{26}));
        }
        if (actor.tag.holds_room && (leads || tells)) {
            add(actor.tag.box.moved(actor.tag.shift).inset(tag_margin / shot.lens.zoom));
        }
    }
    for (const Word& word : scene.words.all()) {
        if (!word.is_number) {
            add(word.box());
        }
    }
    return boxes;
}

} // namespace riposte::render
