#include "sim/state/snapshot.h"

#include <cstring>

namespace riposte::sim {
namespace {

// Records have no padding and the machine is little-endian, so a record's bytes are its fields in
// order. A test holds the field lists to that.
template <class T>
void write_part(std::vector<std::uint8_t>& bytes, const T* records, std::size_t count) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(records);
    bytes.insert(bytes.end(), first, first + count * sizeof(T));
}
template <class T> void write_part(std::vector<std::uint8_t>& bytes, const T& record) {
    write_part(bytes, &record, 1);
}
template <class T>
void write_part(std::vector<std::uint8_t>& bytes, const std::vector<T>& records) {
    write_part(bytes, static_cast<std::uint32_t>(records.size()));
    write_part(bytes, records.data(), records.size());
}

// Reads field by field, so that no byte becomes a bool or an enum without being checked.
class Reader {
public:
    explicit Reader(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    template <class T> void read(T& value) {
        if constexpr (Record<T>) {
            value.visit_fields(
                [this](std::string_view /*names*/, auto&... fields) { (this->read(fields), ...); });
        } else if constexpr (std::is_same_v<T, bool>) {
            value = read_below(2) == 1;
        } else if constexpr (NamedEnum<T>) {
            value = static_cast<T>(read_below(count_of<T>));
        } else {
            copy_next(&value, sizeof value);
        }
    }
    template <class T, std::size_t Count> void read(std::array<T, Count>& values) {
        for (T& value : values) {
            read(value);
        }
    }
    template <class T> void read(std::vector<T>& values) {
        std::uint32_t count = 0;
        read(count);
        if (count > bytes_.size() / sizeof(T)) {
            fail("it is cut short");
            return;
        }
        values.resize(count);
        for (T& value : values) {
            read(value);
        }
    }
    std::string finish() {
        if (!bytes_.empty()) {
            fail("it has bytes left over");
        }
        return error_;
    }

private:
    void fail(const char* why) {
        error_ = error_.empty() ? why : error_;
        bytes_ = {};
    }
    void copy_next(void* into, std::size_t size) {
        if (size > bytes_.size()) {
            fail("it is cut short");
            return;
        }
        std::memcpy(into, bytes_.data(), size);
        bytes_ = bytes_.subspan(size);
    }
    std::uint8_t read_below(std::size_t limit) {
        std::uint8_t number = 0;
        copy_next(&number, sizeof number);
        if (number >= limit) {
            fail("a flag or a keyword is out of range");
            return 0;
        }
        return number;
    }

    std::span<const std::uint8_t> bytes_;
    std::string error_;
};

} // namespace

std::vector<std::uint8_t> save_world(const World& world) {
    std::vector<std::uint8_t> bytes;
    bytes.reserve(sizeof(World) * 4 + world.fighters.size() * (sizeof(Fighter) + sizeof(Slot)));
    world.visit_fields([&bytes](std::string_view /*names*/, const auto&... parts) {
        (write_part(bytes, parts), ...);
    });
    return bytes;
}

LoadedWorld load_world(const Rules& rules, std::span<const std::uint8_t> bytes) {
    World world;
    Reader reader(bytes);
    reader.read(world);
    std::string error = reader.finish();
    error = error.empty() ? world_fault(rules, world) : error;
    if (!error.empty()) {
        return {.error = "the snapshot is damaged: " + error};
    }
    return {.world = std::move(world)};
}

} // namespace riposte::sim
