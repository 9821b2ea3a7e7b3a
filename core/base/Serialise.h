#pragma once
// The binary form of cached results and species models: little-endian numbers, and a 64-bit count before each list.
// A struct takes part through one member that serves both reading and writing:
//     void serialise(auto& a) { a(centroids, settings); }
// A struct that is also stored in a project (see core/project/Part.h) names its fields. This form ignores the names:
//     void serialise(auto& a) { a("centroids", centroids, "settings", settings); }

#include "core/base/Matrix.h"

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace refrain {

static_assert(std::endian::native == std::endian::little);

/// Throws the Error for stored data that cannot be what was written.
void requireIntact(bool intact);

/// Walks a value's parts, handing each run of bytes to Direction::bytes and each length to Direction::count.
template <class Direction>
class Serialiser {
public:
    template <class... Values>
    void operator()(Values&... values)
    {
        (walk(values), ...);
    }

private:
    template <class T>
    static constexpr bool isNumber = std::is_arithmetic_v<T> || std::is_enum_v<T>;

    template <class T>
    void walk(T& value)
    {
        auto& direction = static_cast<Direction&>(*this);
        if constexpr (std::is_array_v<T>) {
            return; // It is the name of a field.
        } else if constexpr (std::is_same_v<T, bool>) {
            std::uint8_t byte = value;
            walk(byte);
            requireIntact(byte <= 1);
            if constexpr (Direction::reads)
                value = byte;
        } else if constexpr (isNumber<T>) {
            direction.bytes(&value, sizeof value);
        } else if constexpr (requires { value.has_value(); }) {
            bool present = value.has_value();
            walk(present);
            if (present)
                walk(Direction::reads ? value.emplace() : *value);
        } else if constexpr (std::is_same_v<T, Matrix>) {
            const Index cols = direction.count(value.cols(), 0);
            const Index rows = direction.count(value.rows(), cols * sizeof(float));
            if constexpr (Direction::reads)
                value = Matrix::uninitialised(rows, cols);
            direction.bytes(value.data(), value.values().size_bytes());
        } else if constexpr (requires { value.toStdString(); }) { // A QString, as UTF-8.
            std::string text = value.toStdString();
            walk(text);
            if constexpr (Direction::reads)
                value = T::fromStdString(text);
        } else if constexpr (requires { value.serialise(direction); }) {
            value.serialise(direction);
        } else {
            using Item = typename T::value_type;
            const Index size = direction.count(std::ssize(value), isNumber<Item> ? sizeof(Item) : 1);
            if constexpr (isNumber<Item>) {
                if constexpr (Direction::reads)
                    value.resize(size);
                direction.bytes(value.data(), size * sizeof(Item));
            } else if constexpr (Direction::reads) {
                value.clear();
                while (std::ssize(value) < size) // One by one, since an item may be far larger than its bytes.
                    walk(value.emplace_back());
            } else {
                for (Item& item : value)
                    walk(item);
            }
        }
    }
};

struct BinaryWriter : Serialiser<BinaryWriter> {
    static constexpr bool reads = false;
    std::string written;
    void bytes(const void* source, std::size_t size);
    Index count(std::int64_t count, std::size_t leastBytesEach);
};

/// Throws Error where the data ends early, and never allocates for more items than the data could hold.
struct BinaryReader : Serialiser<BinaryReader> {
    static constexpr bool reads = true;
    std::string_view unread;
    void bytes(void* target, std::size_t size);
    Index count(std::int64_t ignored, std::size_t leastBytesEach);
    void expectEnd() const;
};

template <class T>
std::string toBytes(const T& value)
{
    BinaryWriter writer;
    writer(const_cast<T&>(value)); // serialise() serves both directions, and the writer changes nothing.
    return std::move(writer.written);
}

template <class T>
T fromBytes(std::string_view bytes)
{
    BinaryReader reader;
    reader.unread = bytes;
    T value{};
    reader(value);
    reader.expectEnd();
    return value;
}

} // namespace refrain
