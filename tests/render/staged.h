// Fights made by hand, so that the view is tested and timed without the simulation.
#pragma once

#include "render/offscreen.h"
#include "render/scene.h"
#include "tests/metres.h"

namespace riposte::render::staged {

using sim::metres;

inline sim::FighterId fighter(std::size_t slot) {
    return {static_cast<std::uint16_t>(slot), 1};
}

// A gatehouse with a bridge. The hero is actor 0 and the minion actor 1.
inline sim::Stage stage() {
    sim::Stage stage;
    for (const char* figure : {"hero", "flea", "bandit", "ogre", "archer", "fencer", "sentinel",
                               "healer", "bodyguard"}) {
        stage.actors.push_back({.id = figure, .figure = figure});
    }
    stage.rooms = {{.id = "bridge",
                    .obstacles = {{{metres(13, 0), metres(16, 5)}, sim::ObstacleKind::water},
                                  {{metres(13, 7.2), metres(16, 12)}, sim::ObstacleKind::water}},
                    .zones = {{.area = sim::rectangle_area({metres(13, 5), metres(16, 7.2)}),
                               .tags = sim::Flags<sim::Terrain>::of(sim::Terrain::chokepoint)}},
                    .doors = {{.position = metres(18.3, 0)}},
                    .fixtures = {{sim::FixtureKind::brazier, metres(1, 6.5)},
                                 {sim::FixtureKind::brazier, metres(19.3, 6.5)}}}};
    stage.room_looks.resize(1);
    stage.feedback.fill({.hit_stop = {5},
                         .shake_pixels = 4,
                         .flash_percent = 60,
                         .sparks = 10,
                         .rumble_percent = 30});
    return stage;
}

inline sim::Figure figure(std::size_t slot, std::size_t actor, sim::Vec2 position) {
    return {.id = fighter(slot),
            .position = position,
            .facing = slot == 0 ? sim::east : -sim::east,
            .radius = {400},
            .hp = 24,
            .max_hp = 30,
            .entity = sim::EntityId::at(actor),
            .room = {0},
            .player = slot == 0 ? sim::PlayerId{0} : sim::PlayerId{},
            .morale = 70,
            .side = slot == 0 ? sim::Side::party : sim::Side::enemies};
}

// The hero and a bandit, face to face.
inline sim::Choreography duel() {
    sim::Choreography now;
    now.figures = {figure(0, 0, metres(8, 6.5)), figure(1, 2, metres(9.7, 6.5))};
    now.players = {{.player = {0}, .fighter = fighter(0)}};
    now.rooms.resize(1);
    return now;
}

inline sim::Cue cue(sim::CueKind kind, std::uint32_t id, const sim::Figure& source,
                    const sim::Figure& target) {
    const int amount = 3 + static_cast<int>(id % 9);
    return {.id = id,
            .source = source.id,
            .target = target.id,
            .position = target.position,
            .direction = sim::heading_to(source.position, target.position),

            .source_player = source.player,
            .target_player = target.player,
            .room = source.room,
            .source_side = source.side,
            .target_side = target.side,
            .what = kind == sim::CueKind::hit ? sim::cue::Hit{amount}
                                              : sim::blanks<sim::cue::Any>.at(sim::index_of(kind))};
}

// Everybody runs about. The first dozen also wind up, with a tell, and land a blow in turn.
inline sim::Choreography brawl(std::size_t fighters, int tick) {
    sim::Choreography now = duel();
    now.tick = {tick};
    now.figures.clear();
    for (std::size_t slot = 0; slot < fighters; ++slot) {
        const int seed = static_cast<int>(slot);
        const sim::Heading way = sim::heading_at({tick * 3 + seed * 77});
        const sim::Vec2 home = metres(3 + seed * 37 % 140 / 10.0, 2.5 + seed * 53 % 70 / 10.0);
        sim::Figure one = figure(slot, slot < 9 ? slot : 1, home + way * sim::Length{1100});
        one.facing = one.moving = sim::quarter_turn(way);
        const int beat = (tick + seed * 11) % 70;
        if (slot < 12 && beat < 30) {
            one.activity = sim::Activity::windup;
            one.activity_elapsed = {beat};
            one.activity_length = {30};
            const bool heavy = slot == 3;
            now.telegraphs.push_back(
                {.source = one.id,
                 .target = fighter(0),
                 .area = {one.position,
                          one.facing,
                          {1800},
                          {},
                          heavy ? sim::Shape::circle : sim::Shape::wedge,
                          true,
                          90},
                 .elapsed = {beat},
                 .length = {30},
                 .room = {0},
                 .kind = heavy ? sim::TellKind::unguardable : sim::TellKind::attack,
                 .side = one.side,
                 .locked = beat > 11,
                 .readable = beat > 17});
        }
        now.figures.push_back(one);
    }
    for (std::size_t slot = 0; slot < std::min<std::size_t>(12, fighters); ++slot) {
        if ((static_cast<std::size_t>(tick) + slot * 11) % 70 == 30) {
            const auto id = static_cast<std::uint32_t>(tick) * 2;
            now.cues.push_back(cue(sim::CueKind::swing, id, now.figures[slot],
                                   now.figures[(slot + 1) % fighters]));
            now.cues.push_back(cue(sim::CueKind::hit, id + 1, now.figures[slot],
                                   now.figures[(slot + 1) % fighters]));
        }
    }
    return now;
}

// The same fight, somewhere else.
inline sim::Choreography shifted(sim::Choreography now, sim::Vec2 by) {
    for (sim::Figure& one : now.figures) {
        one.position += by;
    }
    for (sim::Telegraph& tell : now.telegraphs) {
        tell.area.origin += by;
    }
    for (sim::Cue& one : now.cues) {
        one.position += by;
    }
    return now;
}

// A scene on a canvas in memory.
struct Screen {
    Offscreen memory;
    Canvas canvas{memory.renderer(), "assets"};
    Scene scene{canvas};

    explicit Screen(int width = 1280, int height = 720) : memory(width, height) {
        scene.set_stage(stage());
    }

    void draw() {
        canvas.begin_frame();
        scene.draw(1);
        canvas.end_frame();
    }
    Capture capture() {
        draw();
        return canvas.capture();
    }
};

// Feeds the next tick, with the hero's blow landing on it if it has a cue id.
inline void step(Screen& screen, sim::Choreography& now, std::uint32_t hit_id = 0) {
    now.tick.value += 1;
    now.cues.clear();
    if (hit_id != 0) {
        now.cues = {cue(sim::CueKind::hit, hit_id, now.figures[0], now.figures[1])};
    }
    screen.scene.feed(now);
}

} // namespace riposte::render::staged
