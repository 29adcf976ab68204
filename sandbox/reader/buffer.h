#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

namespace assay::reader {

/// A vector of plain values that leaves new elements unset, and keeps `slack` elements of room past
/// its end, so that loads and stores of a fixed width need no bounds check.
template <typename T> class Buffer {
public:
    static constexpr std::size_t slack = 128;

    Buffer() { grow(0); }
    Buffer(Buffer&& other) noexcept { swap(other); }
    Buffer& operator=(Buffer&& other) noexcept
    {
        swap(other);
        return *this;
    }
    ~Buffer() { std::free(m_data); }

    T* data() { return m_data; }
    const T* data() const { return m_data; }
    std::size_t size() const { return m_size; }
    std::size_t capacity() const { return m_capacity; }
    bool empty() const { return m_size == 0; }
    T& operator[](std::size_t index) { return m_data[index]; }
    const T& operator[](std::size_t index) const { return m_data[index]; }
    const T& back() const { return m_data[m_size - 1]; }

    void reserve(std::size_t count)
    {
        if (count > m_capacity) [[unlikely]]
            grow(std::max(count, m_capacity + m_capacity / 2));
    }

    void resize(std::size_t count)
    {
        reserve(count);
        m_size = count;
    }

    void push(T value)
    {
        resize(m_size + 1);
        m_data[m_size - 1] = value;
    }

    void assign(const T* values, std::size_t count)
    {
        resize(count);
        std::copy_n(values, count, m_data);
    }

    void clearSlack() { std::memset(m_data + m_size, 0, slack * sizeof(T)); }

private:
    void grow(std::size_t capacity)
    {
        void* grown = std::realloc(m_data, (capacity + slack) * sizeof(T));
        if (!grown)
            throw std::bad_alloc();
        m_data = static_cast<T*>(grown);
        m_capacity = capacity;
    }

    void swap(Buffer& other)
    {
        std::swap(m_data, other.m_data);
        std::swap(m_size, other.m_size);
        std::swap(m_capacity, other.m_capacity);
    }

    T* m_data = nullptr;
    std::size_t m_size = 0;
    std::size_t m_capacity = 0;
};

} // namespace assay::reader
