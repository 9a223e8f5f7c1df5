#include "sim/systems/projectiles.h"

#include <algorithm>

namespace riposte::sim {
namespace {

// The first foe in this tick's stretch of the path. Those in i-frames let the shot by.
Fighter* first_in_the_way(Context& c, const Projectile& shot, Length flown, Length stride) {
    const Missile& missile = shot.missile;
    const Length slack = missile.width / 2; // so that nobody steps through the shot between ticks
    const Room& room = c.rules.rooms[missile.room.index()];
    Fighter* first = nullptr;
    Length nearest = flown + stride + Length{1};
    for_each_near(c, missile.room, opposite(missile.side), missile.position, stride + missile.width,
                  [&](Fighter& foe) {
                      const Length ahead = along(foe.position - shot.path.origin, missile.heading);
                      if (!can_be_hurt(foe) || ahead < flown - slack || ahead >= nearest ||
                          !covers(room, shot.path, foe.position)) {
                          return;
                      }
                      if (c.now >= foe.timers.iframes_until) {
                          nearest = ahead;
                          first = &foe;
                      } else if (ahead > flown) {
                          emit(c, cue::Evaded{}, find_fighter(c.world, missile.source), &foe,
                               missile.blow);
                      }
                  });
    return first;
}

// False once the shot is spent.
bool fly(Context& c, Projectile& shot) {
    Missile& missile = shot.missile;
    Fighter* shooter = find_fighter(c.world, missile.source);
    if (shooter == nullptr) {
        return false;
    }
    const Length flown = shot.path.reach - missile.range_left;
    const Length stride = std::min(missile.speed, missile.range_left);
    if (Fighter* foe = first_in_the_way(c, shot, flown, stride)) {
        c.scratch.contacts.push_back({.source = shooter,
                                      .target = foe,
                                      .blow = missile.blow,
                                      .combo = missile.combo,
                                      .aimed = true,
                                      .certain = shooter->sure_hit == foe->id,
                                      .unguardable = missile.unguardable,
                                      .ranged = true});
        shooter->sure_hit = {};
        return false;
    }
    missile.range_left -= stride;
    missile.position = shot.path.origin + missile.heading * (flown + stride);
    if (missile.range_left.value > 0) {
        return true;
    }
    shooter->sure_hit = {};
    Cue& cue = emit(c, cue::MissileStopped{}, shooter, nullptr, missile.blow);
    cue.position = missile.position;
    cue.direction = missile.heading;
    cue.room = missile.room;
    return false;
}

} // namespace

void launch_projectile(Context& c, const Fighter& shooter) {
    const Doing& doing = shooter.doing;
    const Missile missile{.blow = doing.blow,
                          .source = shooter.id,
                          .position = doing.area.origin,
                          .heading = doing.area.heading,
                          .speed = c.tuning.missile_speed / ticks_per_second,
                          .width = doing.area.width,
                          .range_left = doing.area.reach,
                          .room = shooter.room,
                          .weapon = wielded(shooter),
                          .side = shooter.side,
                          .unguardable = doing.unguardable,
                          .combo = shooter.combo};
    c.world.projectiles.push_back({missile, doing.area});
}

void fly_projectiles(Context& c) {
    std::vector<Projectile>& shots = c.world.projectiles;
    std::size_t kept = 0;
    for (Projectile& shot : shots) {
        if (fly(c, shot)) {
            shots[kept++] = shot;
        }
    }
    shots.resize(kept);
}

} // namespace riposte::sim
