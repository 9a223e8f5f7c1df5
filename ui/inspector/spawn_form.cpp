// Adding any of the pack's fighters to the fight.
#include "ui/inspector/panels.h"

namespace riposte::ui::inspector {

void request_spawn(Context& context, sim::Vec2 position) {
    const SpawnForm& form = context.picks.spawn;
    if (can_edit(context) && form.entity < context.stage.actors.size()) {
        context.requests.commands.push_back(
            {sim::PlayerId{0},
             sim::command::Spawn{sim::EntityId::at(form.entity), form.side, position}});
    }
}

void draw_spawn_form(Context& context) {
    Pen& pen = context.pen;
    SpawnForm& form = context.picks.spawn;
    if (!can_edit(context)) {
        pen.paragraph("Fighters can be added only to a fight that runs on this computer alone.");
        return;
    }
    const Row sides = pen.row(20);
    const float half = sides.width / 2;
    if (sides.part(0, half - 2).button("as a foe", lit_if(form.side == sim::Side::enemies))) {
        form.side = sim::Side::enemies;
    }
    if (sides.part(half, half).button("as an ally", lit_if(form.side == sim::Side::party))) {
        form.side = sim::Side::party;
    }
    pen.gap(2);
    pen.scrolling("entities", pen.height_left() - 26, [&] {
        pen.rows(context.stage.actors.size(), 24, [&](std::size_t index) {
            const sim::ActorLook& actor = context.stage.actors[index];
            const Row row = pen.list_row("entity " + actor.id, lit_if(index == form.entity), 24);
            form.entity = row.clicked ? index : form.entity;
            row.portrait(0, actor);
            const float end = actor.role == sim::Role::none
                                  ? row.width
                                  : row.text(row.width - 2, words_of(actor.role),
                                             {tint::quiet, Face::small, Align::right});
            row.text(28, actor.name, {.room = end - 28});
        });
    });
    pen.gap(2);
    if (pen.row(22).button("Place", form.placing ? "Click the floor…" : "Place in the scene",
                           lit_if(form.placing))) {
        form.placing = !form.placing;
    }
}

} // namespace riposte::ui::inspector
