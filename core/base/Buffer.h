#pragma once

#include <cstddef>
#include <new>
#include <utility>
#include <vector>

namespace refrain {

/// Aligns to a cache line and leaves new numbers unset, so that a large result is written once, not twice.
template <class T>
struct BufferAllocator {
    using value_type = T;
    static constexpr std::align_val_t alignment{64};

    BufferAllocator() = default;
    template <class U>
    explicit BufferAllocator(const BufferAllocator<U>& /*other*/)
    {
    }
    T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), alignment)); }
    void deallocate(T* block, std::size_t /*count*/) { ::operator delete(block, alignment); }
    template <class U>
    void construct(U* place)
    {
        ::new (static_cast<void*>(place)) U;
    }
    template <class U, class Value>
    void construct(U* place, Value&& value)
    {
        ::new (static_cast<void*>(place)) U(std::forward<Value>(value));
    }
    bool operator==(const BufferAllocator&) const = default;
};

/// A vector whose `resize(n)` does not clear. Pass a value, `resize(n, 0)`, where zeros are wanted.
template <class T>
using Buffer = std::vector<T, BufferAllocator<T>>;

} // namespace refrain
