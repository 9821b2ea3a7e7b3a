#pragma once

#include <cstddef>
#include <new>
#include <utility>
#include <vector>

namespace refrain {

/// An allocator that aligns to a cache line and leaves new numbers uninitialised, so that they are written only once.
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
    void construct(U* address)
    {
        ::new (static_cast<void*>(address)) U;
    }
    template <class U, class Value>
    void construct(U* address, Value&& value)
    {
        ::new (static_cast<void*>(address)) U(std::forward<Value>(value));
    }
    bool operator==(const BufferAllocator&) const = default;
};

/// A vector whose `resize(n)` leaves the new values uninitialised. Call `resize(n, 0)` for zeros.
template <class T>
using Buffer = std::vector<T, BufferAllocator<T>>;

} // namespace refrain
