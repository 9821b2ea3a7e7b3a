#pragma once
// A stored part: one result in a project, as a checksum and then a CBOR map of its kind, its version and its fields.
// The fields are those that the type's serialise() names (see core/base/Serialise.h). A field that the bytes lack
// keeps its default, so a type can gain fields without a new version. A type that is a part also declares:
//     static constexpr PartKind partKind{"topic_model", 1};

#include "core/base/Error.h"
#include "core/base/Serialise.h"
#include "core/project/PartKind.h"
#include "core/settings/Settings.h"

#include <QCborArray>
#include <QCborMap>

#include <cstring>

namespace refrain {

/// Thrown for a part that a later release wrote.
struct LaterVersion : Error {
    using Error::Error;
};

QByteArray packPart(PartKind kind, const QCborMap& fields);
/// Returns the fields. Bytes that are damaged, of another kind or of a later version are an Error.
QCborMap unpackPart(PartKind kind, const QByteArray& bytes);

/// Numbers in lists and matrices are stored as little-endian bytes, and a list of structs as one such list a field.
/// A list of structs that declare `hasNestedFields` is an array of maps.
namespace cbor {

template <class T>
concept Number = std::is_arithmetic_v<T>;

/// Calls `visit(name, value)` for each field that the struct's serialise() names.
template <class Visit>
struct FieldVisitor {
    Visit visit;

    void operator()() {}
    void operator()(const char* name, auto& value, auto&... rest)
    {
        visit(QLatin1String(name), value);
        (*this)(rest...);
    }
};

template <class Struct, class Visit>
void forEachField(Struct& value, Visit visit)
{
    FieldVisitor<Visit> visitor{visit};
    const_cast<std::remove_const_t<Struct>&>(value).serialise(visitor);
}

template <class T>
QByteArray bytesOf(const T* values, std::size_t count)
{
    return {reinterpret_cast<const char*>(values), static_cast<qsizetype>(count * sizeof(T))};
}

template <class T>
QCborValue encode(const T& value)
{
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, QString>) {
        return value;
    } else if constexpr (Number<T>) {
        return static_cast<std::conditional_t<std::is_integral_v<T>, qint64, double>>(value);
    } else if constexpr (std::is_same_v<T, QStringList>) {
        return QCborArray::fromStringList(value);
    } else if constexpr (std::is_base_of_v<Settings, T>) {
        return QCborMap::fromJsonObject(value.toJson());
    } else if constexpr (std::is_same_v<T, Matrix>) {
        return QCborMap{{"rows", encode(value.rows())},
                        {"columns", encode(value.cols())},
                        {"values", bytesOf(value.data(), value.values().size())}};
    } else if constexpr (!requires { typename T::value_type; }) {
        QCborMap fields;
        forEachField(value, [&](QLatin1String name, const auto& field) { fields[name] = encode(field); });
        return fields;
    } else if constexpr (Number<typename T::value_type>) {
        return bytesOf(value.data(), value.size());
    } else if constexpr (requires { T::value_type::hasNestedFields; }) {
        QCborArray items;
        for (const auto& item : value)
            items << encode(item);
        return items;
    } else {
        std::vector<std::pair<QLatin1String, QByteArray>> columns;
        for (const auto& item : value) {
            forEachField(item, [&, column = std::size_t()](QLatin1String name, Number auto field) mutable {
                if (column == columns.size())
                    columns.emplace_back(name, QByteArray());
                columns[column++].second.append(reinterpret_cast<const char*>(&field), sizeof field);
            });
        }
        QCborMap table{{"count", encode(value.size())}};
        for (const auto& [name, bytes] : columns)
            table[name] = bytes;
        return table;
    }
}

/// Throws an Error where the stored value has the wrong type or size.
template <class T>
void decode(const QCborValue& stored, T& value)
{
    if (stored.isUndefined())
        return;
    if constexpr (std::is_same_v<T, bool>) {
        requireIntact(stored.isBool());
        value = stored.toBool();
    } else if constexpr (std::is_integral_v<T>) {
        requireIntact(stored.isInteger());
        value = static_cast<T>(stored.toInteger());
    } else if constexpr (Number<T>) {
        requireIntact(stored.isDouble());
        value = static_cast<T>(stored.toDouble());
    } else if constexpr (std::is_same_v<T, QString> || std::is_same_v<T, QStringList>) {
        value = stored.toVariant().value<T>();
    } else if constexpr (std::is_base_of_v<Settings, T>) {
        value.load(stored.toMap().toJsonObject());
    } else if constexpr (std::is_same_v<T, Matrix>) {
        constexpr qint64 most = std::numeric_limits<int>::max() / 2;
        const qint64 rows = stored["rows"].toInteger(-1), columns = stored["columns"].toInteger(-1);
        const QByteArray bytes = stored["values"].toByteArray();
        requireIntact(rows >= 0 && rows < most && columns >= 0 && columns < most &&
                      bytes.size() == rows * columns * qint64(sizeof(float)));
        value = Matrix::uninitialised(rows, columns);
        std::ranges::copy(bytes, reinterpret_cast<char*>(value.data()));
    } else if constexpr (!requires { typename T::value_type; }) {
        requireIntact(stored.isMap());
        forEachField(value, [&](QLatin1String name, auto& field) { decode(stored[name], field); });
    } else if constexpr (Number<typename T::value_type>) {
        const QByteArray bytes = stored.toByteArray();
        requireIntact(stored.isByteArray() && bytes.size() % sizeof(typename T::value_type) == 0);
        value.resize(bytes.size() / sizeof(typename T::value_type));
        std::ranges::copy(bytes, reinterpret_cast<char*>(value.data()));
    } else if constexpr (requires { T::value_type::hasNestedFields; }) {
        requireIntact(stored.isArray());
        value.clear();
        for (const QCborValue item : stored.toArray())
            decode(item, value.emplace_back());
    } else {
        const auto count = static_cast<std::size_t>(stored["count"].toInteger());
        std::vector<QByteArray> columns;
        typename T::value_type blank{};
        forEachField(blank, [&](QLatin1String name, auto field) {
            const std::size_t size = columns.emplace_back(stored[name].toByteArray()).size();
            requireIntact(stored[name].isUndefined() || (size % sizeof field == 0 && size / sizeof field == count));
        });
        requireIntact(count == 0 || !std::ranges::all_of(columns, &QByteArray::isEmpty));
        value.assign(count, blank);
        for (std::size_t row = 0; row < count; ++row) {
            forEachField(value[row], [&, column = columns.cbegin()](QLatin1String, auto& field) mutable {
                if (const QByteArray& bytes = *column++; !bytes.isEmpty())
                    std::memcpy(&field, bytes.constData() + row * sizeof field, sizeof field);
            });
        }
    }
}

} // namespace cbor

template <class Part>
QByteArray toPart(const Part& part)
{
    return packPart(Part::partKind, cbor::encode(part).toMap());
}

template <class Part>
Part fromPart(const QByteArray& bytes)
{
    Part part;
    cbor::decode(unpackPart(Part::partKind, bytes), part);
    return part;
}

} // namespace refrain
