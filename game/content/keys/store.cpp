#include "game/content/keys/store.h"

namespace riposte::yaml {
namespace {

sim::Vec2 pair_at(const Value& list, std::size_t first) {
    return {{list.items[first].number}, {list.items[first + 1].number}};
}

} // namespace

void store(sim::Colour& field, const Value& value) {
    const auto bits = static_cast<unsigned>(value.number);
    field = {static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 8U),
             static_cast<std::uint8_t>(bits)};
}

void store(sim::Vec2& field, const Value& value) {
    field = pair_at(value, 0);
}

void store(sim::Box& field, const Value& value) {
    field = {pair_at(value, 0), pair_at(value, 0) + pair_at(value, 2)};
}

void store(sim::Area& field, const Value& value) {
    field = {.origin = pair_at(value, 0),
             .heading = sim::east,
             .reach = {value.items[2].number},
             .shape = sim::Shape::circle};
}

void store(sim::Stats& field, const Value& value) {
    std::array stats{field.attack, field.precision, field.resolve};
    store(stats, value);
    field = {stats[0], stats[1], stats[2]};
}

void store(std::vector<sim::Bypass>& field, const Value& value) {
    for (const Value& item : value.items) {
        field.push_back({item.name, item.number});
    }
}

void store(std::vector<sim::Wording>& field, const Value& value) {
    for (const Value& item : value.items) {
        field.push_back({item.name, item.text});
    }
}

} // namespace riposte::yaml
