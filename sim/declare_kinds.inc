// Turns the table that RIPOSTE_KINDS names into, in the current namespace:
//   a struct for each kind, with its `word`, and a `for_each_key` that visits its fields
//   Kind, an enum of them, and Any, a variant of them in the same order
// A row is KIND(enumerator, Struct, "word", entries), and an entry is one of:
//   FIELD(type, name, "key")
//   UNLOGGED(type, name, "key")  a field that event logs leave out
//   CONSTANT(name, value)        something that holds for the whole kind
// Words and keys are what files and scripts see. The C++ names are free to change.
// clang-format off

#define FIELD(Type, name, key) Type name{};
#define UNLOGGED(Type, name, key) Type name{};
#define CONSTANT(name, value) static constexpr auto name = value;
#define KIND(kind, Struct, its_word, ...)                                                          \
    struct Struct {                                                                                \
        static constexpr std::string_view word = its_word;                                         \
        __VA_ARGS__                                                                                \
        friend constexpr bool operator==(const Struct&, const Struct&) = default;                  \
    };
#include RIPOSTE_KINDS
#undef FIELD
#undef UNLOGGED
#undef CONSTANT
#undef KIND

#define FIELD(Type, name, key) logged(key, record.name);
#define UNLOGGED(Type, name, key) unlogged(key, record.name);
#define CONSTANT(name, value)
#define KIND(kind, Struct, word, ...)                                                              \
    void for_each_key([[maybe_unused]] Is<Struct> auto& record, [[maybe_unused]] auto&& logged,    \
                      [[maybe_unused]] auto&& unlogged) {                                          \
        __VA_ARGS__                                                                                \
    }
#include RIPOSTE_KINDS
#undef FIELD
#undef UNLOGGED
#undef CONSTANT
#undef KIND

#define KIND(kind, ...) kind,
enum class Kind : std::uint8_t {
#include RIPOSTE_KINDS
};
#undef KIND

#define KIND(kind, ...) ", " #kind
constexpr std::string_view enum_names(Kind) {
    constexpr std::string_view names =
#include RIPOSTE_KINDS
        ;
    return names.substr(2);
}
#undef KIND

#define KIND(kind, Struct, ...) , Struct
using Any = VariantOfRest<void
#include RIPOSTE_KINDS
    >;
#undef KIND

#undef RIPOSTE_KINDS
