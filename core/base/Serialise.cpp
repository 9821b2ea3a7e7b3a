#include "core/base/Serialise.h"

#include "core/base/Error.h"

#include <limits>

namespace refrain {

void requireIntact(bool intact)
{
    if (!intact)
        throw Error("the stored data is damaged");
}

void BinaryWriter::bytes(const void* source, std::size_t size)
{
    written.append(static_cast<const char*>(source), size);
}

Index BinaryWriter::count(std::int64_t count, std::size_t /*leastBytesEach*/)
{
    bytes(&count, sizeof count);
    return count;
}

void BinaryReader::bytes(void* target, std::size_t size)
{
    requireIntact(size <= unread.size());
    unread.remove_prefix(unread.copy(static_cast<char*>(target), size));
}

Index BinaryReader::count(std::int64_t /*ignored*/, std::size_t leastBytesEach)
{
    std::uint64_t stored = 0;
    bytes(&stored, sizeof stored);
    requireIntact(stored <= (leastBytesEach ? unread.size() / leastBytesEach : std::numeric_limits<int>::max()));
    return static_cast<Index>(stored);
}

void BinaryReader::expectEnd() const
{
    requireIntact(unread.empty());
}

} // namespace refrain
