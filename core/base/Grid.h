#pragma once

#include "core/base/Square.h"

#include <algorithm>
#include <vector>

namespace raymaze {

/// The squares of a rectangle that starts at (0, 0), in reading order.
class SquareRange {
public:
    struct Iterator {
        Square square;
        int width = 0;

        Square operator*() const { return square; }
        bool operator==(const Iterator&) const = default;
        Iterator& operator++()
        {
            if (++square.x == width)
                square = {0, square.y + 1};
            return *this;
        }
    };

    SquareRange(int width, int height) : m_width(width), m_height(width > 0 ? height : 0) {}

    Iterator begin() const { return {{0, 0}, m_width}; }
    Iterator end() const { return {{0, m_height}, m_width}; }

private:
    int m_width;
    int m_height;
};

/// One value for each square of a rectangle.
template <typename T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, const T& value = {})
        : m_width(width), m_height(height), m_values(std::size_t(width) * height, value)
    {}

    int width() const { return m_width; }
    int height() const { return m_height; }
    SquareRange squares() const { return {m_width, m_height}; }

    bool contains(Square square) const
    {
        return square.x >= 0 && square.y >= 0 && square.x < m_width && square.y < m_height;
    }

    bool isOnEdge(Square square) const
    {
        return square.x == 0 || square.y == 0 || square.x == m_width - 1 ||
               square.y == m_height - 1;
    }

    decltype(auto) operator[](Square square) { return m_values[indexOf(square)]; }
    decltype(auto) operator[](Square square) const { return m_values[indexOf(square)]; }

    T valueOr(Square square, const T& outside) const
    {
        return contains(square) ? (*this)[square] : outside;
    }

    /// Returns all values in reading order.
    const std::vector<T>& values() const { return m_values; }
    bool holds(const T& value) const
    {
        return std::find(m_values.begin(), m_values.end(), value) != m_values.end();
    }

    /// Lists the squares that hold a value, in reading order.
    std::vector<Square> find(const T& value) const
    {
        std::vector<Square> found;
        auto place = std::find(m_values.begin(), m_values.end(), value);
        while (place != m_values.end()) {
            const int index = int(place - m_values.begin());
            found.push_back({index % m_width, index / m_width});
            place = std::find(place + 1, m_values.end(), value);
        }
        return found;
    }

    bool operator==(const Grid&) const = default;

private:
    std::size_t indexOf(Square square) const { return std::size_t(square.y) * m_width + square.x; }

    int m_width = 0;
    int m_height = 0;
    std::vector<T> m_values;
};

} // namespace raymaze
