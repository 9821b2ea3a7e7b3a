#pragma once

#include "core/base/Buffer.h"

#include <algorithm>
#include <cstddef>
#include <span>

namespace refrain {

using Index = std::ptrdiff_t;

/// A read-only view of consecutive rows of a Matrix, which must outlive it.
struct MatrixView {
    const float* data = nullptr;
    Index rows = 0;
    Index cols = 0;

    std::span<const float> row(Index r) const { return {data + r * cols, static_cast<std::size_t>(cols)}; }
    MatrixView middleRows(Index first, Index count) const { return {data + first * cols, count, cols}; }
};

/// A row-major matrix of floats, with one row per frame or item. It keeps Eigen out of headers (see EigenView.h).
class Matrix {
public:
    Matrix() = default;
    Matrix(Index rows, Index cols, float value = 0) : rows_(rows), cols_(cols), values_(rows * cols, value) {}
    explicit Matrix(MatrixView source)
        : rows_(source.rows), cols_(source.cols), values_(source.data, source.data + source.rows * source.cols)
    {
    }
    static Matrix uninitialised(Index rows, Index cols)
    {
        Matrix matrix;
        matrix.rows_ = rows;
        matrix.cols_ = cols;
        matrix.values_.resize(rows * cols);
        return matrix;
    }

    Index rows() const { return rows_; }
    Index cols() const { return cols_; }
    bool empty() const { return values_.empty(); }
    float* data() { return values_.data(); }
    const float* data() const { return values_.data(); }
    std::span<float> values() { return values_; }
    std::span<const float> values() const { return values_; }
    float& operator()(Index r, Index c) { return values_[r * cols_ + c]; }
    float operator()(Index r, Index c) const { return values_[r * cols_ + c]; }
    std::span<float> row(Index r) { return values().subspan(r * cols_, cols_); }
    std::span<const float> row(Index r) const { return values().subspan(r * cols_, cols_); }
    MatrixView view() const { return {data(), rows_, cols_}; }
    operator MatrixView() const { return view(); }
    MatrixView middleRows(Index first, Index count) const { return view().middleRows(first, count); }

    void setRow(Index r, std::span<const float> source) { std::copy(source.begin(), source.end(), row(r).begin()); }
    /// Appends rows. A matrix with no rows takes their width.
    void appendRows(MatrixView more)
    {
        if (rows_ == 0)
            cols_ = more.cols;
        values_.insert(values_.end(), more.data, more.data + more.rows * more.cols);
        rows_ += more.rows;
    }

    bool operator==(const Matrix&) const = default;

private:
    Index rows_ = 0;
    Index cols_ = 0;
    Buffer<float> values_;
};

} // namespace refrain
