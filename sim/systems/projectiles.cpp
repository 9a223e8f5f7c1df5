#include "sim/systems/projectiles.h"

#include "sim/paths.h"
#include "sim/rules/formulas.h"
#include "sim/systems/aiming.h"
#include "sim/systems/blows.h"
#include "sim/systems/events.h"
#include "sim/systems/roster.h"
#include <algorithm>

namespace riposte::sim {
namespace {

Answer answer_to(const Missile& missile) {
    return missile.unguardable ? Answer::dash : Answer::guard;
}

// The first foe in this tick's stretch of the path. Those in i-frames let the shot by, unless they
// read it.
Fighter* first_in_the_way(Context& c, const Projectile& shot, Length flown, Length stride) {
    const Missile& missile = shot.missile;
    const Length slack = missile.width / 2; // so that nobody steps through the shot between ticks
    const Room& room = c.rules.rooms[missile.room.index()];
    Fighter* first = nullptr;
    Length nearest = flown + stride + Length{1};
    for_each_near(
        c, missile.room, opposite(missile.side), missile.position, stride + missile.width,
        [&](Fighter& foe) {
            const Length ahead = along(foe.position - shot.path.origin, missile.heading);
            if (!can_be_hurt(foe) || foe.last_shot == missile.blow || ahead < flown - slack ||
                ahead >= nearest || !covers(room, shot.path, foe.position)) {
                return;
            }
            if (c.now >= foe.timers.iframes_until ||
                (!missile.returned && reads_blow(c.rules, foe, answer_to(missile), c.now))) {
                nearest = ahead;
                first = &foe;
            } else if (ahead > flown) {
                emit(c, cue::Evaded{}, find_fighter(c.world, missile.source), &foe, missile.blow);
                raise_event(c, foe, Event::evaded, {find_fighter(c.world, missile.source)});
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
        foe->last_shot = missile.blow;
        touch(c, {.source = shooter,
                  .target = foe,
                  .blow = missile.blow,
                  .maneuver = missile.maneuver,
                  .combo = missile.combo,
                  .answer = answer_to(missile),
                  .payoff = missile.returned || foe->id == shot.target ? shot.payoff : Payoff::none,
                  .aimed = true,
                  .ranged = true,
                  .gathered = shot.gathered,
                  .automatic = shot.automatic});
        return false;
    }
    missile.range_left -= stride;
    missile.position = shot.path.origin + missile.heading * (flown + stride);
    if (missile.range_left.value > 0) {
        return true;
    }

    Cue& cue = emit(c, cue::MissileStopped{}, shooter, nullptr, missile.blow);
    cue.position = missile.position;
    cue.direction = missile.heading;
    cue.room = missile.room;
    return false;
}

} // namespace

void launch_projectiles(Context& c, const Fighter& shooter, int combo) {
    const Doing& doing = shooter.doing;
    const int shots = std::max(1, shots_of(c.rules, shooter, doing.maneuver));
    for (int shot = 0; shot < shots; ++shot) {
        const Area path = path_of_shot(c.rules, shooter, shot, shots);
        const Missile missile{.blow = doing.blow,
                              .source = shooter.id,
                              .position = path.origin,
                              .heading = path.heading,
                              .speed = c.tuning.missile_speed / ticks_per_second,
                              .width = path.width,
                              .range_left = path.reach,
                              .room = shooter.room,
                              .weapon = wielded(c.rules, shooter),
                              .maneuver = doing.maneuver,
                              .side = shooter.side,
                              .unguardable = doing.answer == Answer::dash,
                              .combo = static_cast<std::uint8_t>(combo),
                              .shot = static_cast<std::uint8_t>(shot)};
        c.world.projectiles.push_back(
            {missile, path, doing.target, doing.payoff, doing.gathered, is_unchosen(shooter)});
    }
}

void return_shot(Context& c, const Contact& contact) {
    const Fighter& reader = *contact.target;
    const Fighter& shooter = *contact.source;
    const Heading back = heading_to(reader.position, shooter.position, reader.facing);
    const Length range = distance(reader.position, shooter.position) + c.tuning.engaged_range;
    const Area path{.origin = reader.position,
                    .heading = back,
                    .reach = clear_range(room_of(c.rules, reader), reader.position, back, range),
                    .width = c.tuning.missile_width * 2,
                    .shape = Shape::line,
                    .stops_at_walls = true};
    const Missile missile{.blow = new_blow(c.world, reader),
                          .source = shooter.id,
                          .position = path.origin,
                          .heading = back,
                          .speed = c.tuning.missile_speed * 3 / 2 / ticks_per_second,
                          .width = path.width,
                          .range_left = path.reach,
                          .room = reader.room,
                          .weapon = wielded(c.rules, shooter),
                          .maneuver = contact.maneuver,
                          .side = reader.side,
                          .returned = true};
    c.world.projectiles.push_back(
        {.missile = missile, .path = path, .target = shooter.id, .payoff = Payoff::returned});
    emit(c, cue::Returned{}, &reader, &shooter, missile.blow).position = reader.position;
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
