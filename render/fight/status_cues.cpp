// What statuses and their effects look like as they happen.
#include "render/badge.h"
#include "render/fight/cue_context.h"

namespace riposte::render {
namespace {

using sim::CueKind;

constexpr std::ptrdiff_t most_pops = 4; // at once, since one read may set off a dozen boons

// The status's emblem jumps from the fighter.
void pop(CueContext& c, const Actor* from, const sim::StatusLook& look, std::string text) {
    if (from == nullptr || c.in_the_crowd() ||
        std::ranges::count_if(c.scene.words.all(), [](const Word& word) {
            return word.status.has_value();
        }) >= most_pops) {
        return;
    }
    const float behind = from->faces_left ? 1 : -1;
    place_words(c.scene, {.text = std::move(text),
                          .size = 13,
                          .colour = mixed(rgba_of(look.colour), palette::white, 0.45F),
                          .life = 40,
                          .place = from->chest() + Point{behind * (from->girth() + 22), -24},
                          .drift = {0, -22},
                          .is_number = true,
                          .status = look});
}

void show_stir(CueContext& c) {
    const Stir stir = stir_of(c.scene.stage, c.cue);
    if (!c.scene.stirs.note(stir, c.scene.now.tick) || is_routine(c.cue)) {
        return;
    }
    const sim::StatusLook& look = row_or_blank(c.scene.stage.statuses, stir.status);
    const Actor* bearer = c.scene.actor(stir.bearer);
    const bool gained = c.cue.kind() == CueKind::status_gained;
    pop(c, bearer, look, gained && c.near_a_player ? look.name : "");
    if (gained && !c.in_the_crowd()) {
        ring(c, bearer, 60, rgba_of(look.colour));
    }
}

// A zone offers its status again and again, so this too is kept from flooding.
void show_immunity(CueContext& c) {
    const sim::StatusId status = c.cue.as<sim::cue::StatusResisted>().status;
    const sim::StatusLook& look = row_or_blank(c.scene.stage.statuses, status);
    if (!look.hidden && c.scene.stirs.note({c.cue.target, status}, c.scene.now.tick)) {
        pop(c, c.target, look, "IMMUNE");
    }
}

void show_revival(CueContext& c) {
    c.near_a_player = !c.scene.crowded || c.near_a_player;
    headline(c, c.target, "REVIVED", 28, palette::gold, {.degrees = 0, .from = {0, 24}});
    number(c, std::string{"+"}.append(std::to_string(c.cue.as<sim::cue::Revived>().health)), 24,
           c.signals().party);
    motes(c, c.target, palette::gold, c.in_the_crowd() ? 2 : 16);
    ring(c, c.target, 140, palette::gold);
    c.scene.particles.add({.kind = ParticleKind::slash,
                           .place = c.chest(c.target) - Point{0, 50},
                           .size = 130,
                           .colour = faded(palette::gold, 0.6F),
                           .life = 30,
                           .degrees = 90,
                           .thickness = 16});
}

// It stays for as long as it takes to read in the middle of a fight.
void show_line(CueContext& c) {
    if (c.source != nullptr) {
        const std::string& text =
            row_or_blank(c.scene.stage.lines, c.cue.as<sim::cue::Spoke>().line);
        c.source->speech = {text,
                            110 + 3 * static_cast<int>(std::min<std::size_t>(text.size(), 100)),
                            !c.source->faces_left};
    }
}

} // namespace

void show_status_cue(CueContext& c) {
    switch (c.cue.kind()) {
    case CueKind::status_gained:
    case CueKind::triggered:
        return show_stir(c);
    case CueKind::status_resisted:
        return show_immunity(c);
    case CueKind::shield_broken:
        return shatter(c, c.chest(c.target), palette::shield, 14);
    case CueKind::revived:
        return show_revival(c);
    case CueKind::spoke:
        return show_line(c);
    default:
        return;
    }
}

} // namespace riposte::render
