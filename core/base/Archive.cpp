#include "core/base/Archive.h"

#include "core/base/Error.h"

#include <limits>

namespace refrain {

void requireIntact(bool intact)
{
    if (!intact)
        throw Error("the stored data is damaged");
}

void ArchiveWriter::bytes(const void* source, std::size_t size)
{
    written.append(static_cast<const char*>(source), size);
}

Index ArchiveWriter::count(std::int64_t count, std::size_t /*leastBytesEach*/)
{
    bytes(&count, sizeof count);
    return count;
}

void ArchiveReader::bytes(void* target, std::size_t size)
{
    requireIntact(size <= unread.size());
    unread.remove_prefix(unread.copy(static_cast<char*>(target), size));
}

Index ArchiveReader::count(std::int64_t /*ignored*/, std::size_t leastBytesEach)
{
    std::uint64_t stored = 0;
    bytes(&stored, sizeof stored);
    requireIntact(stored <= (leastBytesEach ? unread.size() / leastBytesEach : std::numeric_limits<int>::max()));
    return static_cast<Index>(stored);
}

void ArchiveReader::expectEnd() const
{
    requireIntact(unread.empty());
}

} // namespace refrain
